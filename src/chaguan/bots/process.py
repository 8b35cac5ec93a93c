"""A user's bot in a process of its own, where it can hang or crash and harm nobody."""

import faulthandler
import multiprocessing
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection

from chaguan.bots.loading import load_bot
from chaguan.bots.workers import start_worker
from chaguan.core.errors import ChaguanError
from chaguan.core.game import View


class BotFailure(Exception):
    """The bot raised or answered illegally, and can be asked again."""


class BotLost(BotFailure):
    """Its process ended or hung, and has been killed."""


class BotProcess:
    """Its calls block, and are for one thread at a time; any thread may `kill` it."""

    def __init__(self, game: str, name: str, load_seconds: float, move_seconds: float) -> None:
        self._load_seconds, self._move_seconds = load_seconds, move_seconds
        spawn = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawn.Pipe()
        arguments = theirs, game, name, load_seconds, move_seconds
        self._process = spawn.Process(target=_serve, args=arguments, daemon=True)
        with theirs:
            self._process.start()

    def wait_until_loaded(self) -> None:
        self._answer(self._load_seconds)

    def choose(self, view: View) -> str:
        return self._answer(self._move_seconds, view)

    def kill(self) -> None:
        self._process.kill()

    def _answer(self, seconds: float, view: View | None = None) -> str:
        try:
            if view is not None:
                self._pipe.send(view)
            if not self._pipe.poll(seconds):
                raise TimeoutError
            succeeded, text = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.kill()
            hung = isinstance(error, TimeoutError)
            raise BotLost(f"no answer in {seconds:g} s" if hung else "its process ended") from None
        if not succeeded:
            raise BotFailure(text)
        return str(text)


def _serve(
    pipe: Connection, game: str, name: str, load_seconds: float, move_seconds: float
) -> None:
    start_worker()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C reaches it too, and needs no traceback
    sys.path.append("")  # a user's bot is usually in the current folder
    try:
        with _exit_if_stuck(load_seconds):
            choose = load_bot(game, name, 0)
    except ChaguanError as error:
        pipe.send((False, str(error)))
        return
    pipe.send((True, ""))
    while True:
        try:
            view = pipe.recv()
        except EOFError:
            return
        try:
            with _exit_if_stuck(move_seconds):
                action = choose(view)
            is_legal = isinstance(action, str) and action in view.legal_actions
            # The hall logs what went wrong, and its log holds no cards.
            answer = is_legal, str(action) if is_legal else "its answer is not in legal_actions"
        except Exception as error:  # a user's bot may raise anything
            place = traceback.extract_tb(error.__traceback__)[-1]
            answer = False, f"{type(error).__name__} at {place.filename}:{place.lineno}"
        pipe.send(answer)


@contextmanager
def _exit_if_stuck(seconds: float) -> Iterator[None]:
    """A bot that is stuck holding the GIL cannot notice that its parent was killed.

    This timer needs no GIL. It is the later one, so that a living parent tells what happened.
    """
    faulthandler.dump_traceback_later(2 * seconds, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
