"""A client's WebSocket, as the features see it."""

from typing import Protocol

RECONNECT = 1012
"""The close code that asks a client to connect again. So does any other but `FINAL`."""

FINAL = 4000
"""The close code that follows a `closed` frame."""

Text = str | bytes
"""A frame. Those of every move stay in UTF-8, as their encoder wrote them."""


class ClientSocket(Protocol):
    """The way back to a client. Neither method waits, so no client can slow a table."""

    def send(self, text: Text) -> None: ...

    def close(self, code: int) -> None: ...
