"""The queue in front of a table, which puts all that happens to it in one order."""

import asyncio
import math
from collections import deque
from dataclasses import dataclass

from chaguan.hall.common.sockets import RECONNECT
from chaguan.hall.table.messages.internal import TableCommand
from chaguan.hall.table.service.viewer import Viewer


@dataclass(frozen=True, slots=True)
class Connected:
    viewer: Viewer


@dataclass(frozen=True, slots=True)
class Disconnected:
    viewer: Viewer


@dataclass(frozen=True, slots=True)
class Received:
    viewer: Viewer
    command: TableCommand


Event = Connected | Disconnected | Received | None
"""``None`` says only that something may have come due."""


class Inbox:
    def __init__(self) -> None:
        self.is_open = True
        self._events: deque[Event] = deque()
        self._waiter: asyncio.Future[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = math.inf

    def put(self, event: Event) -> None:
        if self.is_open:
            self._events.append(event)
            self._wake()
        else:
            ask_to_reconnect(event)

    def wake(self) -> None:
        self.put(None)

    async def next(self, until: float) -> Event:
        """The next event; ``None`` by that time at the latest, and at once when closed."""
        if self.is_open and not self._events:
            if until < self._timer_at:  # an earlier timer can stay: waking early is harmless
                self._set_timer(until)
            self._waiter = self._loop.create_future()
            await self._waiter
        return self._events.popleft() if self._events else None

    def close(self) -> None:
        self.is_open = False
        while self._events:
            ask_to_reconnect(self._events.popleft())
        self._set_timer(math.inf)
        self._wake()

    def _set_timer(self, moment: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer_at = moment
        self._timer = None if moment == math.inf else self._loop.call_at(moment, self._on_timer)

    def _on_timer(self) -> None:
        self._timer, self._timer_at = None, math.inf
        self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


class LocalConnection:
    """A viewer's connection to a table of this process."""

    __slots__ = ("_inbox", "_viewer")

    def __init__(self, inbox: Inbox, viewer: Viewer) -> None:
        self._inbox = inbox
        self._viewer = viewer
        if viewer.purpose != "command":
            inbox.put(Connected(viewer))

    def submit(self, command: TableCommand) -> None:
        self._inbox.put(Received(self._viewer, command))

    def disconnect(self) -> None:
        if self._viewer.purpose != "command":
            self._inbox.put(Disconnected(self._viewer))


def ask_to_reconnect(event: Event) -> None:
    """The client then finds the table wherever it is by that time."""
    if event is not None:
        event.viewer.socket.close(RECONNECT)
