"""Sending a command to a table in a person's name, with no socket, wherever the table is."""

import asyncio
from contextlib import suppress
from typing import Annotated

from pydantic import Field, TypeAdapter

from chaguan.core.errors import ChaguanError, Reason
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.sockets import Text
from chaguan.hall.store.database import Database
from chaguan.hall.table import queries
from chaguan.hall.table.messages.commands import Leave
from chaguan.hall.table.messages.frames import Frame, Refused
from chaguan.hall.table.messages.internal import ClipAudio, PassSeat, Recheck, TableCommand
from chaguan.hall.table.models import Person
from chaguan.hall.table.service.registry import TableRegistry
from chaguan.hall.table.service.viewer import Viewer

_ATTEMPTS = 3
_REPLY_SECONDS = 3

Reply = Frame | ClipAudio
_REPLIES: TypeAdapter[Reply] = TypeAdapter(Annotated[Reply, Field(discriminator="type")])


class _Reply:
    """A `ClientSocket` that takes one frame; ``None`` if it is closed first."""

    def __init__(self) -> None:
        self.frame: asyncio.Future[Reply | None] = asyncio.get_running_loop().create_future()

    def send(self, text: Text) -> None:
        if not self.frame.done():
            self.frame.set_result(_REPLIES.validate_json(text))

    def close(self, code: int) -> None:
        if not self.frame.done():
            self.frame.set_result(None)


class TableCommands:
    def __init__(self, registry: TableRegistry, database: Database) -> None:
        self._registry = registry
        self._database = database

    async def send(self, table_id: str, person: Person, command: TableCommand) -> Reply:
        """Returns once the command is committed, or raises the table's refusal."""
        for _ in range(_ATTEMPTS):
            reply, frame = _Reply(), None
            connection = await self._registry.connect(table_id, Viewer(person, "command", reply))
            try:
                connection.submit(command.model_copy(update={"id": 0}))
                with suppress(TimeoutError):
                    async with asyncio.timeout(_REPLY_SECONDS):
                        frame = await reply.frame
            finally:
                connection.disconnect()
            if isinstance(frame, Refused):
                reason = next(each for each in Reason.known() if each.code == frame.problem.code)
                raise ChaguanError(reason, **frame.problem.arguments)
            if frame:
                return frame
        raise ChaguanError(Refusal.UNAVAILABLE)

    async def send_if_open(self, table_id: str, person: Person, command: TableCommand) -> None:
        try:
            await self.send(table_id, person, command)
        except ChaguanError as error:
            if error.reason is not Refusal.NO_SUCH_TABLE:
                raise

    async def send_to_own_tables(self, person: Person, *commands: TableCommand) -> None:
        """A table that cannot be reached just now hears of a change at the next connection."""
        self._registry.presence.notify(person.id)
        if any(isinstance(command, Recheck) and command.reconnect for command in commands):
            self._registry.presence.recheck(person.id)
        for table_id in await self._database.read(queries.naming, person.id):
            with suppress(ChaguanError):
                for command in commands:
                    await self.send(table_id, person, command)

    async def pass_seats(self, guest: Person, account: Person) -> None:
        """Give an account a guest's seats, rooms and results. If this fails, it can be repeated."""
        self._registry.presence.recheck(guest.id)
        self._registry.presence.notify(guest.id)
        for table_id in await self._database.read(queries.naming, guest.id):
            await self.send_if_open(table_id, guest, PassSeat(to=account))

    async def close_abandoned(self, abandoned: queries.Abandonment) -> int:
        """Where somebody has left, so do the rest: staying away must not void a losing hand."""
        for table_id, user in await self._database.read(queries.left_and_abandoned, abandoned):
            with suppress(ChaguanError):
                await self.send(table_id, Person(id=user, name=""), Leave())
        circles = await self._database.write(queries.close_abandoned, abandoned)
        for circle in set(filter(None, circles)):
            self._registry.presence.notify(circle)
        return len(circles)
