"""uvicorn's HTTP, with the one limit that it has no setting for: how long a request may take."""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

REQUEST_SECONDS: float = 30


class TimedHttp(H11Protocol):
    """Of uvicorn's two parsers, only h11 can limit the size of the headers."""

    _arrival: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_request()

    def on_response_complete(self) -> None:
        self._expect_request()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._stop_expecting()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)

    def _expect_request(self) -> None:
        self._stop_expecting()
        if not self.transport.is_closing():
            self._arrival = self.loop.call_later(REQUEST_SECONDS, self._close_unless_arrived)

    def _stop_expecting(self) -> None:
        if self._arrival:
            self._arrival.cancel()
            self._arrival = None

    def _close_unless_arrived(self) -> None:
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
            self.transport.close()
