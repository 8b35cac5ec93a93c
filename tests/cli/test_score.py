import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from chaguan.cli import app
from tests.wenling.finished_tables import CASES, EXAMPLE, SPELLINGS, example, retyped


def score(data, *options):
    result = CliRunner().invoke(app, ["score", "-", *options], input=data, catch_exceptions=False)
    return result.stdout


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_retyped_tables_score_as_recorded(spelling):
    for case in CASES[::40]:
        text = json.dumps(retyped(case["table"], spelling), ensure_ascii=False)
        bill = json.loads(score(text.encode(), "--json"))
        assert (bill["totals"], bill["scores"]) == (case["totals"], case["scores"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(encoding):
    text = json.dumps(retyped(EXAMPLE, "伍萬"), ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert json.loads(score(text.encode(encoding), "--json"))["totals"] == [260, 30, 10, 0]


def test_the_readable_bill_shows_the_reading_each_line_and_who_pays():
    printed = score(json.dumps(example({"late": True}, {0: {"hand": "12355m12p459s"}})))
    assert "Seat 0 wins by discard on 3p from seat 2, who pays for all three." in printed
    assert "4s 5s 9s=6s" in printed
    assert "exposed pung 7z: 4 hu, 1 tai" in printed
    assert "total 130 (32 hu x 4)" in printed
    assert "Seat 2 pays seat 0: 390 (liability)" in printed


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (json.dumps(example({"tile": "4p"})), "seat 0 has no winning shape"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 1_000_000, "larger than"),
    ],
    ids=["impossible", "deep", "large"],
)
def test_bad_input_gets_one_line_and_a_failing_status(tmp_path, content, complaint):
    (file := tmp_path / "table.json").write_text(content)
    command = [sys.executable, "-m", "chaguan", "score", file]
    done = subprocess.run(command, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert complaint in line
    assert (done.returncode, done.stdout) == (1, "")
