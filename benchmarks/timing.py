"""Timing contenders side by side, and saying on what machine."""

import platform
import statistics
import time
from collections.abc import Callable

from chaguan.core.cores import usable_cores

Clock = Callable[[], float]
Work = Callable[[], int]
"""Does a short piece of work, and says how many units it was."""


def rates(
    contenders: list[Work], seconds: float, rounds: int = 5, clock: Clock = time.perf_counter
) -> list[float]:
    """Each one's median units a second. They take turns, so that noise falls on all alike."""
    for work in contenders:
        work()  # compile, load and warm up
    turns = [[_rate(work, seconds / rounds, clock) for work in contenders] for _ in range(rounds)]
    return [statistics.median(own) for own in zip(*turns, strict=True)]


def _rate(work: Work, seconds: float, clock: Clock) -> float:
    units, start = 0, clock()
    while (elapsed := clock() - start) < seconds:
        units += work()
    return units / elapsed


def machine() -> str:
    return f"{platform.machine()}, {usable_cores()} cores, Python {platform.python_version()}"
