"""The coach: what each decision of a hand cost, judged from what its seat could see."""

from collections.abc import Iterable

from chaguan.bots.review.asking import Decision, decisions
from chaguan.bots.review.judging import ReviewedMove, judge
from chaguan.bots.review.reasons import Fact

__all__ = ["Decision", "Fact", "ReviewedMove", "costliest", "decisions", "judge", "review"]


def review(record: object, seat: int | None = None) -> list[ReviewedMove]:
    """The verdict on each action of a record, or on those of one seat, in the order of play."""
    return [judge(decision) for decision in decisions(record, seat)]


def costliest(moves: Iterable[ReviewedMove]) -> list[ReviewedMove]:
    """The mistakes among these moves, the worst first."""
    return sorted((move for move in moves if move.mistake), key=lambda move: -move.cost)
