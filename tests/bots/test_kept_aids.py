"""A table sends a seat's aids again where `aids_hold` says that a move has left them alone."""

import random

import pytest

from chaguan.bots import roster
from chaguan.core.registry import NAMES
from tests.playing import positions, random_rules, rare_positions


def moves_outlasted(name, hand):
    """Checks each such claim, over the positions of one hand or of several in turn."""
    bots, shown, count = roster(name), {}, 0
    for game in hand:
        onlookers = [seat for seat in range(4) if game.waiting and seat not in game.waiting]
        before, shown = shown, {}
        for seat in onlookers:
            view = game.view(seat)
            fresh = bots.aids(view, None)
            shown[seat] = fresh, len(view.history)
            if seat in before and game.actions:
                kept, known = before[seat]
                if bots.aids_hold(kept, view.history[known:]):
                    assert kept == fresh
                    count += 1
    return count


@pytest.mark.parametrize("name", NAMES)
def test_aids_that_hold_equal_fresh_ones_under_any_house_rules(name):
    chance = random.Random(0)
    hands = [positions(name, seed, random_rules(name, chance)) for seed in range(20)]
    assert sum(moves_outlasted(name, hand) for hand in hands) > 1000


@pytest.mark.parametrize("name", NAMES)
def test_so_do_those_of_the_rare_hands(name):
    assert moves_outlasted(name, rare_positions(name)) > 0
