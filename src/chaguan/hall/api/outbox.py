"""Frames on their way to one socket. A table only ever adds to this, and never waits for it."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from chaguan.hall.common import metrics
from chaguan.hall.common.sockets import RECONNECT, Text

MAX_BACKLOG = 512 * 1024  # bytes, beyond what the network has taken


class Outbox:
    __slots__ = ("_backlog", "_code", "_frames", "_send_at_once", "_timeout", "_waiter")

    def __init__(self, send_at_once: Callable[[bytes], bool]) -> None:
        self._send_at_once = send_at_once
        self._frames: deque[bytes] = deque()
        self._backlog = 0
        self._code: int | None = None
        self._waiter: asyncio.Future[None] | None = None
        self._timeout: asyncio.Timeout | None = None

    def send(self, text: Text) -> None:
        frame = text.encode() if isinstance(text, str) else text
        if self._code is not None or (not self._frames and self._send_at_once(frame)):
            return
        self._frames.append(frame)
        self._backlog += len(frame)
        if self._backlog > MAX_BACKLOG and self._timeout:
            metrics.SLOW_CLIENTS.inc()
            self._code = RECONNECT
            self._timeout.reschedule(0)
        self._wake()

    def close(self, code: int) -> None:
        if self._code is None:
            self._code = code
            self._wake()

    async def deliver(self, socket: WebSocket) -> None:
        """Until this is closed, the socket is, or the client has stopped reading."""
        # Starlette and uvicorn raise RuntimeError for a send after a close.
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            try:
                async with asyncio.timeout(None) as self._timeout:
                    await socket.close(await self._send_until_closed(socket))
            finally:
                self._code, self._timeout = RECONNECT, None
                self._frames.clear()

    async def _send_until_closed(self, socket: WebSocket) -> int:
        while True:
            while self._frames:
                # It stays in the queue until it is sent, so that no later frame overtakes it.
                await socket.send_text(self._frames[0].decode())
                self._backlog -= len(self._frames.popleft())
            if self._code is not None:
                return self._code
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


SEND_AT_ONCE = "chaguan.send_at_once"
"""The key, in a socket's scope, of its `LeanSocket.send_at_once`."""
RECEIVE_AT_ONCE = "chaguan.receive_at_once"
"""Under this key a route may put a function that takes a message, or says that it must wait."""


async def serve(socket: WebSocket, fill: Callable[[Outbox], Coroutine[None, None, None]]) -> None:
    """Accept a socket, and send it what `fill` puts in its outbox until either is closed."""
    await socket.accept()
    outbox = Outbox(socket.scope["state"][SEND_AT_ONCE])
    filling = asyncio.create_task(fill(outbox))
    try:
        await outbox.deliver(socket)
    finally:
        filling.cancel()
