"""The host's routes. Only a host link makes a host: no network address does."""

from asyncio import to_thread
from typing import Annotated

from fastapi import APIRouter, Depends, Query

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import queries as accounts
from chaguan.hall.accounts.service import person_of
from chaguan.hall.admin import disk, queries
from chaguan.hall.admin.messages import AccessChange, Disk, HostedCircle, HostedPerson, HostedTable
from chaguan.hall.api.dependencies import Caller, SharedOrigin, TheHall
from chaguan.hall.circles import members
from chaguan.hall.common.messages import Key
from chaguan.hall.door.errors import DoorRefusal
from chaguan.hall.faces import queries as faces
from chaguan.hall.recovery import links
from chaguan.hall.recovery.messages import OneUseLink
from chaguan.hall.recovery.models import Grant
from chaguan.hall.table import queries as tables
from chaguan.hall.table.messages.commands import Leave
from chaguan.hall.table.messages.internal import Close, Recheck
from chaguan.hall.voices import queries as voices

Offset = Annotated[int, Query(ge=0, lt=2**31, description=f"A page has {queries.PAGE}.")]
PartOfName = Annotated[str, Query(max_length=64, pattern=r"^[^\x00]*$")]


async def _require_host(session: Caller) -> None:
    if not session.user.host:
        raise ChaguanError(DoorRefusal.NOT_HOST)


router = APIRouter(prefix="/api/host", tags=["host"], dependencies=[Depends(_require_host)])


@router.get("/people")
async def list_people(
    hall: TheHall, name: PartOfName = "", offset: Offset = 0
) -> list[HostedPerson]:
    return await hall.database.read(queries.people, name.strip(), offset, hall.presence)


@router.put("/people/{user_id}", status_code=204)
async def set_access(user_id: Key, change: AccessChange, hall: TheHall, host: Caller) -> None:
    """Put someone out at once, or undo that. They keep their hands and stay a member."""
    if user_id == host.user.id:
        raise ChaguanError(DoorRefusal.OWN_ACCESS)
    for circle_id in await hall.database.write(members.set_access, user_id, change.access):
        hall.circles.changed(circle_id)
    if change.access != "inside" and (user := await hall.database.read(accounts.by_id, user_id)):
        await hall.table_commands.send_to_own_tables(
            person_of(user), Recheck(reconnect=True), Leave()
        )
        hall.presence.recheck(user_id)  # for a socket that had just passed the door


@router.delete("/people/{user_id}/photo", status_code=204)
async def remove_photo(user_id: Key, hall: TheHall) -> None:
    await hall.database.write(faces.remove_photo, user_id)
    await _tell_tables(hall, user_id)


@router.delete("/people/{user_id}/voice", status_code=204)
async def remove_voice(user_id: Key, hall: TheHall) -> None:
    await hall.database.write(voices.remove_all, user_id)
    await _tell_tables(hall, user_id)


async def _tell_tables(hall: TheHall, user_id: str) -> None:
    if user := await hall.database.read(accounts.by_id, user_id):
        await hall.table_commands.send_to_own_tables(person_of(user), Recheck())


@router.post("/people/{user_id}/link")
async def account_link(
    user_id: Key, hall: TheHall, host: Caller, origin: SharedOrigin
) -> OneUseLink:
    """A link that signs its opener in as this person, with all that they have."""
    user = await hall.database.read(accounts.by_id, user_id)
    if user is None or user.access != "inside":
        raise ChaguanError(DoorRefusal.NO_SUCH_PERSON)
    grant = Grant("account", user_id, made_by=host.token_hash)
    return OneUseLink.of(grant.kind, origin, await hall.database.write(links.make, grant))


@router.get("/circles")
async def list_circles(hall: TheHall, offset: Offset = 0) -> list[HostedCircle]:
    return await hall.database.read(queries.all_circles, offset)


@router.get("/tables")
async def list_tables(hall: TheHall, offset: Offset = 0) -> list[HostedTable]:
    return await hall.database.read(queries.all_tables, offset)


@router.delete("/tables/{id}", status_code=204)
async def close_table(id: Key, hall: TheHall, host: Caller) -> None:
    """Its finished hands stay, and one in play counts for nothing."""
    circle_id = await hall.database.read(tables.circle_of, id)
    await hall.table_commands.send_if_open(id, host.person, Close())
    if circle_id:
        hall.circles.changed(circle_id)


@router.get("/disk")
async def describe_disk(hall: TheHall) -> Disk:
    size = await hall.database.read(queries.database_size)
    return await to_thread(disk.describe, hall.settings.data, size, hall.backups)
