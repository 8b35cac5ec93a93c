"""The queue in front of a table, which puts all that happens to it in one order."""

import asyncio
import math
from collections import deque
from dataclasses import dataclass

from chaguan.hall.protocol.frames import RECONNECT
from chaguan.hall.table.viewer import Order, Viewer


@dataclass(frozen=True, slots=True)
class Arrived:
    viewer: Viewer


@dataclass(frozen=True, slots=True)
class Departed:
    viewer: Viewer


@dataclass(frozen=True, slots=True)
class Heard:
    viewer: Viewer
    order: Order


Event = Arrived | Departed | Heard | None
"""``None`` says only that something may have come due."""


class Inbox:
    def __init__(self) -> None:
        self.is_open = True
        self._events: deque[Event] = deque()
        self._waiter: asyncio.Future[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf

    def put(self, event: Event) -> None:
        if self.is_open:
            self._events.append(event)
            self._wake()
        else:
            turn_away(event)

    def nudge(self) -> None:
        self.put(None)

    async def next(self, until: float) -> Event:
        """The next event; ``None`` by that time at the latest, and at once when closed."""
        if self.is_open and not self._events:
            if until < self._alarm_at:  # an earlier alarm can stay: waking early is harmless
                self._set_alarm(until)
            self._waiter = self._loop.create_future()
            await self._waiter
        return self._events.popleft() if self._events else None

    def close(self) -> None:
        self.is_open = False
        while self._events:
            turn_away(self._events.popleft())
        self._set_alarm(math.inf)
        self._wake()

    def _set_alarm(self, moment: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm_at = moment
        self._alarm = None if moment == math.inf else self._loop.call_at(moment, self._ring)

    def _ring(self) -> None:
        self._alarm, self._alarm_at = None, math.inf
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
        if viewer.purpose != "errand":
            inbox.put(Arrived(viewer))

    def tell(self, order: Order) -> None:
        self._inbox.put(Heard(self._viewer, order))

    def hang_up(self) -> None:
        if self._viewer.purpose != "errand":
            self._inbox.put(Departed(self._viewer))


def turn_away(event: Event) -> None:
    """Send the sender round again, to wherever the table is by then."""
    if event is not None:
        event.viewer.line.close(RECONNECT)
