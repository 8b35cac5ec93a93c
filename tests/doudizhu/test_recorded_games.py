"""Games whose legal move counts and scores come from a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

import chaguan

CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted((Path(__file__).parents[1] / "cases").glob("doudizhu-*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
]


@pytest.mark.parametrize("case", CASES)
def test_a_recorded_game_plays_out_the_same(case):
    game = chaguan.new_game("doudizhu", deal=case["deal"], rules=case["rules"])
    for seat, action, legal_count in case["steps"]:
        assert game.waiting == (seat,)
        assert len(game.legal_actions(seat)) == legal_count
        game.play(seat, action)
    assert list(game.scores) == case["scores"]
    assert game.view(None).bill.scores == game.scores
