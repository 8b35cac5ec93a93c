"""What the rules page shows is what the engine does."""

import json
from pathlib import Path

import pytest

import chaguan
from tests.web.doudizhu.seating import deal

OUTLINE = Path(__file__).parents[3] / "web/src/games/doudizhu/rules/outline.json"
[PLAYS] = [each["figures"] for each in json.loads(OUTLINE.read_bytes()) if each["name"] == "plays"]


@pytest.mark.parametrize(("kind", "cards"), PLAYS.items())
def test_each_pictured_play_is_of_the_kind_named(kind, cards):
    ranks = "".join(rank for rank in cards if rank.isalnum())
    game = chaguan.new_game("doudizhu", deal=deal((ranks + "23456789TJQKA" * 3)[:33]))
    game.play(0, "bid 3")
    while game.view(0).phase != "play":
        game.play(0, "pass")
    game.play(0, f"play {ranks}")
    assert game.view(0).to_beat.kind == kind
