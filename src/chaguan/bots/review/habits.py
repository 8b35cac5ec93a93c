"""Habits: the kinds of mistake that a player keeps making."""

from collections.abc import Iterable
from dataclasses import dataclass

from chaguan.bots.review.verdicts import ReviewedMove
from chaguan.core.registry import game_spec

_BENEFIT_OF_THE_DOUBT = 4  # chances that everybody is taken to have let go


@dataclass(frozen=True, slots=True)
class HabitTally:
    """The tallies of several hands add up, field by field."""

    habit: str
    chances: int  # the decisions at which this mistake could be made
    times: int  # those at which it was
    cost: float  # the points that it lost


def habit_names(game: str) -> dict[str, str]:
    """The code of each of a game's habits, with a line of English."""
    return {habit.name.lower(): habit.value for habit in game_spec(game).review.habits}


def tally_habits(moves: Iterable[ReviewedMove]) -> list[HabitTally]:
    """One for each habit that these moves gave a chance to show."""
    return _added(
        HabitTally(habit, 1, int(made := habit == move.habit), made * move.cost)
        for move in moves
        for habit in move.chances
    )


def rank_habits(tallies: Iterable[HabitTally]) -> list[HabitTally]:
    """Those that were shown, added up, with the one to work on first.

    Cost alone would put a rare slip at a common decision above a mistake that is made every time.
    So each cost is weighed by the share of its chances that were taken.
    """
    return sorted(
        (tally for tally in _added(tallies) if tally.times),
        key=lambda tally: -tally.cost * tally.times / (tally.chances + _BENEFIT_OF_THE_DOUBT),
    )


def _added(tallies: Iterable[HabitTally]) -> list[HabitTally]:
    sums: dict[str, HabitTally] = {}
    for each in tallies:
        old = sums.get(each.habit) or HabitTally(each.habit, 0, 0, 0.0)
        cost = round(old.cost + each.cost, 2)
        sums[each.habit] = HabitTally(
            each.habit, old.chances + each.chances, old.times + each.times, cost
        )
    return [sums[habit] for habit in sorted(sums)]
