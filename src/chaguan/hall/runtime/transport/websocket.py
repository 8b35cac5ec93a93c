"""uvicorn's WebSocket, made cheaper for each frame that a busy hall sends or receives."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from chaguan.hall.api.outbox import MAX_BACKLOG, RECEIVE_AT_ONCE, SEND_AT_ONCE

MAX_SIDE_FRAMES = 500  # pings, pongs and fragments, in each period
_PERIOD_SECONDS = 10


class LeanSocket(WebSocketsSansIOProtocol):
    _heard_at = 0.0
    _period_ends = 0.0
    _side_frames = 0
    _will_write = False

    async def run_asgi(self) -> None:
        self.scope["state"][SEND_AT_ONCE] = self.send_at_once
        try:
            await super().run_asgi()
        finally:
            del self.scope["state"][SEND_AT_ONCE]

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would take 4 kB for as long as the socket."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()

    def send_at_once(self, text: bytes) -> bool:
        """Send without waking a task, unless the client is behind or gone."""
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if not (is_open and self.writable.is_set()):
            return False
        self.conn.send_text(text)
        # Writes cost less together, after all the tables of one commit have made their frames.
        if not self._will_write:
            self._will_write = True
            self.loop.call_soon(self._write_frames)
        return True

    def _write_frames(self) -> None:
        self._will_write = False
        if (data := b"".join(self.conn.data_to_send())) and not self.transport.is_closing():
            self.transport.write(data)

    def send_receive_event_to_app(self) -> None:
        """The usual message wakes no task, unless others are waiting before it."""
        self._heard_at = self.loop.time()
        receive, message = self.scope["state"].get(RECEIVE_AT_ONCE), b"".join(self.frames)
        is_next = not (self.read_paused or self.close_sent)
        if receive and is_next and message.isascii() and receive(message):  # uvicorn checks UTF-8
            self.frames = []
        else:
            super().send_receive_event_to_app()

    def handle_ping(self) -> None:
        if self._admit_side_frame():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._admit_side_frame():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._admit_side_frame():
            super().handle_cont(event)

    def _admit_side_frame(self) -> bool:
        """These never reach the app, which therefore cannot slow them as it does messages."""
        if (now := self.loop.time()) > self._period_ends:
            self._period_ends, self._side_frames = now + _PERIOD_SECONDS, 0
        self._side_frames += 1
        unread = self.transport.get_write_buffer_size()
        if self._side_frames > MAX_SIDE_FRAMES or unread > MAX_BACKLOG:
            self.transport.abort()
        return not self.transport.is_closing()

    def send_keepalive_ping(self) -> None:
        """A message proves a client alive as well as a pong does."""
        due_at = self._heard_at + (self.ping_interval or 0)
        if due_at > self.loop.time():
            self.ping_timer = self.loop.call_at(due_at, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def shutdown(self) -> None:
        """uvicorn raises for a client that has just left, and then stops none of the rest."""
        if not self.transport.is_closing():
            super().shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser refers back to its connection, which would last until a full collection.
        self.conn.parser.close()
