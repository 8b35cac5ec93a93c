"""The threads on which bots think, so that the event loop never does."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from chaguan.hall import metrics

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_LEAST_EFFORT = 0.1
_LONGEST_YIELD = 1.0  # seconds, so that a busy hall slows reviews down but never stops them


class Thinkers:
    def __init__(self) -> None:
        self._threads = max(1, (os.cpu_count() or 1) - 1)  # one core is the event loop's
        self._pool = ThreadPoolExecutor(self._threads, "thinker")
        self._spare_pool = ThreadPoolExecutor(self._threads, "spare-thinker")
        self._spare_turns = asyncio.Semaphore(self._threads)
        self._backlog = 0
        self._idle = asyncio.Event()
        self._idle.set()
        metrics.THINKING.set_function(lambda: self._backlog)

    def effort(self) -> float:
        """The share of its usual work that a bot can afford now; 0 if it should not search."""
        share = min(1.0, 4 * self._threads / (self._backlog + 1))
        return share if share >= _LEAST_EFFORT else 0

    async def live(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Work that a table is waiting for."""
        self._backlog += 1
        self._idle.clear()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)
        finally:
            self._backlog -= 1
            if not self._backlog:
                self._idle.set()

    async def spare(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Work that gives way to live tables, first come first served. Keep each piece short."""
        async with self._spare_turns:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_YIELD):
                    await self._idle.wait()
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._spare_pool, work, *arguments)

    def close(self) -> None:
        for pool in self._pool, self._spare_pool:
            pool.shutdown(wait=False, cancel_futures=True)
