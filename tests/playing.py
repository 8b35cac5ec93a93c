"""Playing hands at random, for tests that must hold for every game."""

import random

from hypothesis import strategies as st

import chaguan
from chaguan.core.registry import game_class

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


def finished(name, seed, rules=None):
    *_, game = positions(name, seed, rules)
    return game


def views(game):
    return [game.view(seat) for seat in (0, 1, 2, 3, None)]
