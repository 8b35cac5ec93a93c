"""What the rules page shows is what the engine does."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

import chaguan
from chaguan import doudizhu
from tests.web.doudizhu.seating import deal

RULES = Path(__file__).parents[3] / "web/src/games/doudizhu/rules"


def entries(name):
    return list(json.loads((RULES / name).read_text(encoding="utf-8")).items())


@pytest.mark.parametrize(("kind", "cards"), entries("plays.json"))
def test_each_pictured_play_is_of_the_kind_named(kind, cards):
    ranks = "".join(rank for rank in cards if rank.isalnum())
    game = chaguan.new_game("doudizhu", deal=deal((ranks + "23456789TJQKA" * 3)[:33]))
    game.play(0, "bid 3")
    while game.view(0).phase != "play":
        game.play(0, "pass")
    game.play(0, f"play {ranks}")
    assert game.view(0).to_beat.kind == kind


@pytest.mark.parametrize(("name", "example"), entries("examples.json"))
def test_each_worked_score_is_the_scorers(name, example):
    bill = json.loads(json.dumps(asdict(doudizhu.score(example["facts"]))))
    assert example["bill"].items() <= bill.items()
