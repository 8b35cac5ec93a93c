"""The socket of every page that is not at a table."""

from fastapi import APIRouter, WebSocket

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import TheHall, session_of
from chaguan.hall.api.outbox import Outbox, serve
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.sockets import FINAL, RECONNECT
from chaguan.hall.presence.service import Visit

router = APIRouter()


@router.websocket("/api/me/socket")
async def own_socket(socket: WebSocket, hall: TheHall) -> None:
    await serve(socket, lambda outbox: _visit(socket, hall, outbox))


async def _visit(socket: WebSocket, hall: TheHall, outbox: Outbox) -> None:
    try:
        visit = Visit(hall.presence, (await session_of(socket)).person.id, outbox)
    except ChaguanError as error:
        outbox.close(FINAL if error.reason is Refusal.NO_SESSION else RECONNECT)
        return
    try:
        visit.listen()
        await socket.receive()  # a page has nothing to say here, so anything ends the visit
    finally:
        visit.end()
        outbox.close(RECONNECT)
