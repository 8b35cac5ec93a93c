"""Running the host's own bots. Whenever one gives no answer in time, the stand-in plays."""

import asyncio
import logging
import math
import threading
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from chaguan.bots.process import BotFailure, BotLost, BotProcess
from chaguan.core.errors import ChaguanError
from chaguan.core.game import View
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.offers import Offer
from chaguan.hall.table.logic.timing import Timing

_LOAD_SECONDS = 120

log = logging.getLogger(__name__)


class OfferedBots:
    def __init__(self, offers: Iterable[Offer], timing: Timing) -> None:
        self._bots = [_OfferedBot(offer, timing) for offer in offers]

    async def start(self) -> None:
        """A bot that cannot be loaded keeps the hall from opening, so that the host hears of it."""
        try:
            await asyncio.gather(*(bot.start() for bot in self._bots))
        except ChaguanError:
            self.close()
            raise

    async def choose(self, view: View, level: str | None) -> str | None:
        """None if no such bot is offered, or if it does not answer."""
        for bot in self._bots:
            if bot.offer.level == level and bot.offer.game == view.game:
                return await bot.choose(view)
        return None

    def close(self) -> None:
        for bot in self._bots:
            bot.close()


class _OfferedBot:
    """One process answers all tables in turn, and one thread waits for it."""

    def __init__(self, offer: Offer, timing: Timing) -> None:
        self.offer, self._timing = offer, timing
        self._thread = ThreadPoolExecutor(1, "offered-bot")
        self._process: BotProcess | None = None
        self._closed, self._spawning = threading.Event(), threading.Lock()
        self._overdue_at = math.inf  # from then on, no table waits for it
        self._last_failure = ""

    async def start(self) -> None:
        try:
            await asyncio.wrap_future(self._thread.submit(self._load))
        except BotFailure as error:
            raise ChaguanError(HostFault.OFFER, name=self.offer.level, detail=str(error)) from None

    async def choose(self, view: View) -> str | None:
        if time.monotonic() >= self._overdue_at or self._closed.is_set():
            return None
        answer = asyncio.wrap_future(self._thread.submit(self._ask, view))
        try:
            return await asyncio.wait_for(answer, self._timing.offered_move)
        except TimeoutError:
            self._report(f"no answer in {self._timing.offered_move:g} s")
            return None

    def close(self) -> None:
        with self._spawning:
            self._closed.set()
            if self._process:
                self._process.kill()

    def _load(self) -> None:
        with self._spawning:
            if self._closed.is_set():
                return
            offer, hang = self.offer, self._timing.offered_hang
            process = BotProcess(offer.game, offer.bot, _LOAD_SECONDS, hang)
            self._process = process
        process.wait_until_loaded()

    def _ask(self, view: View) -> str | None:
        """A late move is left to finish, as a bot's first may be compiling its kernels."""
        if self._process is None:
            return None
        self._overdue_at = time.monotonic() + self._timing.offered_move
        try:
            return self._process.choose(view)
        except BotFailure as failure:
            self._report(str(failure))
            if isinstance(failure, BotLost):
                self._process = None
                self._thread.submit(self._restart)
            return None
        finally:
            self._overdue_at = math.inf if self._process else -math.inf

    def _restart(self) -> None:
        while not self._closed.wait(self._timing.offered_restart):
            try:
                self._load()
            except (BotFailure, OSError) as failure:
                self._report(str(failure))
            else:
                self._overdue_at = math.inf
                return

    def _report(self, cause: str) -> None:
        if cause != self._last_failure and not self._closed.is_set():
            log.warning("an offered bot failed", extra={"bot": self.offer.level, "cause": cause})
        self._last_failure = cause
