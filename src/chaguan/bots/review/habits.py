"""Habits: the kinds of mistake that a player keeps making."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from chaguan.bots.review.verdicts import ReviewedMove
from chaguan.core.registry import NAMES, game_spec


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
    """Those that were shown, added up, with the most marked first.

    Total cost would put a rare slip at a common decision, or one dear accident, above a mistake
    that is made every time. So what counts is how often it was made, by how much that exceeds an
    ordinary player's share of the chances, and only the root of its mean cost.
    """
    specs = [game_spec(name).review for name in NAMES]
    usual = {habit.name.lower(): share for spec in specs for habit, share in spec.usual.items()}

    def weight(tally: HabitTally) -> float:
        excess = (tally.times - usual.get(tally.habit, 0) * tally.chances) / (tally.chances + 1)
        return tally.times * excess * sqrt(tally.cost / tally.times)

    return sorted((tally for tally in _added(tallies) if tally.times), key=weight, reverse=True)


def _added(tallies: Iterable[HabitTally]) -> list[HabitTally]:
    sums: dict[str, HabitTally] = {}
    for each in tallies:
        old = sums.get(each.habit) or HabitTally(each.habit, 0, 0, 0.0)
        cost = round(old.cost + each.cost, 2)
        sums[each.habit] = HabitTally(
            each.habit, old.chances + each.chances, old.times + each.times, cost
        )
    return [sums[habit] for habit in sorted(sums)]
