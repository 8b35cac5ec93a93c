import itertools

import numpy as np
import pytest
from hypothesis import given, settings

import chaguan
from chaguan.bots.doudizhu.expert.determinize import clues_at, sample_deals
from chaguan.bots.doudizhu.expert.estimates import Estimates
from chaguan.bots.doudizhu.expert.likelihood import likely_deals
from chaguan.bots.doudizhu.expert.prior import Prior
from chaguan.bots.doudizhu.expert.solver import FARMERS, LANDLORD, UNSOLVED, solve
from chaguan.bots.doudizhu.expert.tables import choices_at, position_in
from chaguan.bots.doudizhu.expert.weights import shipped_network
from chaguan.bots.doudizhu.heuristic.split import new_scratch
from chaguan.core import rng
from chaguan.doudizhu.cards import ALL_CARDS, BIG_JOKER, count_of, holds, size_of
from chaguan.doudizhu.engine.blanking import memory_of
from chaguan.doudizhu.engine.driver import fields_of
from tests.bots.doudizhu.expert.hands import club_positions, turn_of
from tests.doudizhu.arranging import TWO_SETS, after
from tests.playing import house_rules, positions, seeds

ONLY = np.zeros(1, np.int64)


def seen_in(game):
    return position_in(memory_of(turn_of(game)))


def rows_for(position):
    return *choices_at(position, ONLY, 8, new_scratch()), clues_at(position)


@settings(max_examples=10)
@given(seeds, house_rules("doudizhu"))
def test_the_networks_see_no_more_in_training_than_from_a_view(seed, rules):
    for game in positions("doudizhu", seed, rules):
        if game.waiting:
            np.testing.assert_equal(rows_for(position_in(game.memory)), rows_for(seen_in(game)))


@pytest.mark.parametrize("tanda", ["tanda", "pass"])
def test_sampled_deals_fit_all_that_is_known(tanda):
    game = after(f"bid 3, {tanda}, baodao play, play 4", TWO_SETS)
    true = fields_of(game.memory)
    for deal in likely_deals(shipped_network(), seen_in(game), 20, rng.generator(0), new_scratch()):
        assert [size_of(hand) for hand in deal["hands"]] == [32, 25, 25, 25]
        assert sum(deal["hands"] + deal["played"]) == ALL_CARDS
        assert deal["hands"][1] == true["hands"][1]
        assert holds(deal["hands"][0], true["hands"][0] if tanda == "tanda" else true["shown"])


def test_before_anyone_has_spoken_the_hands_and_the_kitty_are_shuffled_fairly():
    game = next(
        game
        for game in (chaguan.new_game("doudizhu", seed) for seed in itertools.count())
        if "R" not in turn_of(game).hand
    )
    deals = sample_deals(shipped_network(), seen_in(game), 2000, rng.generator(0))
    places = np.column_stack([deals["hands"], deals["kitty"]])
    assert (places.sum(axis=1) == ALL_CARDS).all()
    expected = [0 if seat == game.waiting[0] else 2 * 25 / 83 for seat in range(4)] + [2 * 8 / 83]
    jokers = np.vectorize(count_of)(places, BIG_JOKER).mean(axis=0)
    assert list(jokers) == pytest.approx(expected, abs=0.06)  # four standard errors


def landlord_wins(game, landlord):
    """By trying every move in the engine itself."""
    if not game.waiting:
        return landlord in game.winners
    view, children = turn_of(game), []
    for action in reversed(view.legal_actions):
        children.append(child := game.copy())
        child.play(view.seat, action)
    outcomes = (landlord_wins(each, landlord) for each in sorted(children, key=lambda c: c.waiting))
    return (any if view.seat == landlord else all)(outcomes)


def test_the_solver_agrees_with_the_engine():
    found = []
    for game in itertools.chain.from_iterable(map(club_positions, range(25))):
        position = position_in(game.memory)
        if turn_of(game).phase == "play" and (winner := solve(position, ONLY)[0]) != UNSOLVED:
            found.append(winner)
            assert landlord_wins(game, turn_of(game).landlord) == (winner == LANDLORD)
    assert min(found.count(LANDLORD), found.count(FARMERS)) > 20


def test_the_noise_is_the_error_of_the_gap_when_the_prior_is_as_good_as_it_says():
    chance, scores = np.random.default_rng(0), []
    for _ in range(400):
        true = chance.normal(0, 0.1, 2) + chance.normal(0, 0.2)
        estimates = Estimates(Prior(np.zeros(2), np.full(2, 0.1), 0.2))
        for _ in range(3):
            luck = chance.normal(0, 0.3, (2, 16)) + chance.normal(0, 0.5, 16)
            estimates.add(np.arange(2), true[:, None] + luck)
        scores.append(np.diff(estimates.results - true) / estimates.gap_errors(0)[1])
    assert np.std(scores) == pytest.approx(1, abs=0.15)
