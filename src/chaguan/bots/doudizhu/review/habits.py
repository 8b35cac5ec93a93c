"""The named kinds of mistake in Dou Dizhu."""

from collections.abc import Sequence
from enum import Enum

from chaguan.bots.doudizhu.review.reasons import facts
from chaguan.doudizhu.plays import ACTION_NUMBERS
from chaguan.doudizhu.view import DoudizhuView


class Habit(Enum):
    OVERBID = "Bidding more than the hand is worth"
    UNDERBID = "Passing or bidding low with a strong hand"
    WRONG_STAKES = "Misjudging 摊打 or 报到"
    MISSED_FINISH = "Not going out when the last cards could go"
    EARLY_BOMB = "Spending a bomb before it is needed"
    HOARDED_BOMB = "Holding a bomb back when it is needed"
    BROKEN_BOMB = "Breaking up a bomb for a small play"
    BROKEN_COMBINATION = "Splitting a run, a triple or a pair, and so needing more turns"
    OVER_PARTNER = "Beating a fellow farmer's play that should have stood"
    TIMID_PASS = "Passing when a play was worth making"
    WASTED_HIGH_CARDS = "Spending high cards where low ones, or a pass, would do"
    LOOSE_GUARD = "Leaving an easy play for an opponent who is nearly out"


_BY_FACT = {
    "could_go_out": Habit.MISSED_FINISH,
    "bomb_spent": Habit.EARLY_BOMB,
    "last_bomb_spent": Habit.EARLY_BOMB,
    "bomb_held_back": Habit.HOARDED_BOMB,
    "bomb_broken": Habit.BROKEN_BOMB,
    "turns": Habit.BROKEN_COMBINATION,
    "over_partner": Habit.OVER_PARTNER,
    "lower_will_do": Habit.WASTED_HIGH_CARDS,
    "feeds_opponent": Habit.LOOSE_GUARD,
}


def habits_of(view: DoudizhuView, worse: Sequence[str], best: str) -> list[Habit | None]:
    return [_habit(view, played, best) for played in worse]


def _habit(view: DoudizhuView, played: str, best: str) -> Habit | None:
    if view.phase == "bidding":
        return Habit.OVERBID if ACTION_NUMBERS[played] > ACTION_NUMBERS[best] else Habit.UNDERBID
    if view.phase != "play":
        return Habit.WRONG_STAKES
    first = next(facts(view, played, best, 1), None)
    habit = first and _BY_FACT.get(first.code.rpartition(".")[2])
    timid = played == "pass" and habit not in (Habit.MISSED_FINISH, Habit.HOARDED_BOMB)
    return Habit.TIMID_PASS if timid else habit
