"""An amount for each chance, such as the loss a decision, estimated from a number of hands.

The decisions of one hand share their cards and their stakes, so only hands are independent.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

Change = Literal["falling", "unclear", "rising"]

_STANDARD_ERRORS = 1.96
_FEWEST_TO_COMPARE = 10  # hands in each half


class Sample(NamedTuple):
    """One hand's."""

    amount: float
    chances: int


def ratio(samples: Sequence[Sample]) -> float:
    chances = sum(each.chances for each in samples)
    return sum(each.amount for each in samples) / chances if chances else 0.0


def interval(samples: Sequence[Sample]) -> tuple[float, float]:
    """Where the ratio is likely to lie, from two hands or more.

    A few hands hold much of the loss. So this 95% interval is symmetric in the logarithm, and with
    20 hands it still holds only about nine times in ten.
    """
    mean, freedom = ratio(samples), len(samples) - 1
    if not mean:
        return 0.0, 0.0
    error = math.sqrt(_variance(samples, mean) * len(samples) / freedom)
    student = _STANDARD_ERRORS * (1 + (_STANDARD_ERRORS**2 + 1) / (4 * freedom))  # to first order
    spread = math.exp(student * error / mean)
    return mean / spread, mean * spread


def change(samples: Sequence[Sample]) -> Change | None:
    """How the later half of these hands differs from the earlier. None if they are too few."""
    middle = len(samples) // 2
    earlier, later = samples[:middle], samples[middle:]
    if any(sum(each.chances > 0 for each in h) < _FEWEST_TO_COMPARE for h in (earlier, later)):
        return None
    pooled, step = ratio(samples), ratio(later) - ratio(earlier)
    noise = _STANDARD_ERRORS * math.sqrt(_variance(earlier, pooled) + _variance(later, pooled))
    if abs(step) <= noise or math.isclose(ratio(later), ratio(earlier)):
        return "unclear"
    return "rising" if step > 0 else "falling"


def _variance(samples: Sequence[Sample], mean: float) -> float:
    residuals = sum((amount - mean * chances) ** 2 for amount, chances in samples)
    return residuals / sum(each.chances for each in samples) ** 2
