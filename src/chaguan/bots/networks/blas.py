"""Keeping NumPy's products on one thread while an expert thinks, and no longer.

The matrices are small, so OpenBLAS's threads mostly wait for each other. On a busy machine that
makes an expert several times slower.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

import numpy  # noqa: F401 - only a library that is loaded can be found
from threadpoolctl import ThreadpoolController

_limiting = threading.Lock()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The limit is the whole process's, and only the thread that set it can lift it.

    So a thread that finds it set shares it, for as long as it lasts.
    """
    with ExitStack() as held:
        if _limiting.acquire(blocking=False):
            held.callback(_limiting.release)
            held.enter_context(_openblas().limit(limits=1))
        yield


@cache
def _openblas() -> ThreadpoolController:
    """As NumPy's wheels have it. In other builds each thread may have a limit of its own."""
    found: ThreadpoolController = ThreadpoolController().select(threading_layer="pthreads")
    return found
