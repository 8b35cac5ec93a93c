import itertools
import math
import random

import numpy as np
import pytest
from hypothesis import given, settings

from chaguan.bots.arena import Contest
from chaguan.bots.doudizhu.aids import aids_for
from chaguan.bots.doudizhu.expert.determinize import Deals
from chaguan.bots.doudizhu.expert.endgame import NOT_SURE, sure_wins
from chaguan.bots.doudizhu.expert.player import Expert
from chaguan.bots.doudizhu.expert.search import try_actions
from chaguan.bots.doudizhu.expert.stakes import scale_of
from chaguan.bots.doudizhu.expert.tables import position_in
from chaguan.bots.doudizhu.expert.weights import shipped_network
from chaguan.bots.doudizhu.heuristic.split import new_scratch
from chaguan.bots.workers import start_workers
from chaguan.doudizhu.engine.blanking import memory_of, numbered
from tests.bots.doudizhu.expert.hands import club_positions, turn_of
from tests.doudizhu.arranging import ONE_PLAY, TWO_SETS, after, deal
from tests.playing import house_rules, positions, seeds

ROUND = "pass, pass, pass"
PLANE = f"play 333444555666777888999TTTJJJ, {ROUND}"


def without_search(seed):
    return Expert(seed, effort=0)


def prices(view, effort=1):
    return {each.action: each.expected for each in Expert(effort=effort).appraise(view)}


def sure_actions(view):
    sure = sure_wins(memory_of(view), numbered(view.legal_actions)) != NOT_SURE
    return list(itertools.compress(view.legal_actions, sure))


@settings(max_examples=8)
@given(seeds, house_rules("doudizhu"))
def test_it_prices_every_legal_action_under_any_house_rules(seed, rules):
    for game in itertools.islice(positions("doudizhu", seed, rules), 0, None, 3):
        if game.waiting:
            found = Expert(effort=0.05).appraise(view := turn_of(game))
            assert sorted(price.action for price in found) == sorted(view.legal_actions)
            assert all(np.isfinite(price.expected) and price.noise >= 0 for price in found)


def test_a_seed_repeats_and_the_hints_follow_its_advice():
    view = turn_of(next(itertools.islice(club_positions(5), 12, None)))
    assert Expert(3).appraise(view) == Expert(3).appraise(view)
    assert aids_for(view, Expert(3)).hints[0] == Expert(3).choose(view)


def test_going_out_is_worth_exactly_the_stake_and_anything_else_less():
    best, second, *_ = Expert().appraise(turn_of(after("bid 3, pass", ONE_PLAY)))
    assert (len(best.action), best.expected, best.noise) == (len("play ") + 33, 12, 0)
    assert second.expected < 12


def test_an_unbeatable_play_and_then_the_last_is_a_sure_win():
    dealt = deal("333444555666777888999TTTJ", kitty="JJBBRRQQ")
    view = turn_of(after(f"bid 3, pass, pass, {PLANE}", dealt))
    assert sure_actions(view) == ["play BBRR"]
    assert Expert().choose(view) == "play BBRR"


def test_a_sure_win_holds_whatever_the_other_side_does():
    found, chance = 0, random.Random(0)
    for game in itertools.chain.from_iterable(map(club_positions, range(12))):
        view = turn_of(game)
        if view.seat != view.landlord or view.phase != "play":
            continue
        if sure_actions(view):
            found, trial = found + 1, game.copy()
            while trial.waiting:
                now = turn_of(trial)
                is_ours = now.seat == view.seat
                action = Expert().choose(now) if is_ours else chance.choice(now.legal_actions)
                trial.play(now.seat, action)
            assert trial.winner == view.seat
    assert found > 5


def test_collecting_is_priced_exactly():
    assert prices(turn_of(after("bid 3, pass", TWO_SETS)))["baodao collect"] == 24


def test_a_sure_win_counts_the_bomb_that_will_double_it():
    dealt = deal("333444555666777888999TTTJ", kitty="JJBBRRQQ")
    view = turn_of(after(f"bid 3, pass, pass, {PLANE}", dealt, big_bombs_double=True))
    assert prices(view)["play BBRR"] == 24


@pytest.mark.parametrize(
    ("rules", "least", "most"),
    [
        ({}, 20, 24),
        ({"big_bombs_double": True}, 48, 192),
        ({"touliao_factor": "4"}, 60, 72),
        ({"big_bombs_double": True, "limit": 12}, 26, 36),
    ],
)
def test_a_won_hand_is_priced_with_the_doubling_that_is_yet_to_come(rules, least, most):
    dealt = deal("BBRR222222AAAAAAKKKKQQQQ3", kitty="JJJJTTTT")  # a joker is marked
    assert least < max(prices(turn_of(after("bid 3, pass, pass", dealt, **rules))).values()) <= most


def test_a_hopeless_hand_is_not_bid_on():
    dealt = deal("3334455667788899TTJJQQKK4", kitty="56793JQK")
    bids = prices(turn_of(after("", dealt)))
    assert bids["bid 3"] < bids["pass"] - 1


def test_more_effort_lessens_the_noise():
    view = turn_of(next(itertools.islice(club_positions(5), 4, None)))
    duel = view.restricted_to(view.legal_actions[:2])
    prior, searched = (Expert(effort=effort).appraise(duel)[1].noise for effort in (0, 4))
    assert 0 < searched < prior


def test_the_search_moves_prices_towards_what_the_true_deal_gives():
    """In endgames, by four standard errors of a correlation between unrelated numbers."""
    corrections, misses = [], []
    for game in itertools.chain.from_iterable(map(club_positions, range(24))):
        view = turn_of(game)
        if min(seat.cards_left for seat in view.seats) > 6 or len(view.legal_actions) == 1:
            continue
        prior, position = prices(view, effort=0), position_in(game.memory)
        best, second = pair = list(prior)[:2]
        searched = prices(view.restricted_to(pair), effort=0.2)
        deals = Deals(position, as_normal=np.arange(4)[None] != view.seat)
        true = try_actions(shipped_network(), deals, numbered(pair), 14, new_scratch())[:, 0]
        gap, swing = prior[best] - prior[second], scale_of(position)[1]
        corrections.append((searched[best] - searched[second] - gap) / swing)
        misses.append((true[0] - true[1] - gap) / swing)
    assert np.corrcoef(corrections, misses)[0, 1] > 4 / len(misses) ** 0.5


def test_even_without_search_it_beats_normal():
    """By Hoeffding's bound, a bot that is no better would pass less than once in 10,000 runs."""
    deals = 400
    with start_workers(1) as workers:
        verdict = Contest("doudizhu", f"{__name__}:without_search", "normal").run(deals, workers)
    assert verdict.win_rate.mean > 0.5 + (math.log(10_000) / (2 * deals)) ** 0.5
