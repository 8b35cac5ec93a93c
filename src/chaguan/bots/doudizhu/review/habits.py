"""The named kinds of mistake in Dou Dizhu."""

from enum import Enum

from chaguan.bots.doudizhu.review.position import (
    Position,
    beats_in_kind,
    high_cards_spent,
    is_bomb,
    is_part_of_run,
)
from chaguan.doudizhu.plays import ACTION_NUMBERS

_ABOUT_TO_GO_OUT = 2  # cards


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


USUAL = {  # `benchmarks/habits.py` prints these
    Habit.UNDERBID: 0.7,
    Habit.HOARDED_BOMB: 0.4,
    Habit.WRONG_STAKES: 0.35,
    Habit.MISSED_FINISH: 0.2,
    Habit.OVER_PARTNER: 0.2,
    Habit.TIMID_PASS: 0.2,
}


def habit(position: Position, played: str, best: str) -> Habit | None:
    """A move may fit several, and is given the one that most plainly describes it."""
    higher = ACTION_NUMBERS[played] > ACTION_NUMBERS[best]
    if position.view.phase == "bidding":
        return Habit.OVERBID if higher else Habit.UNDERBID
    if position.view.phase != "play":
        return Habit.WRONG_STAKES
    if position.goes_out(best) or position.goes_out(played):
        return Habit.MISSED_FINISH if position.goes_out(best) else None
    if is_bomb(played) and is_bomb(best):
        return Habit.WASTED_HIGH_CARDS if higher else None
    if is_bomb(played) or is_bomb(best):
        return Habit.EARLY_BOMB if is_bomb(played) else Habit.HOARDED_BOMB
    if played == "pass":
        return Habit.TIMID_PASS
    return _of_plain_play(position, played, best)


def _of_plain_play(position: Position, played: str, best: str) -> Habit | None:
    if best == "pass" and position.must_beat(position.partners):
        return Habit.OVER_PARTNER
    if best != "pass" and _is_easier_for_a_finisher(position, played, best):
        return Habit.LOOSE_GUARD
    if position.broken_bomb(played, best):
        return Habit.BROKEN_BOMB
    high = high_cards_spent(played, best) > 0 or beats_in_kind(played, best)
    if high and position.view.to_beat:
        return Habit.WASTED_HIGH_CARDS
    # A play that saves no turn has split something.
    slower = position.planned_turns(played) > position.planned_turns(best) - (best == "pass")
    if slower or is_part_of_run(played, best) or position.broken_run(played, best):
        return Habit.BROKEN_COMBINATION
    return Habit.WASTED_HIGH_CARDS if high else None


def _is_easier_for_a_finisher(position: Position, played: str, best: str) -> bool:
    opponents = position.opponents
    if position.might_go_out(opponents, played) and not position.might_go_out(opponents, best):
        return True
    near = min(map(position.cards_left, opponents)) <= _ABOUT_TO_GO_OUT
    return near and beats_in_kind(best, played)
