"""The tables that this process runs, and connecting to a table on any node."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy.exc import IntegrityError

from chaguan.core.errors import ChaguanError
from chaguan.hall.cluster.bus import Bus
from chaguan.hall.common import metrics
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import for_log, new_code
from chaguan.hall.presence.service import Visit
from chaguan.hall.store.database import StorageFailure
from chaguan.hall.store.shared_reads import SharedReads
from chaguan.hall.table import queries
from chaguan.hall.table.logic.snapshot import snapshot
from chaguan.hall.table.messages.commands import Listen
from chaguan.hall.table.messages.internal import TableCommand
from chaguan.hall.table.models import TableState
from chaguan.hall.table.rows import StoredTable
from chaguan.hall.table.service.inbox import Inbox, LocalConnection
from chaguan.hall.table.service.quota import TableQuota
from chaguan.hall.table.service.relay import Relay
from chaguan.hall.table.service.runner import Runner, TableServices
from chaguan.hall.table.service.viewer import Connection, Viewer

_CODE_ATTEMPTS = 20
_HAND_OVER_SECONDS = 3

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _PageConnection:
    """A connection to a table, which also counts as being in the hall."""

    viewer: Viewer
    table: Connection
    visit: Visit

    def submit(self, command: TableCommand) -> None:
        if not isinstance(command, Listen):
            self.table.submit(command)
            return
        self.visit.listen()
        if command.id is not None:
            self.viewer.confirm(command)

    def disconnect(self) -> None:
        self.visit.end()
        self.table.disconnect()


class TableRegistry:
    """A table is loaded when somebody connects, so starting up costs nothing for each table."""

    def __init__(self, services: TableServices, bus: Bus, capacity: int) -> None:
        self._services = services
        self._database = services.database
        self._bus = bus
        self._holders = SharedReads(services.database, queries.nodes_of)
        self._inboxes: dict[str, Inbox] = {}
        self._loaded: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._quota = TableQuota(capacity)
        self.is_open = True
        self.presence = services.presence
        self.relay = Relay(bus, services.presence, self._connect_for_peer)
        metrics.TABLES.set_function(lambda: len(self._inboxes))

    def require_room(self, address: str) -> None:
        """Refuse unless this address may open one more table here."""
        if not self.is_open:
            raise ChaguanError(Refusal.HALL_FULL)
        self._quota.require_room(address)

    async def open(self, state: TableState, address: str) -> None:
        """Store a new table and run it here. A room gets a code that no other has."""
        self.require_room(address)
        self._quota.hold(state.id, address)
        try:
            stored = await self._store(state)
            if stored and state.id not in self._inboxes:
                self._start(state.id, self._bus.node, stored)
                log.info("table opened", extra={"table": for_log(state.id), "kind": state.kind})
        finally:
            if state.id not in self._inboxes:
                self._quota.release(state.id)

    async def connect_page(self, table_id: str, viewer: Viewer, address: str) -> Connection:
        connection = await self.connect(table_id, viewer)
        if table_id in self._inboxes:
            self._quota.hold(table_id, address)
        visit = Visit(self.presence, viewer.person.id, viewer.socket)
        return _PageConnection(viewer, connection, visit)

    async def connect(self, table_id: str, viewer: Viewer) -> Connection:
        """Reach a table on the node that holds it, or take it over if no living node does."""
        holder = None
        if table_id not in self._inboxes:
            if not (holders := await self._holders.find(table_id)):
                raise ChaguanError(Refusal.NO_SUCH_TABLE)
            holder = holders[table_id]
            elsewhere = [holder] if holder and holder != self._bus.node else []
            for address in (await self._bus.addresses(elsewhere)).values():
                return self.relay.connect(address, table_id, viewer)
        return LocalConnection(self._inbox(table_id, holder), viewer)

    async def drop_lost_tables(self) -> None:
        """Stop the tables that another node took while this one was out of touch."""
        inboxes = {table_id: self._inboxes[table_id] for table_id in self._loaded}
        held = await self._database.read(queries.held_by, self._bus.node)
        for table_id in inboxes.keys() - held:
            inboxes[table_id].close()

    async def hand_over(self) -> None:
        """Let each table finish its step, and free them all for other nodes or the next start."""
        self.is_open = False
        for inbox in self._inboxes.values():
            inbox.close()
        with suppress(StorageFailure, TimeoutError):
            async with asyncio.timeout(_HAND_OVER_SECONDS):
                await asyncio.gather(*self._tasks)
                await self._database.write(queries.release_all, self._bus.node)

    async def _store(self, state: TableState) -> StoredTable | None:
        """None if a copy of the same request has stored it meanwhile."""
        for _ in range(_CODE_ATTEMPTS):
            state.code = new_code() if state.kind == "room" else None
            first = snapshot(state)
            with suppress(IntegrityError):
                await self._database.write(queries.add, state.id, state.code, self._bus.node, first)
                return StoredTable(first.state, [])
            if await self._database.read(queries.exists, state.id):
                return None
        raise ChaguanError(Refusal.HALL_FULL)

    def _connect_for_peer(self, table_id: str, viewer: Viewer) -> Connection:
        return LocalConnection(self._inbox(table_id, self._bus.node), viewer)

    def _inbox(self, table_id: str, holder: str | None) -> Inbox:
        return self._inboxes.get(table_id) or self._start(table_id, holder)

    def _start(self, table_id: str, holder: str | None, stored: StoredTable | None = None) -> Inbox:
        inbox = Inbox()
        if not self.is_open:
            inbox.close()
            return inbox
        self._inboxes[table_id] = inbox
        task = asyncio.create_task(self._run(table_id, inbox, holder, stored))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return inbox

    async def _run(
        self, table_id: str, inbox: Inbox, holder: str | None, stored: StoredTable | None
    ) -> None:
        try:
            if not stored:
                stored = await self._services.take_over(table_id, holder)
                log.info(
                    "table loaded" if stored else "table taken by another node",
                    extra={"table": for_log(table_id), "former_node": holder},
                )
            if stored:
                self._loaded.add(table_id)
                runner, stored = Runner(stored, inbox, self._services), None  # to free its rows
                await runner.run()
        except StorageFailure:
            pass  # those who were waiting connect again
        except Exception:
            metrics.TABLE_FAULTS.inc()
            log.exception("a table could not be loaded", extra={"table": for_log(table_id)})
        finally:
            inbox.close()
            self._loaded.discard(table_id)
            self._quota.release(table_id)
            del self._inboxes[table_id]
