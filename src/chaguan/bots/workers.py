"""Where long jobs run: on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from chaguan.core import checks
from chaguan.core.cores import MAX_THREADS, usable_cores
from chaguan.core.extras import needing

_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    """Tasks must be importable functions, and their arguments and results must pickle."""

    executor: Executor
    count: int


@contextmanager
def start_workers(count: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    """The workers of the Dask scheduler at this address, or else local ones, one a core."""
    if scheduler is not None:
        with needing("dask"):
            from distributed import Client

        with Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False) as client:
            threads = sum(client.nthreads().values())
            yield Workers(client.get_executor(pure=False), max(threads, 1))
        return

    count = usable_cores() if count is None else count
    checks.whole_number(count, "workers", 1, MAX_THREADS)
    # Forking would copy the parent's locks and GPU context.
    spawn = multiprocessing.get_context("spawn")
    executor = (
        ThreadPoolExecutor(1) if count == 1 else ProcessPoolExecutor(count, spawn, start_worker)
    )
    try:
        yield Workers(executor, count)
    finally:
        executor.shutdown(cancel_futures=True)


def start_worker() -> None:
    sys.stdout = sys.stderr  # what a user's bot prints must not mix with a command's result
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The workers of a command that was killed would otherwise wait for tasks forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
