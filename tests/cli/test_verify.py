import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from chaguan.cli import app
from tests.records import CONTRIBUTIONS, hall_record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sound_record_shows_what_a_player_should_compare(encoding):
    record = hall_record("doudizhu")
    file = json.dumps(record, ensure_ascii=False, indent=1).encode(encoding)
    result = CliRunner().invoke(app, ["verify", "-"], input=file, catch_exceptions=False)
    assert result.exit_code == 0
    assert record["fairness"]["commitment"] in result.stdout
    assert f"seat 2 gave {CONTRIBUTIONS[2]}" in result.stdout
    assert f"all {len(record['actions'])} are legal" in result.stdout


def test_a_changed_record_gets_one_line_and_a_failing_status(tmp_path):
    record = hall_record("doudizhu") | {"scores": [3, -1, -1, -1]}
    (file := tmp_path / "hand.json").write_text(json.dumps(record))
    command = [sys.executable, "-m", "chaguan", "verify", file]
    done = subprocess.run(command, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert "gives the scores as [3, -1, -1, -1], but its moves make" in line
    assert (done.returncode, done.stdout) == (1, "")
