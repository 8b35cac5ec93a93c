"""What follows a change to a circle: at its tables, and on its open pages."""

from contextlib import suppress

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles import queries, standing
from chaguan.hall.common.errors import Refusal
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.store.database import Database
from chaguan.hall.table.messages import commands
from chaguan.hall.table.models import Person
from chaguan.hall.table.service.table_commands import TableCommands

_SEAT_ATTEMPTS = 10
_TAKEN_MEANWHILE = (Refusal.TABLE_FULL, Refusal.NO_SUCH_TABLE)


class Circles:
    def __init__(
        self, database: Database, presence: HallPresence, table_commands: TableCommands
    ) -> None:
        self._database = database
        self._presence = presence
        self._commands = table_commands

    def changed(self, circle_id: str) -> None:
        """Call this after a commit, and the circle's open pages follow, on every node."""
        self._presence.notify(circle_id)

    async def require_access_to_table(self, table_id: str, user_id: str) -> str | None:
        return await self._database.read(queries.require_access_to_table, table_id, user_id)

    async def seat(self, circle_id: str, person: Person, game: str) -> str:
        for _ in range(_SEAT_ATTEMPTS):
            table_id = await self._database.write(standing.find_or_open, circle_id, person, game)
            try:
                await self._commands.send(table_id, person, commands.Sit())
            except ChaguanError as error:
                if error.reason not in _TAKEN_MEANWHILE:
                    raise
            else:
                self.changed(circle_id)
                return table_id
        raise ChaguanError(Refusal.UNAVAILABLE)

    async def shut_out(self, circle_id: str, user_id: str) -> None:
        """Take the seats and sockets of one who is no longer a member."""
        self._presence.recheck(user_id)
        self.changed(circle_id)
        for table_id, users in (await self._database.read(standing.seated, circle_id)).items():
            if user_id in users:
                with suppress(ChaguanError):  # a table out of reach sees them as absent
                    person = Person(id=user_id, name="")
                    await self._commands.send(table_id, person, commands.Leave())
