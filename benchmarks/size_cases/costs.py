"""What one case cost."""

from typing import NamedTuple


class Cost(NamedTuple):
    name: str
    size: str
    seconds: float  # of the hall, the command or the call
    page_seconds: float | None = None  # of the browser's main thread
    received: int | None = None  # bytes, from the API and its sockets
