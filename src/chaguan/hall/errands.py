"""Bringing one command to a table in a person's name, with no socket, wherever the table is."""

import asyncio
from contextlib import suppress

from chaguan.core.errors import ChaguanError, Reason
from chaguan.hall.host import Host
from chaguan.hall.protocol.frames import FRAMES, Frame, Refused
from chaguan.hall.refusals import Refusal
from chaguan.hall.table.state import Person
from chaguan.hall.table.viewer import Order, Viewer

_ATTEMPTS = 3
_PATIENCE_SECONDS = 3


class _Reply:
    """A line that takes one frame; ``None`` if it is closed first."""

    def __init__(self) -> None:
        self.frame: asyncio.Future[Frame | None] = asyncio.get_running_loop().create_future()

    def send(self, text: str) -> None:
        if not self.frame.done():
            self.frame.set_result(FRAMES.validate_json(text))

    def close(self, code: int) -> None:
        if not self.frame.done():
            self.frame.set_result(None)


async def run_errand(host: Host, table_id: str, person: Person, order: Order) -> None:
    """Returns once the command is committed, or raises the table's refusal."""
    for _ in range(_ATTEMPTS):
        reply, frame = _Reply(), None
        connection = await host.connect(table_id, Viewer(person, "errand", reply))
        try:
            connection.tell(order.model_copy(update={"id": 0}))
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    frame = await reply.frame
        finally:
            connection.hang_up()
        if isinstance(frame, Refused):
            reason = next(each for each in Reason.known() if each.code == frame.problem.code)
            raise ChaguanError(reason, **frame.problem.arguments)
        if frame:
            return
    raise ChaguanError(Refusal.UNAVAILABLE)
