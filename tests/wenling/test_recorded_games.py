import json
from pathlib import Path

import pytest

import chaguan

CASES = [
    pytest.param(json.loads(line), id=f"{kind}-{number}")
    for kind in ("games", "rare")
    for number, line in enumerate(
        (Path(__file__).parents[1] / "cases" / f"wenling-{kind}.jsonl").read_bytes().splitlines(), 1
    )
]


@pytest.mark.parametrize("case", CASES)
def test_a_recorded_game_has_the_expected_choices_and_scores(case):
    game = chaguan.new_game("wenling", deal=case["deal"], rules=case["rules"])
    for seat, action, choices in case["steps"]:
        assert len(game.legal_actions(seat)) == choices, case["shows"]
        game.play(seat, action)

    assert game.waiting == ()
    assert list(game.scores) == case["scores"], case["shows"]
    assert game.deal == case["deal"]
    ending = game.view(None)
    assert ending.bill.scores == ending.scores == game.scores
    assert all(seat.hand is not None for seat in ending.seats)
    assert chaguan.replay(game.record()).view(None) == ending
