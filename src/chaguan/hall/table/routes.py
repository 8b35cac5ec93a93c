"""A table's socket, which takes commands and sends frames, and its two HTTP routes."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket
from pydantic import ValidationError

from chaguan.core.errors import ChaguanError
from chaguan.core.match import MAX_HANDS
from chaguan.hall.api.dependencies import Address, Caller, CallerIfAny, TheHall, session_of
from chaguan.hall.api.outbox import SEND_AT_ONCE, Outbox
from chaguan.hall.api.problems import malformed
from chaguan.hall.common import metrics
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import is_key
from chaguan.hall.common.messages import Key, Problem
from chaguan.hall.common.sockets import FINAL, RECONNECT
from chaguan.hall.table import queries
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.commands import COMMANDS, Ping, Request
from chaguan.hall.table.messages.frames import Closed, HandResult, Refused
from chaguan.hall.table.service.viewer import Connection, Viewer

MESSAGES_A_SECOND = 50
BURST = 500

_TRANSIENT = (Refusal.STORAGE, Refusal.UNAVAILABLE)

router = APIRouter(prefix="/api", tags=["tables"])


@router.websocket("/tables/{id}/socket")
async def table_socket(
    socket: WebSocket,
    id: str,
    hall: TheHall,
    address: Address,
    watch: bool = False,
    aids: bool = False,
) -> None:
    await socket.accept()
    outbox = Outbox(socket.scope["state"][SEND_AT_ONCE])
    listening = asyncio.create_task(_serve(socket, hall, address, id, watch, aids, outbox))
    with metrics.SOCKETS.track_inprogress():
        try:
            await outbox.deliver(socket)
        finally:
            listening.cancel()


async def _serve(
    socket: WebSocket,
    hall: TheHall,
    address: str,
    table_id: str,
    watch: bool,
    aids: bool,
    outbox: Outbox,
) -> None:
    connection = None
    try:
        person = (await session_of(socket)).person
        viewer = Viewer(person, "watch" if watch else "play", outbox, follows_aids=aids)
        in_circle = await hall.circles.require_access_to_table(_checked(table_id), person.id)
        connection = await hall.tables.connect_page(table_id, viewer, address)
        if in_circle:  # a removal in between found no socket to close
            await hall.circles.require_access_to_table(table_id, person.id)
        await _listen(socket, viewer, connection, hall.settings.door == "open")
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


async def _listen(socket: WebSocket, viewer: Viewer, connection: Connection, is_open: bool) -> None:
    """A client that sends too fast is read more slowly, so it can crowd out nobody."""
    now, paid_until = asyncio.get_running_loop().time, 0.0
    while (message := await socket.receive())["type"] == "websocket.receive":
        text = message.get("text") or message.get("bytes") or ""
        try:
            command = COMMANDS.validate_json(text)
        except ValidationError as error:
            viewer.refuse(_id_in(text), malformed(error))
        else:
            if isinstance(command, Ping):
                viewer.confirm(command)
            elif not is_open and isinstance(command, commands.Configure) and command.options.public:
                viewer.refuse(command.id, ChaguanError(Refusal.NOT_OPEN))
            else:
                connection.submit(command)
        paid_until = max(paid_until, now()) + 1 / MESSAGES_A_SECOND
        if (debt := paid_until - now() - BURST / MESSAGES_A_SECOND) > 0:
            await asyncio.sleep(debt)


def _id_in(malformed_command: str | bytes) -> int | None:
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
    await hall.database.read(queries.node_of, id)
    user_id = session.user.id if session else ""
    await hall.circles.require_access_to_table(id, user_id)
    await hall.database.read(queries.require_open_results, id, user_id)
    stored = await hall.database.read(queries.results_before, id, before)
    return [HandResult.from_stored(result) for result in stored]


@router.post("/tables/{id}/leave", status_code=204)
async def leave(id: Key, hall: TheHall, session: Caller) -> None:
    """Leaving again changes nothing, even if the table closed behind its last player."""
    await hall.table_commands.send_if_open(id, session.person, commands.Leave())
