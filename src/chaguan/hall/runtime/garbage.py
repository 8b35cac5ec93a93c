"""Collecting garbage without stopping a busy hall.

Python collects when objects grow in number. A busy hall replaces its objects without adding any,
so each collection would come late, find every table new, and stop them all to walk through it.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

_STEP_SECONDS = 0.1
_BUSY_SHARE = 0.5  # of a processor
_STEPS_BETWEEN_CHECKS = 100
_TOLERATED_GROWTH = 1.5
_BLOCKS_A_SOCKET = 750  # of memory; one with its share of a table holds about 500


class Collector:
    """It looks at new objects when it has time, and at all when memory outgrows the players."""

    def __init__(self, count_sockets: Callable[[], int]) -> None:
        self._count_sockets = count_sockets
        self._steps = 0
        self._least = self._usual = sys.getallocatedblocks()

    def start(self) -> None:
        gc.disable()
        gc.freeze()
        self._wait()

    def _wait(self) -> None:
        asyncio.get_running_loop().call_later(_STEP_SECONDS, self._step, time.thread_time())

    def _step(self, worked_before: float) -> None:
        self._steps += 1
        if time.thread_time() - worked_before < _BUSY_SHARE * _STEP_SECONDS:
            gc.collect(0)
        gc.freeze()  # so that no step has more than its own objects to look at
        is_due = self._steps % _STEPS_BETWEEN_CHECKS == 0
        if is_due and self._unexplained() > _TOLERATED_GROWTH * self._usual:
            gc.unfreeze()
            gc.collect()
            self._usual = max(self._unexplained(), self._least)
        self._wait()

    def _unexplained(self) -> int:
        return sys.getallocatedblocks() - _BLOCKS_A_SOCKET * self._count_sockets()
