import re
import runpy
import sys
from pathlib import Path

import pytest

from chaguan.core.registry import NAMES
from tests.hall.harness import ThreadHall

EXAMPLE = Path(__file__).parent.parent / "examples" / "train_ppo.py"


@pytest.mark.parametrize("game", NAMES)
def test_it_trains_enters_the_arena_and_plays_in_a_hall(game, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with ThreadHall(tmp_path) as hall:
        options = [game, "--steps=1", "--deals=2", f"--hall={hall.url}"]
        monkeypatch.setattr(sys, "argv", [EXAMPLE.name, *options])
        runpy.run_path(str(EXAMPLE), run_name="__main__")
    printed = capsys.readouterr().out
    assert re.search(r"^ \d  ppo +[+-]\d", printed, re.MULTILINE)
    totals = re.search(r"^Totals: \((.*)\)$", printed, re.MULTILINE)[1].split(",")
    assert (len(totals), sum(map(int, totals))) == (4, 0)
    assert (tmp_path / f"ppo-{game}.zip").exists()


def test_it_is_short():
    assert len(EXAMPLE.read_text(encoding="utf-8").splitlines()) < 60
