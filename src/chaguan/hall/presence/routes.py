"""The socket of every page that is not at a table."""

import asyncio

from fastapi import APIRouter, WebSocket

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import TheHall, session_of
from chaguan.hall.api.outbox import SEND_AT_ONCE, Outbox
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.sockets import FINAL, RECONNECT
from chaguan.hall.presence.service import Visit

router = APIRouter()


@router.websocket("/api/me/socket")
async def own_socket(socket: WebSocket, hall: TheHall) -> None:
    await socket.accept()
    outbox = Outbox(socket.scope["state"][SEND_AT_ONCE])
    visiting = asyncio.create_task(_visit(socket, hall, outbox))
    try:
        await outbox.deliver(socket)
    finally:
        visiting.cancel()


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
