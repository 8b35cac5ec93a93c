"""Why one move is better than another. Like errors, facts are codes with arguments."""

from dataclasses import dataclass
from enum import Enum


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
