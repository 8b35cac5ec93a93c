"""Playing hands at random, for tests that must hold for every game."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

import chaguan
from chaguan.core.registry import game_class

CASES = Path(__file__).parent / "cases"

seeds = st.integers(0, 2**32)


def house_rules(name):
    choices = game_class(name).house_rules.choices()
    return st.fixed_dictionaries({rule: st.sampled_from(choices[rule]) for rule in choices})


def random_rules(name, chance):
    choices = game_class(name).house_rules.choices()
    return {rule: chance.choice(settings) for rule, settings in choices.items()}


def positions(name, seed, rules=None):
    """One game at each of its decisions and at its end. Claims are answered in any order."""
    game, chance = chaguan.new_game(name, seed, rules=rules), random.Random(seed)
    while game.waiting:
        yield game
        seat = chance.choice(game.waiting)
        actions = game.legal_actions(seat)
        game.play(seat, "win" if "win" in actions and seed % 2 else chance.choice(actions))
    yield game


def rare_positions(name):
    for line in (CASES / f"{name}-rare.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        game = chaguan.new_game(name, deal=case["deal"], rules=case["rules"])
        for seat, action, _ in case["steps"]:
            yield game
            game.play(seat, action)
        yield game


def finished(name, seed, rules=None):
    *_, game = positions(name, seed, rules)
    return game


def views(game):
    return [game.view(seat) for seat in (0, 1, 2, 3, None)]
