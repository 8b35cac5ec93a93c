"""A table's one task. Every event takes the same way: apply it, commit it, and only then tell."""

import asyncio
import logging
import math
from dataclasses import dataclass

from chaguan.core.errors import ChaguanError
from chaguan.hall import metrics
from chaguan.hall.attendance import Attendance
from chaguan.hall.house import House
from chaguan.hall.keys import for_log
from chaguan.hall.protocol import commands
from chaguan.hall.protocol.frames import RECONNECT, Said
from chaguan.hall.refusals import Refusal
from chaguan.hall.store import tables
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.store.journal import Journal, TableLost
from chaguan.hall.table.absentees import Absentees
from chaguan.hall.table.audience import Audience
from chaguan.hall.table.inbox import Arrived, Departed, Event, Heard, Inbox, turn_away
from chaguan.hall.table.minds import Minds
from chaguan.hall.table.table import Table
from chaguan.hall.table.viewer import Order, PassSeat, Recheck, Viewer
from chaguan.hall.thinkers import Thinkers

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Services:
    """What all the tables of a process share."""

    node: str
    house: House
    database: Database
    journal: Journal
    thinkers: Thinkers
    attendance: Attendance


class Runner:
    def __init__(self, stored: tables.StoredTable, inbox: Inbox, services: Services) -> None:
        self._inbox = inbox
        self._services = services
        self._timing = services.house.timing
        self._now = asyncio.get_running_loop().time
        self._audience = Audience(services.attendance)
        self._table = Table(stored, self._audience.presence, services.house)
        self._minds = Minds(services.house, services.thinkers, inbox)
        self._absentees = Absentees(self._table.state.id, services.attendance, inbox.nudge)
        self._spoke_at: dict[int, float] = {}
        self._sleep_at = math.inf

    async def run(self) -> None:
        """Until the table closes, falls asleep, or goes to another node."""
        event: Event = None
        try:
            while self._inbox.is_open:
                try:
                    wake_at = await self._step(event)
                except Exception as error:
                    await self._recover(event, error)
                    wake_at = self._now()
                event = await self._inbox.next(wake_at)
        finally:
            turn_away(event)
            self._minds.stop()
            self._absentees.forget()
            for viewer in self._audience:
                viewer.line.close(RECONNECT)

    async def _step(self, event: Event) -> float:
        """The way of a move. Returns when to take the next step if nothing happens."""
        table, now = self._table, self._now()
        carried_out = self._apply(event, now)
        table.stirred |= self._absentees.have_moved()
        due_at = table.advance(now)

        if change := table.take_change():
            await self._services.journal.commit(change)

        stirred = table.stirred
        self._audience.publish(table, now)
        self._absentees.follow(table, stirred)
        if carried_out and carried_out.order.id is not None:
            carried_out.viewer.confirm(carried_out.order)

        if change.closed:
            self._audience.dismiss_all(Refusal.NO_SUCH_TABLE)
            self._inbox.close()
        elif table.play:
            self._minds.think_for_bots(table.play)
        return min(due_at, await self._sleep_if_deserted(now))

    def _apply(self, event: Event, now: float) -> Heard | None:
        """Change the table in memory. Returns the command that is then to be confirmed."""
        match event:
            case Heard(viewer, order) if viewer in self._audience or viewer.purpose == "errand":
                try:
                    return event if self._obey(viewer, order, now) else None
                except ChaguanError as error:
                    viewer.refuse(order.id, error)
            case Arrived(viewer):
                try:
                    self._audience.admit(viewer, self._table)
                except ChaguanError as error:
                    viewer.dismiss(error)
                self._table.stirred = True
            case Departed(viewer):
                self._audience.drop(viewer)
                self._table.stirred = True
        return None

    def _obey(self, viewer: Viewer, order: Order, now: float) -> bool:
        match order:
            case commands.AskAids():
                self._minds.aid(viewer, order.id, self._table.state.gives_advice())
                return False  # the aids are the reply
            case commands.Say():
                self._say(viewer, order, now)
            case Recheck() | PassSeat():
                self._table.obey(viewer.person, order, now)
                self._audience.recheck(viewer.person, order.reconnect)
            case _:
                self._table.obey(viewer.person, order, now)
        return True

    def _say(self, speaker: Viewer, order: commands.Say, now: float) -> None:
        if speaker.seat is None:
            raise ChaguanError(Refusal.NOT_SEATED)
        if now < self._spoke_at.get(speaker.seat, -math.inf) + self._timing.phrase:
            raise ChaguanError(Refusal.TOO_OFTEN, seconds=math.ceil(self._timing.phrase))
        self._spoke_at[speaker.seat] = now
        for viewer in self._audience:
            viewer.send(Said(seat=speaker.seat, phrase=order.phrase))

    async def _sleep_if_deserted(self, now: float) -> float:
        """A table that nobody is at leaves memory. The next to connect wakes it, on any node."""
        if self._audience or self._table.running or not self._inbox.is_open:
            self._sleep_at = math.inf
        elif now < self._sleep_at:
            self._sleep_at = min(self._sleep_at, now + self._timing.sleep)
        else:
            services = self._services
            await services.database.write(tables.release, self._table.state.id, services.node)
            self._inbox.close()
        return self._sleep_at

    async def _recover(self, event: Event, error: Exception) -> None:
        """Memory may now be ahead of the database, so go back to what that holds."""
        services, table_id = self._services, self._table.state.id
        if isinstance(error, TableLost):
            turn_away(event)
            self._inbox.close()
            return
        if not isinstance(error, StorageFailure):
            metrics.TABLE_FAULTS.inc()
            log.error("a table failed", exc_info=error, extra={"table": for_log(table_id)})
        reason = Refusal.STORAGE if isinstance(error, StorageFailure) else Refusal.INTERNAL
        self._audience.announce_stall()
        self._refuse(event, reason)
        while await self._stall(reason):
            try:
                node = services.node
                stored = await services.database.write(tables.claim, table_id, node, node)
            except StorageFailure:
                continue
            if stored:
                self._table = Table(stored, self._audience.presence, services.house)
                return
            break
        self._inbox.close()

    async def _stall(self, reason: Refusal) -> bool:
        """Refuse everything for a while. False once there is nobody to carry on for."""
        until = self._now() + self._timing.retry
        while self._inbox.is_open and self._now() < until:
            self._refuse(await self._inbox.next(until), reason)
        return self._inbox.is_open and bool(self._audience)

    def _refuse(self, event: Event, reason: Refusal) -> None:
        if isinstance(event, Heard):
            event.viewer.refuse(event.order.id, ChaguanError(reason))
        elif event is not None:
            self._audience.drop(event.viewer)
            turn_away(event)
