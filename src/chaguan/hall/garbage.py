"""Collecting garbage without stopping a busy hall.

Python collects when objects grow in number. A busy hall replaces its objects without adding any,
so each collection would come late, find every table new, and stop them all to walk through it.
"""

import asyncio
import gc
import sys
import time

_STEP_SECONDS = 0.1
_BUSY_SHARE = 0.5  # of a processor
_STEPS_BETWEEN_WEIGHINGS = 100
_TOLERATED_GROWTH = 1.5


class Collector:
    """It looks at the newest objects when it has time, and at all only when memory has grown."""

    def start(self) -> None:
        gc.disable()
        gc.freeze()
        self._steps, self._blocks = 0, sys.getallocatedblocks()
        self._wait()

    def _wait(self) -> None:
        asyncio.get_running_loop().call_later(_STEP_SECONDS, self._step, time.thread_time())

    def _step(self, worked_before: float) -> None:
        self._steps += 1
        if time.thread_time() - worked_before < _BUSY_SHARE * _STEP_SECONDS:
            gc.collect(0)
        gc.freeze()  # so that no step has more than its own objects to look at
        is_due = self._steps % _STEPS_BETWEEN_WEIGHINGS == 0
        if is_due and sys.getallocatedblocks() > _TOLERATED_GROWTH * self._blocks:
            gc.unfreeze()
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        self._wait()
