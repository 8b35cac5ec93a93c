"""What a review needs to know of one game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from chaguan.bots.review.reasons import Fact


@dataclass(frozen=True)
class ReviewSpec:
    weights: Path
    """The file that the judging expert plays from."""
    slight: float
    """The points, at a stake of 1, below which a loss is not worth a player's attention."""
    plainly_worse: Callable[[Any, str, str], bool]
    """Whether the move played needs no estimate to be a mistake, however little it cost."""
    facts: Callable[[Any, str, str, int], Iterable[Fact]]
    """For a view, the move played, a better one and the stake: the most telling first."""
    habits: type[Enum]
    """Its kinds of mistake; each value is a line of English."""
    habits_of: Callable[[Any, Sequence[str], str], Sequence[Enum | None]]
    """For a view, some worse moves and the best: the habit that each would show, if any."""
