import itertools
import random

import numpy as np
import pytest
from hypothesis import given, settings

import chaguan
from chaguan.bots.arena import Contest
from chaguan.bots.doudizhu.aids import aids_for
from chaguan.bots.doudizhu.expert.determinize import deal_unseen, trade_cards
from chaguan.bots.doudizhu.expert.endgame import sure_wins
from chaguan.bots.doudizhu.expert.player import Expert
from chaguan.bots.doudizhu.expert.prior import prior_of
from chaguan.bots.doudizhu.expert.weights import shipped_network
from chaguan.bots.doudizhu.heuristic.levels import Normal
from chaguan.bots.doudizhu.heuristic.split import new_scratch
from chaguan.bots.workers import start_workers
from chaguan.core import rng
from chaguan.doudizhu.cards import ALL_CARDS, holds, size_of
from chaguan.doudizhu.engine.blanking import memory_of, numbered
from chaguan.doudizhu.engine.driver import fields_of
from tests.doudizhu.arranging import ONE_PLAY, TWO_SETS, after, deal
from tests.playing import house_rules, positions, seeds

ROUND = "pass, pass, pass"


def without_rollouts(seed):
    return Expert(seed, effort=0.01)


def turn_of(game):
    return game.view(game.waiting[0])


def club_positions(seed):
    game = chaguan.new_game("doudizhu", seed)
    while game.waiting:
        yield game
        game.play(game.waiting[0], Normal().choose(turn_of(game)))


@settings(max_examples=8)
@given(seeds, house_rules("doudizhu"))
def test_it_prices_every_legal_action_under_any_house_rules(seed, rules):
    for game in itertools.islice(positions("doudizhu", seed, rules), 0, None, 3):
        if game.waiting:
            prices = Expert(effort=0.05).appraise(view := turn_of(game))
            assert sorted(price.action for price in prices) == sorted(view.legal_actions)
            assert all(np.isfinite(price.expected) and price.noise >= 0 for price in prices)


def test_a_seed_repeats_and_the_hints_follow_its_advice():
    view = turn_of(next(itertools.islice(club_positions(5), 12, None)))
    assert Expert(3).appraise(view) == Expert(3).appraise(view)
    assert aids_for(view, Expert(3)).hints[0] == Expert(3).choose(view)


@pytest.mark.parametrize("script", ["", "bid 3, tanda, baodao play, play 3", "bid 1, pass, bid 3"])
def test_the_network_sees_no_more_in_training_than_from_a_view(script):
    for game in after(script, TWO_SETS), chaguan.new_game("doudizhu", len(script)):
        for _ in range(30):
            view = turn_of(game)
            actions = numbered(view.legal_actions)
            trained, played = (
                prior_of(shipped_network(), memory, actions, new_scratch())
                for memory in (game.memory, memory_of(view))
            )
            assert (trained.value, *trained.preferences) == (played.value, *played.preferences)
            game.play(view.seat, view.legal_actions[-1 if view.to_beat is None else 0])
            if not game.waiting:
                break


@pytest.mark.parametrize("tanda", ["tanda", "pass"])
def test_sampled_deals_fit_all_that_is_known(tanda):
    game = after(f"bid 3, {tanda}, baodao play, play 4", TWO_SETS)
    true = fields_of(game.memory)
    for seed in range(20):
        state = fields_of(memory_of(turn_of(game)))
        deal_unseen(state, generator := rng.generator(seed))
        trade_cards(state, np.zeros((3, 15)), 50, generator, new_scratch())
        assert [size_of(hand) for hand in state["hands"]] == [32, 25, 25, 25]
        assert sum(state["hands"] + state["played"]) == ALL_CARDS
        assert state["hands"][1] == true["hands"][1]
        assert holds(state["hands"][0], true["hands"][0] if tanda == "tanda" else true["shown"])


def test_going_out_is_worth_exactly_the_stake_and_anything_else_less():
    best, second, *_ = Expert().appraise(turn_of(after("bid 3, pass", ONE_PLAY)))
    assert (len(best.action), best.expected, best.noise) == (len("play ") + 33, 12, 0)
    assert second.expected < 12


def test_an_unbeatable_play_and_then_the_last_is_a_sure_win():
    dealt = deal("333444555666777888999TTTJ", kitty="JJBBRRQQ")
    game = after(f"bid 3, pass, pass, play 333444555666777888999TTTJJJ, {ROUND}", dealt)
    view = turn_of(game)
    sure = sure_wins(memory_of(view), numbered(view.legal_actions))
    assert list(itertools.compress(view.legal_actions, sure)) == ["play BBRR"]
    assert Expert().choose(view) == "play BBRR"


def test_a_sure_win_holds_whatever_the_other_side_does():
    found, chance = 0, random.Random(0)
    for game in itertools.chain.from_iterable(map(club_positions, range(12))):
        view = turn_of(game)
        if view.seat != view.landlord or view.phase != "play":
            continue
        if any(sure_wins(memory_of(view), numbered(view.legal_actions))):
            found, trial = found + 1, game.copy()
            while trial.waiting:
                now = turn_of(trial)
                is_ours = now.seat == view.seat
                action = Expert().choose(now) if is_ours else chance.choice(now.legal_actions)
                trial.play(now.seat, action)
            assert trial.winner == view.seat
    assert found > 5


def test_collecting_is_priced_exactly():
    prices = Expert().appraise(turn_of(after("bid 3, pass", TWO_SETS)))
    assert {price.action: price.expected for price in prices}["baodao collect"] == 24


def test_even_without_rollouts_it_beats_normal():
    with start_workers(1) as workers:
        verdict = Contest("doudizhu", f"{__name__}:without_rollouts", "normal").run(60, workers)
    assert verdict.win_rate.low > 0.5
