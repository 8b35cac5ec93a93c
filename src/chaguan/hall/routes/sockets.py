"""A table's socket: commands in, frames out."""

import asyncio

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter, ValidationError

from chaguan.core.errors import ChaguanError
from chaguan.hall import metrics
from chaguan.hall.hall import Hall
from chaguan.hall.protocol.commands import COMMANDS, Ping, Request
from chaguan.hall.protocol.common import Key, Problem
from chaguan.hall.protocol.frames import FINAL, RECONNECT, Closed, Refused
from chaguan.hall.refusals import Refusal
from chaguan.hall.routes.context import TheHall, session_of
from chaguan.hall.table.viewer import Connection, Viewer
from chaguan.hall.web.outbox import Outbox
from chaguan.hall.web.problems import malformed
from chaguan.hall.web.websocket import SEND_AT_ONCE

MESSAGES_A_SECOND = 50
BURST = 500

_KEYS: TypeAdapter[str] = TypeAdapter(Key)
_PASSING = (Refusal.STORAGE, Refusal.UNAVAILABLE)

router = APIRouter()


@router.websocket("/api/tables/{id}/socket")
async def table_socket(socket: WebSocket, id: str, hall: TheHall, watch: bool = False) -> None:
    await socket.accept()
    outbox = Outbox(socket.scope["state"][SEND_AT_ONCE])
    listening = asyncio.create_task(_serve(socket, hall, id, watch, outbox))
    with metrics.SOCKETS.track_inprogress():
        try:
            await outbox.deliver(socket)
        finally:
            listening.cancel()


async def _serve(socket: WebSocket, hall: Hall, table_id: str, watch: bool, outbox: Outbox) -> None:
    connection = None
    try:
        viewer = Viewer((await session_of(socket)).person, "watch" if watch else "play", outbox)
        connection = await hall.host.connect(_checked(table_id), viewer)
        await _listen(socket, viewer, connection)
    except ChaguanError as error:
        if error.reason in _PASSING:
            outbox.send(Refused(id=None, problem=Problem.of(error)).model_dump_json())
        else:
            outbox.send(Closed(problem=Problem.of(error)).model_dump_json())
            outbox.close(FINAL)
    finally:
        outbox.close(RECONNECT)
        if connection:
            connection.hang_up()


async def _listen(socket: WebSocket, viewer: Viewer, connection: Connection) -> None:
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
            else:
                connection.tell(command)
        paid_until = max(paid_until, now()) + 1 / MESSAGES_A_SECOND
        if (debt := paid_until - now() - BURST / MESSAGES_A_SECOND) > 0:
            await asyncio.sleep(debt)


def _id_in(malformed_command: str | bytes) -> int | None:
    try:
        return Request.model_validate_json(malformed_command, extra="ignore").id
    except ValidationError:
        return None


def _checked(table_id: str) -> str:
    try:
        return _KEYS.validate_python(table_id)
    except ValidationError:
        raise ChaguanError(Refusal.NO_SUCH_TABLE) from None
