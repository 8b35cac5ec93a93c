"""The socket of every page that is not at a table."""

import asyncio

from fastapi import APIRouter, WebSocket

from chaguan.core.errors import ChaguanError
from chaguan.hall.attendance import Visit
from chaguan.hall.hall import Hall
from chaguan.hall.protocol.frames import FINAL, RECONNECT
from chaguan.hall.refusals import Refusal
from chaguan.hall.routes.context import TheHall, session_of
from chaguan.hall.web.outbox import Outbox
from chaguan.hall.web.websocket import SEND_AT_ONCE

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


async def _visit(socket: WebSocket, hall: Hall, outbox: Outbox) -> None:
    try:
        visit = Visit(hall.attendance, (await session_of(socket)).person.id, outbox)
    except ChaguanError as error:
        outbox.close(FINAL if error.reason is Refusal.NO_SESSION else RECONNECT)
        return
    try:
        visit.listen()
        await socket.receive()  # a page has nothing to say here, so anything ends the visit
    finally:
        visit.end()
        outbox.close(RECONNECT)
