"""A circle's tables and open pages: seating, calling, and following each change."""

from contextlib import suppress

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles import queries, standing
from chaguan.hall.circles.feed import CircleFeed
from chaguan.hall.circles.messages import SeatRequest
from chaguan.hall.circles.models import MEMBERS, StoredCircle
from chaguan.hall.common.errors import Refusal
from chaguan.hall.presence.feed import Feeds
from chaguan.hall.presence.messages import CircleCall
from chaguan.hall.store.database import Database
from chaguan.hall.store.shared_reads import SharedReads
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.internal import FollowRules, TableCommand
from chaguan.hall.table.models import Person
from chaguan.hall.table.rows import StoredSummary
from chaguan.hall.table.service.registry import TableRegistry
from chaguan.hall.table.service.table_commands import TableCommands

_SEAT_ATTEMPTS = 20  # each one that is lost has seated others
_TAKEN_MEANWHILE = (Refusal.TABLE_FULL, Refusal.NO_SUCH_TABLE)


class Circles:
    def __init__(
        self, registry: TableRegistry, table_commands: TableCommands, database: Database
    ) -> None:
        self._registry = registry
        self._presence = registry.presence
        self._commands = table_commands
        self._database = database
        self._roles = SharedReads(database, queries.roles_at_tables)
        self.feeds = Feeds(lambda circle_id: CircleFeed(circle_id, database, self._presence))

    def changed(self, circle_id: str) -> None:
        """Call this after a commit, and the circle's open pages follow, on every node."""
        self._presence.notify(circle_id)

    async def require_access_to_table(self, table_id: str, user_id: str) -> bool:
        """A circle's table is for its members only. Returns whether it is a circle's."""
        roles = await self._roles.find((table_id, user_id))
        for role in roles.values():
            queries.require_role(role)
        return bool(roles)

    async def seat(self, circle_id: str, person: Person, request: SeatRequest, address: str) -> str:
        """Sitting down gives up the person's seats at the circle's tables that are not playing."""
        table_id = await self._sit(circle_id, person, request, address)
        self.changed(circle_id)
        for table, users in await self._database.look_up(standing.with_users, circle_id):
            if table.id != table_id and person.id in users and not table.under_way:
                await self._send_if_reachable(table.id, person, commands.Leave())
        return table_id

    async def table_short_of_players(
        self, circle_id: str, table_id: str, user_id: str
    ) -> StoredSummary:
        for table, users in await self._database.look_up(standing.with_users, circle_id):
            if table.id == table_id and user_id in users:
                if None not in table.seats:
                    raise ChaguanError(Refusal.TABLE_FULL)
                return table
        raise ChaguanError(Refusal.NOT_SEATED)

    async def call(self, circle: StoredCircle, table: StoredSummary, caller: Person) -> int:
        """Tell the members who are in the hall, and neither at this table nor in a match here."""
        tables = await self._database.look_up(standing.with_users, circle.id)
        busy = {
            user
            for each, users in tables
            if each.under_way or each.id == table.id
            for user in users
        }
        called = [
            person.id
            for person in await self._database.read(queries.people, circle.id)
            if person.role in MEMBERS and person.id in self._presence and person.id not in busy
        ]
        frame = CircleCall(
            circle=circle.id,
            circle_name=circle.name,
            table=table.id,
            game=table.options.game,
            caller=caller.name,
            missing=table.seats.count(None),
        ).model_dump_json()
        for user_id in called:
            self._presence.tell(user_id, frame)
        return len(called)

    async def apply_rules(self, circle: StoredCircle, by: Person) -> None:
        """Tables that have not started take the circle's options."""
        saved = {options.game: options for options in circle.games}
        for table, _ in await self._database.look_up(standing.with_users, circle.id):
            options = saved.get(table.options.game, table.options)
            if table.phase == "waiting" and options != table.options:
                await self._send_if_reachable(table.id, by, FollowRules(options=options))

    async def shut_out(self, circle_id: str, user_id: str) -> None:
        """Take the seats and sockets of one who is no longer a member."""
        self._presence.recheck(user_id)
        self.changed(circle_id)
        person = Person(id=user_id, name="")
        for table, users in await self._database.look_up(standing.with_users, circle_id):
            if user_id in users:
                await self._send_if_reachable(table.id, person, commands.Leave())

    async def _sit(self, circle_id: str, person: Person, request: SeatRequest, address: str) -> str:
        may_open = False  # so that a full hall refuses only those who need a new table
        for _ in range(_SEAT_ATTEMPTS):
            table_id = await self._database.write(
                standing.find_or_open, circle_id, person, request.game, request.table, may_open
            )
            if table_id is None:
                self._registry.require_room(address)
                may_open = True
                continue
            try:
                await self._commands.send(table_id, person, commands.Sit())
            except ChaguanError as error:
                if error.reason not in _TAKEN_MEANWHILE:
                    raise
            else:
                return table_id
        raise ChaguanError(Refusal.UNAVAILABLE)

    async def _send_if_reachable(
        self, table_id: str, person: Person, command: TableCommand
    ) -> None:
        with suppress(ChaguanError):
            await self._commands.send(table_id, person, command)
