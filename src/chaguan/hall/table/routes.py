"""A table's socket, which takes commands and sends frames, and its two HTTP routes."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket
from pydantic import ValidationError

from chaguan.core.errors import ChaguanError
from chaguan.core.match import MAX_HANDS
from chaguan.hall.api.dependencies import (
    Caller,
    CallerIfAny,
    TheHall,
    address_of,
    hall_of,
    session_of,
)
from chaguan.hall.api.outbox import RECEIVE_AT_ONCE, Outbox, serve
from chaguan.hall.api.problems import malformed
from chaguan.hall.common import metrics
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import is_key
from chaguan.hall.common.messages import Key, Problem
from chaguan.hall.common.sockets import FINAL, RECONNECT, Text
from chaguan.hall.table import queries
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.commands import COMMANDS, Request
from chaguan.hall.table.messages.frames import Closed, HandResult, Refused
from chaguan.hall.table.service.viewer import Connection, Viewer

MESSAGES_A_SECOND = 50
BURST = 500

_TRANSIENT = (Refusal.STORAGE, Refusal.UNAVAILABLE)

router = APIRouter(prefix="/api", tags=["tables"])


@router.websocket("/tables/{id}/socket")
async def table_socket(socket: WebSocket, id: str, watch: bool = False, aids: bool = False) -> None:
    with metrics.SOCKETS.track_inprogress():
        await serve(socket, lambda outbox: _visit(socket, id, watch, aids, outbox))


async def _visit(socket: WebSocket, table_id: str, watch: bool, aids: bool, outbox: Outbox) -> None:
    connection = None
    try:
        # As dependencies these would add a tenth to the work of coming back after a restart.
        hall, address = await hall_of(socket), await address_of(socket)
        person = (await session_of(socket)).person
        viewer = Viewer(person, "watch" if watch else "play", outbox, follows_aids=aids)
        in_circle = await hall.circles.require_access_to_table(_checked(table_id), person.id)
        connection = await hall.tables.connect_page(table_id, viewer, address)
        if in_circle:  # a removal in between found no socket to close
            await hall.circles.require_access_to_table(table_id, person.id)
        await _Reader(viewer, connection, hall.settings.door == "open").read(socket)
    except ChaguanError as error:
        if error.reason in _TRANSIENT:
            outbox.send(Refused(id=None, problem=Problem.of(error)).model_dump_json())
        else:
            outbox.send(Closed(problem=Problem.of(error)).model_dump_json())
            outbox.close(FINAL)
    finally:
        outbox.close(RECONNECT)
        if connection:
            connection.disconnect()


class _Reader:
    """A client that sends too fast is read more slowly, so it can crowd out nobody."""

    __slots__ = ("_connection", "_hall_is_open", "_now", "_paid_until", "_viewer")

    def __init__(self, viewer: Viewer, connection: Connection, hall_is_open: bool) -> None:
        self._viewer = viewer
        self._connection = connection
        self._hall_is_open = hall_is_open
        self._now = asyncio.get_running_loop().time
        self._paid_until = 0.0

    async def read(self, socket: WebSocket) -> None:
        """Until the socket closes."""
        socket.scope["state"][RECEIVE_AT_ONCE] = self._take_unless_in_debt
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                self._take(message.get("text") or message.get("bytes") or "")
                if (debt := self._debt()) > 0:
                    await asyncio.sleep(debt)
        finally:
            del socket.scope["state"][RECEIVE_AT_ONCE]

    def _take_unless_in_debt(self, text: Text) -> bool:
        if may_take := self._debt() <= 0:
            self._take(text)
        return may_take

    def _debt(self) -> float:
        return self._paid_until - self._now() - BURST / MESSAGES_A_SECOND

    def _take(self, text: Text) -> None:
        self._paid_until = max(self._paid_until, self._now()) + 1 / MESSAGES_A_SECOND
        try:
            command = COMMANDS.validate_json(text)
        except ValidationError as error:
            self._viewer.refuse(_id_in(text), malformed(error))
            return
        match command.type:
            case "ping":
                self._viewer.confirm(command)
            case "configure" if command.options.public and not self._hall_is_open:
                self._viewer.refuse(command.id, ChaguanError(Refusal.NOT_OPEN))
            case _:
                self._connection.submit(command)


def _id_in(malformed_command: Text) -> int | None:
    try:
        return Request.model_validate_json(malformed_command, extra="ignore").id
    except ValidationError:
        return None


def _checked(table_id: str) -> str:
    if not is_key(table_id):
        raise ChaguanError(Refusal.NO_SUCH_TABLE)
    return table_id


@router.get("/tables/{id}/results")
async def results(
    id: Key,
    hall: TheHall,
    session: CallerIfAny,
    before: Annotated[int, Query(ge=1, le=MAX_HANDS + 1)] = MAX_HANDS + 1,
) -> list[HandResult]:
    """The match's 64 hands before the one of this number, oldest first."""
    if not await hall.database.read(queries.exists, id):
        raise ChaguanError(Refusal.NO_SUCH_TABLE)
    user_id = session.user.id if session else ""
    await hall.circles.require_access_to_table(id, user_id)
    await hall.database.read(queries.require_open_results, id, user_id)
    stored = await hall.database.read(queries.results_before, id, before)
    return [HandResult.from_stored(result) for result in stored]


@router.post("/tables/{id}/leave", status_code=204)
async def leave(id: Key, hall: TheHall, session: Caller) -> None:
    """Leaving again changes nothing, even if the table closed behind its last player."""
    await hall.table_commands.send_if_open(id, session.person, commands.Leave())
