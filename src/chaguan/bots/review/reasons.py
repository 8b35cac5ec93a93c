"""Why one move is better than another. Like errors, facts are codes with arguments."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any


@dataclass(frozen=True, slots=True)
class Fact:
    code: str  # a key of the client's catalogues
    arguments: dict[str, int]
    message: str  # the English wording


class Wording(Enum):
    """One game's kinds of fact; each value is the English wording."""

    def fact(self, **arguments: int) -> Fact:
        return Fact(f"review.facts.{self.name.lower()}", arguments, self.value.format(**arguments))


class Why(Wording):
    """What is said when no fact of the game sets two moves apart."""

    ON_AVERAGE = "By the coach's estimate, the better choice scores more on average."


@dataclass(frozen=True)
class ReviewSpec:
    """What a review needs to know of one game."""

    facts: Callable[[Any, str, str, int], Iterable[Fact]]
    """For a view, the move played, a better one and the stake: the most telling first."""
    slight: float
    """The points, at a stake of 1, below which a loss is not worth a player's attention."""
    plainly_worse: Callable[[Any, str, str], bool] = lambda view, played, best: False
    """Whether the move played needs no estimate to be a mistake, however little it cost."""
