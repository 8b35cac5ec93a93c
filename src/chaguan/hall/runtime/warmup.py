"""Having the kernels ready before the first player needs them.

Playing a few moves loads them from Numba's cache. If one is not there, each game is compiled
in a process of its own, which is this module run with the hall's process id and the game's name.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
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


def compile_games(
    names: Iterable[str], report: Callable[[str], None], with_expert: bool = False
) -> None:
    """Compile these games at once, and load and report each. What is not cached is done here."""
    with ExitStack() as stack:
        compilers: dict[str, subprocess.Popen[bytes] | None] = dict.fromkeys(names)
        for name in compilers if jit.cache_is_writable() else ():
            command = [sys.executable, "-P", "-m", __name__, str(os.getpid()), name]
            compilers[name] = compiler = subprocess.Popen(command + [ADVISER_LEVEL] * with_expert)
            stack.enter_context(compiler)
            stack.callback(compiler.kill)
        for name, running in compilers.items():
            if running:
                running.wait()
            _warm_up(name, with_expert, hands=1)
            report(name)


def prepare_experts(game_services: GameServices) -> None:
    """Play can begin without them, so this runs on a thread once the hall is open."""
    try:
        # First the kernels of a hand's end, so that no table waits behind a compiling expert.
        for name in NAMES:
            _warm_up(name, with_expert=False, hands=1)
        for name in uncompiled(with_expert=True):
            compile_games([name], lambda _: None, with_expert=True)
    finally:
        game_services.experts_are_ready = True  # their tables must not wait for ever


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
    with suppress(KeyboardInterrupt):
        _warm_up(sys.argv[2], ADVISER_LEVEL in sys.argv, _WHOLE_HANDS)
