"""The threads on which bots think, so that the event loop never does."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from functools import partial
from itertools import count
from queue import PriorityQueue
from typing import Any, TypeVar, TypeVarTuple

from chaguan.core.cores import usable_cores
from chaguan.hall.common import metrics

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_EASY_BACKLOG = 4  # jobs a thread, up to which nobody thinks less
_LONGEST_YIELD = 1.0  # seconds, so that a busy hall slows reviews down but never stops them


class Priority(IntEnum):
    """The lowest goes first."""

    MOVE = 0
    AIDS = 1


class BotPool:
    def __init__(self) -> None:
        self._threads = max(1, usable_cores() - 1)  # one core is the event loop's
        self._pool = ThreadPoolExecutor(self._threads, "bot")
        self._queue = PriorityQueue[tuple[Priority, int, Future[Any], Callable[[], Any]]]()
        self._arrivals = count()
        self._backlogs = [0 for _ in Priority]
        self._background_pool = ThreadPoolExecutor(self._threads, "background-bot")
        self._background_turns = asyncio.Semaphore(self._threads)
        self._idle = asyncio.Event()
        self._idle.set()
        metrics.THINKING.set_function(lambda: sum(self._backlogs))

    def effort(self, priority: Priority) -> float:
        """The share of its usual work that a job can afford, given those that would go first."""
        ahead = sum(self._backlogs[: priority + 1])
        return min(1.0, _EASY_BACKLOG * self._threads / (ahead + 1))

    async def run(
        self, priority: Priority, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Work that a table is waiting for."""
        result = Future[T]()
        self._queue.put((priority, next(self._arrivals), result, partial(work, *arguments)))
        self._pool.submit(self._do_most_urgent)
        self._backlogs[priority] += 1
        self._idle.clear()
        try:
            return await asyncio.wrap_future(result)
        finally:
            self._backlogs[priority] -= 1
            if not any(self._backlogs):
                self._idle.set()

    async def run_in_background(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Work that gives way to live tables, first come first served. Keep each piece short."""
        async with self._background_turns:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_YIELD):
                    await self._idle.wait()
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._background_pool, work, *arguments)

    def close(self) -> None:
        for pool in self._pool, self._background_pool:
            pool.shutdown(wait=False, cancel_futures=True)

    def _do_most_urgent(self) -> None:
        """The pool's own queue has no priorities, so a thread picks its job once it is free."""
        *_, result, work = self._queue.get_nowait()
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)
