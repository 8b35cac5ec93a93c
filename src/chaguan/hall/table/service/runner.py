"""A table's one task. Each event is applied, then committed, and only then sent to anyone."""

import asyncio
import logging
import math
from dataclasses import dataclass

from chaguan.core.errors import ChaguanError
from chaguan.hall.common import metrics
from chaguan.hall.common.bot_pool import BotPool
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import for_log
from chaguan.hall.common.sockets import RECONNECT
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.table import queries
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.logic.table import Table
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.internal import (
    FetchClip,
    PassSeat,
    Recheck,
    ShareClip,
    TableCommand,
)
from chaguan.hall.table.rows import StoredTable
from chaguan.hall.table.service.absentees import Absentees
from chaguan.hall.table.service.aids import AidRequests
from chaguan.hall.table.service.audience import Audience
from chaguan.hall.table.service.bot_tasks import BotTasks
from chaguan.hall.table.service.inbox import (
    Connected,
    Disconnected,
    Event,
    Inbox,
    Received,
    ask_to_reconnect,
)
from chaguan.hall.table.service.journal import Journal, TableLost
from chaguan.hall.table.service.offered_bots import OfferedBots
from chaguan.hall.table.service.talk import Talk
from chaguan.hall.table.service.viewer import Viewer

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class TableServices:
    """What all the tables of a process share."""

    node: str
    game_services: GameServices
    database: Database
    journal: Journal
    bot_pool: BotPool
    offered_bots: OfferedBots
    presence: HallPresence

    async def take_over(self, table_id: str, holder: str | None) -> StoredTable | None:
        """Claim a table and load it. None if another node was quicker."""
        if await self.database.write(queries.claim, table_id, holder, self.node):
            return await self.database.look_up(queries.load, table_id, self.node)
        return None


class Runner:
    def __init__(self, stored: StoredTable, inbox: Inbox, services: TableServices) -> None:
        self._inbox = inbox
        self._services = services
        self._timing = services.game_services.timing
        self._now = asyncio.get_running_loop().time
        self._audience = Audience(services.presence)
        self._table = Table(stored, self._audience.presence, services.game_services)
        self._bot_tasks = BotTasks(
            services.game_services, services.bot_pool, services.offered_bots, inbox
        )
        self._aids = AidRequests(services.game_services, services.bot_pool)
        self._absentees = Absentees(self._table.state.id, services.presence, inbox.wake)
        self._talk = Talk(self._audience, self._timing)
        self._sleep_at = math.inf

    async def run(self) -> None:
        """Until the table closes, falls asleep, or goes to another node."""
        event: Event = None
        wake_at = math.inf
        try:
            while self._inbox.is_open:
                try:
                    if isinstance(event, Received) and isinstance(event.command, commands.AskAids):
                        self._apply(event, self._now())  # it changes nothing
                    else:
                        wake_at = await self._step(event)
                except Exception as error:
                    await self._recover(event, error)
                    wake_at = self._now()
                event = await self._inbox.next(wake_at)
        finally:
            ask_to_reconnect(event)
            self._bot_tasks.stop()
            self._aids.stop()
            self._absentees.forget()
            for viewer in self._audience:
                viewer.socket.close(RECONNECT)

    async def _step(self, event: Event) -> float:
        """Handle one event. Returns when to take the next step if nothing happens."""
        table, now = self._table, self._now()
        carried_out = self._apply(event, now)
        table.dirty |= self._absentees.have_moved()
        due_at = table.advance(now)

        if change := table.take_change():
            await self._services.journal.commit(change)
            if table.state.circle and (change.relisted or change.closed):
                self._services.presence.notify(table.state.circle)
            if table.state.contest and (
                change.result or change.closed or table.state.phase == "finished"
            ):
                self._services.presence.notify(table.state.contest.id)

        dirty = table.dirty
        self._audience.publish(table, now)
        self._absentees.follow(table, dirty)
        if carried_out and carried_out.command.id is not None:
            carried_out.viewer.confirm(carried_out.command)

        if change.closed:
            self._audience.dismiss_all(Refusal.NO_SUCH_TABLE)
            self._inbox.close()
        elif table.play:
            self._bot_tasks.start_bot_moves(table.play)
        return min(due_at, await self._sleep_if_empty(now))

    def _apply(self, event: Event, now: float) -> Received | None:
        """Change the table in memory. Returns the command that is then to be confirmed."""
        match event:
            case Received(viewer, command) if (
                viewer in self._audience or viewer.purpose == "command"
            ):
                try:
                    return event if self._execute(viewer, command, now) else None
                except ChaguanError as error:
                    viewer.refuse(command.id, error)
            case Connected(viewer):
                try:
                    self._audience.admit(viewer, self._table)
                except ChaguanError as error:
                    viewer.dismiss(error)
                self._table.dirty = True
            case Disconnected(viewer):
                self._audience.drop(viewer)
                self._table.dirty = True
        return None

    def _execute(self, viewer: Viewer, command: TableCommand, now: float) -> bool:
        match command:
            case commands.AskAids():
                self._aids.answer(viewer, command.id, self._table.state)
                return False  # the aids are the reply
            case FetchClip():
                self._talk.send_clip(viewer, command)
                return False
            case commands.Say() | commands.Write() | commands.React() | ShareClip():
                self._talk.pass_on(self._table.state.seat_of(viewer.person), command, now)
            case commands.Hear():
                viewer.hears_talk = True
            case Recheck() | PassSeat():
                self._table.execute(viewer.person, command, now)
                self._audience.recheck(viewer.person, command.reconnect)
            case _:
                self._table.execute(viewer.person, command, now)
        return True

    async def _sleep_if_empty(self, now: float) -> float:
        """A table that nobody is at leaves memory. The next to connect wakes it, on any node."""
        if self._audience or self._table.running or not self._inbox.is_open:
            self._sleep_at = math.inf
        elif now < self._sleep_at:
            self._sleep_at = min(self._sleep_at, now + self._timing.sleep)
        else:
            services = self._services
            await services.database.write(queries.release, self._table.state.id, services.node)
            self._inbox.close()
        return self._sleep_at

    async def _recover(self, event: Event, error: Exception) -> None:
        """Memory may now be ahead of the database, so go back to what that holds."""
        services, table_id = self._services, self._table.state.id
        if isinstance(error, TableLost):
            ask_to_reconnect(event)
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
                stored = await services.take_over(table_id, services.node)
            except StorageFailure:
                continue
            if stored:
                self._table = Table(stored, self._audience.presence, services.game_services)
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
        if isinstance(event, Received):
            event.viewer.refuse(event.command.id, ChaguanError(reason))
        elif event is not None:
            self._audience.drop(event.viewer)
            ask_to_reconnect(event)
