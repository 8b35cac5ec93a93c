"""The coach: what each decision of a hand cost, judged from what its seat could see."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

from chaguan.bots.review.explanations import Explanation, explain, habit_of
from chaguan.bots.review.habits import HabitTally, habit_names, rank_habits, tally_habits
from chaguan.bots.review.positions import Decision, as_listed, decisions
from chaguan.bots.review.reasons import Fact
from chaguan.bots.review.verdicts import Candidate, ReviewedMove, judge, judge_name
from chaguan.core.cores import usable_cores

__all__ = [
    "Candidate",
    "Decision",
    "Explanation",
    "Fact",
    "HabitTally",
    "ReviewedMove",
    "as_listed",
    "costliest",
    "decisions",
    "explain",
    "habit_names",
    "habit_of",
    "judge",
    "judge_all",
    "judge_name",
    "rank_habits",
    "review",
    "tally_habits",
]


def review(record: object, seat: int | None = None) -> list[ReviewedMove]:
    """The verdict on each action of a record, or on those of one seat, in the order of play."""
    return [judge(decision) for decision in decisions(record, seat)]


def judge_all(asked: Iterable[Decision]) -> Iterator[ReviewedMove]:
    """The verdicts, in order. The experts mostly release the GIL, so every core takes a share."""
    with ThreadPoolExecutor(usable_cores()) as pool:
        yield from pool.map(judge, asked)


def costliest(moves: Iterable[ReviewedMove]) -> list[ReviewedMove]:
    """The mistakes among these moves, the worst first."""
    return sorted((move for move in moves if move.mistake), key=lambda move: -move.cost)
