import itertools

import numpy as np
import pytest
from hypothesis import given, settings

import chaguan
from chaguan.bots.doudizhu.expert.determinize import clues_at, sample_deals, trade
from chaguan.bots.doudizhu.expert.estimates import Estimates
from chaguan.bots.doudizhu.expert.layout import TRAIT_COUNT, TRAITS
from chaguan.bots.doudizhu.expert.player import Expert
from chaguan.bots.doudizhu.expert.playouts import play_on
from chaguan.bots.doudizhu.expert.prior import Prior
from chaguan.bots.doudizhu.expert.solver import FARMERS, LANDLORD, UNSOLVED, solve
from chaguan.bots.doudizhu.expert.tables import choices_at, position_in
from chaguan.bots.doudizhu.expert.traits import describe_hand
from chaguan.bots.doudizhu.expert.weights import shipped_network
from chaguan.bots.doudizhu.heuristic.split import new_scratch
from chaguan.core import rng
from chaguan.doudizhu.cards import ALL_CARDS, BIG_JOKER, count_of, holds, pack, size_of
from chaguan.doudizhu.engine.blanking import memory_of
from chaguan.doudizhu.engine.driver import fields_of
from chaguan.doudizhu.plays import ACTION_COUNT
from tests.bots.doudizhu.expert.hands import club_positions, turn_of
from tests.doudizhu.arranging import TWO_SETS, after
from tests.playing import house_rules, positions, seeds

ONLY = np.zeros(1, np.int64)


def seen_in(game):
    return position_in(memory_of(turn_of(game)))


def sampled(game, count):
    return sample_deals(shipped_network(), seen_in(game), count, rng.generator(0), new_scratch())


def traits_of(position, seat, hand):
    row, legal = np.empty(TRAIT_COUNT, np.float32), np.empty(ACTION_COUNT, np.int64)
    describe_hand(position[0], seat, hand, row, position.copy()[0], legal, new_scratch())
    return row.view(TRAITS)[0]


def rows_for(position, hands):
    traits = [traits_of(position, seat, hand).tobytes() for seat, hand in enumerate(hands)]
    return *choices_at(position, ONLY, 8, new_scratch()), clues_at(position), traits


@settings(max_examples=10)
@given(seeds, house_rules("doudizhu"))
def test_the_networks_see_no_more_in_training_than_from_a_view(seed, rules):
    for game in positions("doudizhu", seed, rules):
        if game.waiting:
            true = position_in(game.memory)
            hands = true["hands"][0]
            np.testing.assert_equal(rows_for(true, hands), rows_for(seen_in(game), hands))


@pytest.mark.parametrize("tanda", ["tanda", "pass"])
def test_sampled_deals_fit_all_that_is_known(tanda):
    game = after(f"bid 3, {tanda}, baodao play, play 4", TWO_SETS)
    true = fields_of(game.memory)
    for deal in sampled(game, 20).states:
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
    deals = sampled(game, 2000).states
    places = np.column_stack([deals["hands"], deals["kitty"]])
    assert (places.sum(axis=1) == ALL_CARDS).all()
    expected = [0 if seat == game.waiting[0] else 2 * 25 / 83 for seat in range(4)] + [2 * 8 / 83]
    jokers = np.vectorize(count_of)(places, BIG_JOKER).mean(axis=0)
    assert list(jokers) == pytest.approx(expected, abs=0.06)  # four standard errors


def test_trades_keep_a_shuffle_fair():
    """Three cards of 33334444 are all threes once in 14 times, and hold two threes six times."""
    piles, chance, found = np.array([pack("333"), pack("344"), pack("44"), 0]), rng.generator(0), []
    for _ in range(20_000):
        trade(piles, chance)
        found.append(count_of(piles[0], 0))
    assert piles.sum() == pack("33334444")
    assert np.bincount(found) / len(found) == pytest.approx(np.array([1, 6, 6, 1]) / 14, abs=0.02)


def test_the_true_hand_of_normal_explains_its_moves():
    choices = regretted = 0
    for seed in range(10):
        *_, game = (game.copy() for game in club_positions(seed))
        position = position_in(game.memory)
        for seat, hand in enumerate(position["hands"][0]):
            traits = traits_of(position, seat, hand)
            choices, regretted = choices + traits["choices"], regretted + traits["regrets"][0]
    assert regretted < choices / 100


def late_in_a_hand(seed, bot):
    game = chaguan.new_game("doudizhu", seed)
    while game.waiting:
        view = turn_of(game)
        if len(view.history) > 36 and view.seat == view.landlord:
            return [game]
        game.play(view.seat, bot.choose(view))
    return []


def test_it_tells_normal_from_other_players():
    normal, other = (
        np.mean(
            [
                sampled(game, 8).as_normal.sum(axis=1).mean() / 3
                for seed in range(16)
                for game in late_in_a_hand(seed, bot)
            ]
        )
        for bot in (chaguan.new_bot("doudizhu", "normal"), Expert(effort=0))
    )
    assert normal > other + 0.3


def test_a_seat_that_is_taken_for_normal_plays_as_normal_does():
    game = chaguan.new_game("doudizhu", 3)
    states, normal = position_in(game.memory).copy(), chaguan.new_bot("doudizhu", "normal")
    play_on(shipped_network(), states, np.ones((1, 4), bool), 200, new_scratch())
    while game.waiting:
        game.play(game.waiting[0], normal.choose(turn_of(game)))
    np.testing.assert_equal(states["moves"], position_in(game.memory)["moves"])


def test_a_call_that_suits_the_company_comes_first_at_its_price_among_experts():
    prior = Prior(np.array([0.1, 0.0, -0.2]), np.full(3, 0.1), 0.1, bonus=np.array([0, 0.2, 0.1]))
    passing, bold, worse = Estimates(prior).results
    assert (bold, worse) == pytest.approx((0, -0.2))
    assert -0.01 < passing < bold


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
