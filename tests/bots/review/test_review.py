from dataclasses import replace

import pytest

import chaguan
from chaguan.bots import Adviser, Appraisal
from chaguan.bots.review import costliest, decisions, judge, judge_all, judge_name, review, verdicts
from chaguan.core.registry import NAMES, game_spec
from chaguan.doudizhu.game import Doudizhu
from tests.blunders import (
    BLUNDERS,
    broken_bomb,
    coach_hesitantly,
    passed_last_card,
    refused_win,
    reviewed,
)
from tests.playing import finished
from tests.records import play_on


@pytest.mark.parametrize(
    ("blunder", "best", "reason"),
    [
        (refused_win, "win", "win_refused"),
        (passed_last_card, "play R", "could_go_out"),
        (broken_bomb, None, "bomb_broken"),
    ],
)
def test_a_planted_blunder_is_the_costliest_move_of_its_seat(blunder, best, reason):
    game = blunder()
    number, (seat, action) = len(game.actions), game.actions[-1]
    worst = costliest(review(play_on(game, "expert").record(), seat))[0]
    assert (worst.number, worst.action) == (number, action)
    assert worst.best == best or best is None
    assert worst.reasons[0].code == f"review.facts.{reason}"


@pytest.mark.parametrize("name", NAMES)
def test_the_experts_own_play_is_seldom_faulted(name):
    game, expert = chaguan.new_game(name, 3), chaguan.new_bot(name, "expert", seed=77)
    while game.waiting:
        game.play(seat := game.waiting[0], expert.choose(game.view(seat)))
    moves = review(game.record())
    assert [(move.seat, move.action) for move in moves] == list(game.actions)
    assert len(costliest(moves)) <= 2


def check_candidates(decision, move):
    prices = {each.action: each.expected for each in move.candidates}
    assert sorted(prices) == sorted(decision.view.legal_actions)
    assert [*prices.values()] == sorted(prices.values(), reverse=True)
    assert move.candidates[0].action == move.preferred
    assert move.loss == pytest.approx(prices[move.preferred] - prices[move.action])
    assert move.cost == move.loss * move.mistake
    assert move.expected in (None, prices[move.action])
    assert move.habit in (None, *move.chances * move.mistake)


@pytest.mark.parametrize("name", NAMES)
def test_careless_play_has_legal_better_choices_with_costs_and_reasons(name):
    asked = decisions(finished(name, 4).record(), seat=1)[:8]
    moves = [judge(decision) for decision in asked]
    assert costliest(moves)
    for decision, move in zip(asked, moves, strict=True):
        assert move.best in decision.view.legal_actions
        assert move.mistake == (move.cost > 0) == (move.best != move.action) == bool(move.reasons)
        assert (move.expected is None) == (len(decision.view.legal_actions) == 1)
        check_candidates(decision, move)
    assert moves[0] == judge(asked[0])
    assert list(judge_all(asked[:12])) == moves[:12]


@pytest.mark.parametrize("blunder", BLUNDERS.values())
def test_a_verdict_is_in_the_points_of_the_stake_and_ignores_how_the_hand_went_on(blunder):
    game = blunder()
    so_far, number = game.record(), len(game.actions)
    plain = judge(decisions(so_far)[-1])
    staked = judge(decisions(play_on(game).record() | {"stake": 10})[number - 1])
    assert (staked.best, staked.cost) == (plain.best, pytest.approx(10 * plain.cost, abs=0.06))


def test_a_win_at_the_limit_is_never_faulted_and_refusing_it_always_is():
    for action, mistake in ("win", False), ("pass", True):
        game = chaguan.replay(reviewed("limit-win"))
        game.play(2, action)
        move = judge(decisions(game.record())[-1])
        assert (move.best, move.mistake) == ("win", mistake)


def test_a_farmer_who_passes_throughout_is_not_credited_with_the_experts_choices(monkeypatch):
    coach_hesitantly(monkeypatch)
    moves = [move for move in review(reviewed("never-played"), 0) if move.expected is not None]
    assert len(moves) == 12
    assert all(move.doubtful and move.preferred != "pass" and move.cost == 0 for move in moves)


def test_cards_played_by_their_suits_are_judged_by_their_ranks():
    game = chaguan.Match("doudizhu", seed=1).deal()
    while (view := game.view(game.waiting[0])).phase != "play":
        game.play(view.seat, "pass")
    game.play(view.seat, f"play {view.hand[-1]}")
    assert decisions(game.record())[-1].action == f"play {view.hand[-1][0]}"


@pytest.mark.parametrize(
    ("first_gap", "second_gap", "noise", "cost", "loss"),
    [(9, 4, 1, 4, 4), (9, 4, 2.5, 0, 4), (9, -1, 1, 0, 0), (0.1, 0.1, 0, 0, 0.1)],
    ids=["clear", "within the noise", "a fluke of the first look", "too slight to matter"],
)
def test_only_a_gap_that_fresh_samples_confirm_is_a_mistake(
    monkeypatch, first_gap, second_gap, noise, cost, loss
):
    class Scripted(Adviser):
        engine = Doudizhu

        def _price(self, view):
            gap = first_gap if self.effort == 1 else second_gap
            return [Appraisal("bid 1", gap, 0), Appraisal("pass", 0, noise)]

    monkeypatch.setattr(verdicts, "new_bot", lambda *_: Scripted())
    [first, *_] = decisions(finished("doudizhu", 0).record())
    move = judge(replace(first, action="pass"))
    assert (move.cost, move.loss) == (cost, loss)
    assert move.candidates[0].action == move.preferred == ("bid 1" if loss else "pass")


def test_an_option_priced_below_a_mistake_is_not_close_however_noisy(monkeypatch):
    prices = {"bid 3": (9, 0), "bid 2": (8, 5), "pass": (2, 1), "bid 1": (0, 20)}

    class Scripted(Adviser):
        engine = Doudizhu

        def _price(self, view):
            return [Appraisal(action, *prices[action]) for action in view.legal_actions]

    monkeypatch.setattr(verdicts, "new_bot", lambda *_: Scripted())
    [first, *_] = decisions(finished("doudizhu", 0).record())
    move = judge(replace(first, action="pass"))
    assert [each.action for each in move.candidates if each.close] == ["bid 3", "bid 2"]


def test_the_judges_name_changes_with_its_weights(monkeypatch, tmp_path):
    spec, name = game_spec("wenling"), judge_name("wenling")
    (other := tmp_path / "weights").write_bytes(spec.review.weights.read_bytes() + b"0")
    monkeypatch.setitem(vars(spec), "review", replace(spec.review, weights=other))
    assert judge_name.__wrapped__("wenling") not in (name, judge_name("doudizhu"))
