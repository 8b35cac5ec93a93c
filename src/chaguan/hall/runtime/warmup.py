"""Having the kernels ready before the first player needs them.

Playing a few moves loads them from Numba's cache. If one is not there, each game and then each
expert is compiled in a process of its own, which is this module run with the hall's process id and
the game's name. It prints an empty line for each function that it compiles.
"""

import gc
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import psutil
from numba.core import event

from chaguan.core import jit
from chaguan.core.fairness import Fairness
from chaguan.core.game import Opening
from chaguan.core.registry import NAMES, game_class, new_game
from chaguan.hall.table.logic.game_services import ADVISER_LEVEL, GameServices

_WHOLE_HANDS = 3
_FIRST_DECISIONS = 6
_EFFORT = 0.1
_PROCESSES = 2  # each takes some hundreds of megabytes
_FUNCTIONS_TO_OPEN = 240  # only the progress bar depends on it
_OBJECTS_BETWEEN_COLLECTIONS = 200_000

log = logging.getLogger(__name__)


class _NotCached(Exception):
    pass


class _StopAtCompiler(event.Listener):
    def __init__(self) -> None:
        self._thread = threading.current_thread()

    def on_start(self, event: Any) -> None:
        if threading.current_thread() is self._thread:
            raise _NotCached

    def on_end(self, event: Any) -> None:
        """Nothing was begun."""


class _AfterEach(event.Listener):
    def __init__(self, call: Callable[[], None]) -> None:
        self._call = call

    def on_start(self, event: Any) -> None:
        """Only what has ended counts."""

    def on_end(self, event: Any) -> None:
        self._call()


def uncompiled(with_expert: bool = False) -> list[str]:
    """Load what is cached, and name the games that need compiling."""
    missing = []
    for name in NAMES:
        try:
            with event.install_listener("numba:compile", _StopAtCompiler()):
                _warm_up(
                    name, with_expert, hands=1, decisions=None if with_expert else _FIRST_DECISIONS
                )
        except _NotCached:
            missing.append(name)
    return missing


class Compilers:
    """Processes that fill the cache, two at a time. Closing this ends them."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(_PROCESSES, "compiler")
        self._jobs: dict[tuple[str, bool], Future[None]] = {}
        self._processes: list[subprocess.Popen[bytes]] = []
        self._is_closed = False
        self._lock = threading.Lock()
        self._functions = 0

    def start(self, names: Iterable[str], with_expert: bool = False) -> None:
        """With no cache to write, a process could hand nothing back, so none is started."""
        with self._lock:
            for job in ((name, with_expert) for name in names):
                if not self._is_closed and job not in self._jobs and jit.cache_is_writable():
                    self._jobs[job] = self._pool.submit(self._compile, *job)

    def load(self, name: str, with_expert: bool = False) -> None:
        """Wait for its process, if it has one. What that did not cache is compiled here."""
        if job := self._jobs.get((name, with_expert)):
            job.result()
        if not self._is_closed:
            with event.install_listener("numba:compile", _AfterEach(self._count)):
                _warm_up(name, with_expert, hands=1)

    def percent(self) -> int:
        """Roughly how much is compiled of what the hall needs to open."""
        return min(99, 100 * self._functions // _FUNCTIONS_TO_OPEN)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for process in self._processes:
                process.kill()
        self._pool.shutdown()

    def _count(self) -> None:
        self._functions += 1

    def _compile(self, name: str, with_expert: bool) -> None:
        command = [sys.executable, "-P", "-m", __name__, str(os.getpid()), name]
        with self._lock:
            if self._is_closed:
                return
            command += [ADVISER_LEVEL] * with_expert
            self._processes.append(process := subprocess.Popen(command, stdout=subprocess.PIPE))
        with process:
            for _ in process.stdout or ():
                if not with_expert:
                    self._count()


def prepare_experts(game_services: GameServices, compilers: Compilers) -> None:
    """Play can begin without them, so this runs on a thread once the hall is open."""
    try:
        # First the kernels of a hand's end, so that no table waits behind a compiling expert.
        for name in NAMES:
            compilers.load(name)
        compilers.start(missing := uncompiled(with_expert=True), with_expert=True)
        for name in missing:
            compilers.load(name, with_expert=True)
    finally:
        game_services.experts_are_ready = True  # their tables must not wait for ever
    log.debug("experts ready")


def _warm_up(name: str, with_expert: bool, hands: int, decisions: int | None = None) -> None:
    """Play as a table would."""
    game_services = GameServices()
    game_services.experts_are_ready = with_expert
    levels = [
        level for level in game_services.levels(name) if with_expert or level != ADVISER_LEVEL
    ]
    for hand in range(hands):
        game = new_game(name, deal=Fairness(str(hand), ()).deal(game_class(name), Opening(0)))
        while game.waiting and len(game.actions) != decisions:
            view = game.view(seat := game.waiting[0])
            game_services.aids(view, _EFFORT)
            actions = [game_services.choose(view, level, _EFFORT) for level in (*levels, None)]
            game.play(seat, actions[-1])
        game.view(None)


def _end_with(process: int) -> None:
    """However the hall ends, even by SIGKILL, it leaves no compiler running."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(process).wait()
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    reporting = _AfterEach(lambda: print(flush=True))
    with (
        suppress(KeyboardInterrupt, BrokenPipeError),
        event.install_listener("numba:compile", reporting),
    ):
        _warm_up(sys.argv[2], ADVISER_LEVEL in sys.argv, _WHOLE_HANDS)
    os._exit(0)  # the next process need not wait while this one frees its memory
