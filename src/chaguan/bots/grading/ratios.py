"""An amount for each chance, such as the loss a decision, estimated from a number of hands.

The decisions of one hand share their cards and their stakes, so only hands are independent.
"""

import math
from collections.abc import Sequence
from operator import itemgetter
from typing import Literal

Change = Literal["falling", "unclear", "rising"]

_STANDARD_ERRORS = 1.96
_FEWEST_TO_COMPARE = 10  # hands in each half


Sample = tuple[float, int]
"""One hand's amount, and its chances."""

_AMOUNT, _CHANCES = itemgetter(0), itemgetter(1)


def ratio(samples: Sequence[Sample]) -> float:
    chances = count_chances(samples)
    return sum(map(_AMOUNT, samples)) / chances if chances else 0.0


def count_chances(samples: Sequence[Sample]) -> int:
    return sum(map(_CHANCES, samples))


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
    """How the later half of the hands with a chance differs from the earlier. None if too few."""
    samples = list(filter(_CHANCES, samples))
    if (middle := len(samples) // 2) < _FEWEST_TO_COMPARE:
        return None
    halves, pooled = (samples[:middle], samples[middle:]), ratio(samples)
    earlier, later = map(ratio, halves)
    noise = _STANDARD_ERRORS * math.sqrt(sum(_variance(half, pooled) for half in halves))
    if abs(later - earlier) <= noise or math.isclose(later, earlier):
        return "unclear"
    return "rising" if later > earlier else "falling"


def _variance(samples: Sequence[Sample], mean: float) -> float:
    residuals = [amount - mean * chances for amount, chances in samples]
    return (math.hypot(*residuals) / count_chances(samples)) ** 2
