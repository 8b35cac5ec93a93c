"""What each kind of one-use link does for its opener."""

from sqlalchemy import Connection

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import queries as accounts
from chaguan.hall.accounts.queries import User
from chaguan.hall.accounts.service import Session, person_of
from chaguan.hall.circles import queries as circles
from chaguan.hall.circles import standing
from chaguan.hall.circles.service import Circles
from chaguan.hall.common.keys import hash_of, new_token
from chaguan.hall.door import queries as door
from chaguan.hall.door.errors import DoorRefusal
from chaguan.hall.points import ledger
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.recovery import links, places
from chaguan.hall.recovery.errors import RecoveryRefusal
from chaguan.hall.recovery.messages import LinkPreview
from chaguan.hall.recovery.models import Grant
from chaguan.hall.store.database import Database
from chaguan.hall.table import queries as tables
from chaguan.hall.table.messages.internal import PassSeat, Recheck
from chaguan.hall.table.models import Person
from chaguan.hall.table.service.table_commands import TableCommands


class Recovery:
    def __init__(
        self,
        database: Database,
        presence: HallPresence,
        table_commands: TableCommands,
        circles: Circles,
    ) -> None:
        self._database = database
        self._presence = presence
        self._commands = table_commands
        self._circles = circles

    async def preview(self, token: str) -> LinkPreview:
        return await self._database.read(_preview, token)

    async def use(self, token: str, opener: Session, request_id: str) -> tuple[str, str]:
        """The page to go to, and the token of the session that the opener then has."""
        repeated = await self._database.read(links.spent_by, token, request_id)
        match repeated or await self._database.read(links.unused, token):
            case Grant(kind="host"):
                if not repeated:
                    await self._database.write(_make_host, token, request_id, opener.user.id)
                return "/host", opener.token
            case Grant(user_id=str(user_id), circle_id=str(circle_id)):
                if user_id != opener.user.id:
                    if not repeated:
                        await self._pass_place(token, request_id, circle_id, user_id, opener)
                    await self._pass_seats(circle_id, user_id, opener.user)
                elif not repeated:  # they were not locked out after all
                    await self._database.write(links.spend, token, request_id)
                return f"/c/{circle_id}", opener.token
        # The opener's own user is not merged in, or a stranger's link could carry off all it has.
        session_token = await self._database.write(_sign_in, token, request_id)
        await self._commands.send_to_own_tables(opener.person, Recheck(reconnect=True))
        return "/", session_token

    async def _pass_place(
        self, token: str, request_id: str, circle_id: str, old_id: str, opener: Session
    ) -> None:
        if opener.user.access == "banned":
            raise ChaguanError(DoorRefusal.BANNED)
        if old_id in self._presence:  # the owner holds the link too, and must not take their cards
            raise ChaguanError(RecoveryRefusal.STILL_HERE)

        def write(connection: Connection) -> None:
            links.spend(connection, token, request_id)
            places.pass_by_link(connection, circle_id, old_id, opener.user.id)

        await self._database.write(write)

    async def _pass_seats(self, circle_id: str, old_id: str, opener: User) -> None:
        if await self._database.read(circles.role_of, circle_id, old_id):
            return  # a late repeat: the old user has joined again, and what they have is their own
        renamed = await self._database.read(accounts.by_id, opener.id)
        person = person_of(renamed or opener)
        own = await self._database.read(tables.naming, old_id)
        for table_id in await self._database.read(standing.seated, circle_id):
            if table_id in own:
                old = Person(id=old_id, name="")
                await self._commands.send_if_open(table_id, old, PassSeat(to=person))
        # A hand may have been settled while the seat was still the old user's.
        await self._database.write(ledger.transfer_in_circle, old_id, opener.id, circle_id)
        self._presence.recheck(old_id)
        self._circles.changed(circle_id)


def _preview(connection: Connection, token: str) -> LinkPreview:
    grant = links.unused(connection, token)
    user = accounts.by_id(connection, grant.user_id) if grant.user_id else None
    circle = circles.by_id(connection, grant.circle_id) if grant.circle_id else None
    return LinkPreview(
        kind=grant.kind,
        name=user.nickname if user else None,
        circle=circle.name if circle else None,
    )


def _make_host(connection: Connection, token: str, request_id: str, user_id: str) -> None:
    links.spend(connection, token, request_id)
    door.make_host(connection, user_id)


def _sign_in(connection: Connection, token: str, request_id: str) -> str:
    grant = links.spent_by(connection, token, request_id) or links.spend(
        connection, token, request_id
    )
    assert grant.user_id
    accounts.add_session(connection, grant.user_id, hash_of(session_token := new_token()))
    return session_token
