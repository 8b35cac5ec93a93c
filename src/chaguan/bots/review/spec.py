"""What a review needs to know of one game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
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
    position: Callable[[Any], Any]
    """What can be counted from a view. The functions below take it, and so share its work."""
    plainly_worse: Callable[[Any, str, str], bool]
    """Whether the move played needs no estimate to be worse than the best, however little."""
    facts: Callable[[Any, str, str, int], Iterable[Fact]]
    """For the move played, a better one and the stake: the most telling first."""
    habit: Callable[[Any, str, str], Enum | None]
    """What the move played would show, if the other is better."""
    outlook: Callable[[Any, str], Any]
    """Where a move leaves the hand."""
    habits: type[Enum]
    """All that `habit` gives; each value is a line of English."""
    outlook_type: type
    """What `outlook` gives. Its `str` is a line of English."""
    usual: Mapping[Any, float] = field(default_factory=dict)
    """For the habits that `normal` shows at a fifth of their chances or more: that share."""
