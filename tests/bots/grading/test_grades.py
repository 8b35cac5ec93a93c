import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaguan.bots.grading import LEVEL_DANS, anchors, change, grade, hand_loss
from chaguan.bots.grading.ratios import interval
from chaguan.bots.review import judge_name, review
from chaguan.core.registry import NAMES
from tests.blunders import refused_win

TRIALS = 400

HANDS = st.lists(st.tuples(st.floats(0, 1e4).map(round), st.integers(1, 40)), min_size=5)


def noisy_hands(chooser, count, loss=1.0):
    """A hand's decisions all share its stakes, and a few hands hold much of the loss."""
    sizes = [chooser.randint(5, 15) for _ in range(count)]
    return [(size * chooser.expovariate(1 / loss), size) for size in sizes]


@pytest.mark.parametrize("game", NAMES)
def test_the_anchors_were_measured_by_the_present_judge(game):
    assert anchors(game).judge == judge_name(game), f"run benchmarks/grades.py --save --game {game}"


@pytest.mark.parametrize("game", NAMES)
def test_one_who_loses_as_a_bot_does_has_that_bots_dan(game):
    losses = anchors(game).losses
    assert losses["easy"] > losses["normal"] > losses["expert"]
    for loss, dan in [*((losses[k], dan) for k, dan in LEVEL_DANS.items()), (0, 9), (1e9, 1)]:
        assert grade(game, [(7 * loss, 7)] * 5).dan == dan


@settings(derandomize=True, max_examples=50, deadline=None)
@given(HANDS)
def test_a_grade_lies_in_its_range_and_a_further_loss_never_raises_it(hands):
    found = grade("wenling", hands)
    assert 1 <= found.lowest <= found.dan <= found.highest <= 9
    worse = [(hands[0][0] + 50, hands[0][1]), *hands[1:]]
    assert grade("wenling", worse).dan <= found.dan


def test_hands_without_a_decision_do_not_make_a_grade():
    assert grade("wenling", [(1, 9)] * 4 + [(0, 0)] * 20) is None


def test_a_hands_loss_is_at_a_stake_of_one_and_leaves_out_forced_moves():
    moves = review(refused_win().record(), 0)
    forced = replace(moves[0], expected=None, loss=0)
    assert hand_loss([*moves, forced], stake=2) == (sum(move.loss for move in moves) / 2, 2)


def test_the_interval_holds_the_true_loss_about_nine_times_in_ten_or_more():
    chooser = random.Random(0)
    found = [interval(noisy_hands(chooser, 20)) for _ in range(TRIALS)]
    assert 0.9 < sum(low <= 1 <= high for low, high in found) / TRIALS < 0.98


def test_a_change_is_seldom_claimed_without_one_and_is_found_when_the_loss_halves():
    chooser = random.Random(0)
    steady = [change(noisy_hands(chooser, 100)) for _ in range(TRIALS)]
    assert steady.count("unclear") > 0.92 * TRIALS
    halved = [noisy_hands(chooser, 50) + noisy_hands(chooser, 50, 0.5) for _ in range(TRIALS)]
    assert [*map(change, halved)].count("falling") > 0.8 * TRIALS
    assert change(halved[0][::-1]) == "rising"
    assert change(halved[0][:19]) is None
    assert change([(0.1 * size, size) for size in range(1, 40)]) == "unclear"
