"""Opening, finding and leaving tables."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from chaguan.core.match import MAX_HANDS
from chaguan.hall import limits, names
from chaguan.hall.addresses import qr_of
from chaguan.hall.protocol import api, commands
from chaguan.hall.protocol.common import Key, Options
from chaguan.hall.protocol.frames import HandResult
from chaguan.hall.routes.context import Address, Caller, SharedOrigin, TheHall
from chaguan.hall.routes.retries import NewId
from chaguan.hall.store import tables

router = APIRouter(prefix="/api", tags=["tables"])


async def _count_table(hall: TheHall, address: Address) -> str:
    await hall.limits.spend(limits.TABLES, address)
    return address


Opener = Annotated[str, Depends(_count_table)]


@router.post("/tables")
async def open_room(
    options: Options, hall: TheHall, session: Caller, id: NewId, opener: Opener
) -> api.TableAddress:
    """A room for friends, which the caller owns."""
    return api.TableAddress(id=await hall.reception.room(session.person, options, id, opener))


@router.post("/tables/solo")
async def play_bots(
    request: api.SoloRequest, hall: TheHall, session: Caller, opener: Opener
) -> api.TableAddress:
    """A table with three bots: the caller's unfinished one of this kind, or a new one."""
    return api.TableAddress(id=await hall.reception.solo(session.person, request, opener))


@router.post("/tables/quick")
async def quick_match(
    request: api.QuickRequest, hall: TheHall, session: Caller, opener: Opener
) -> api.TableAddress:
    """A seat with whoever else asks soon. Bots fill the rest."""
    return api.TableAddress(id=await hall.reception.quick(session.person, request.game, opener))


@router.post("/tables/practice")
async def practise(
    request: api.PracticeRequest, hall: TheHall, session: Caller, id: NewId, opener: Opener
) -> api.TableAddress:
    """Play on from any decision of a finished hand, against bots, outside the ledger."""
    return api.TableAddress(id=await hall.reception.practice(session.person, request, id, opener))


@router.post("/tables/find")
async def find_room(request: api.RoomCode, hall: TheHall, address: Address) -> api.TableAddress:
    await hall.limits.spend(limits.CODES, address)
    code = names.room_code(request.code)
    return api.TableAddress(id=await hall.database.read(tables.by_code, code))


@router.get("/tables/{id}/invitation")
async def invitation(id: Key, hall: TheHall, origin: SharedOrigin) -> api.Invitation:
    code = await hall.database.read(tables.code_of, id)
    if origin is None:
        return api.Invitation(code=code, url=None, qr=None)
    url = f"{origin}/t/{id}"
    return api.Invitation(code=code, url=url, qr=qr_of(url))


@router.get("/tables/{id}/results")
async def results(
    id: Key, hall: TheHall, before: Annotated[int, Query(ge=1, le=MAX_HANDS + 1)] = MAX_HANDS + 1
) -> list[HandResult]:
    """The match's 64 hands before the one of this number, oldest first."""
    await hall.database.read(tables.node_of, id)
    return await hall.database.read(tables.results_before, id, before)


@router.post("/tables/{id}/leave", status_code=204)
async def leave(id: Key, hall: TheHall, session: Caller) -> None:
    """Leaving again changes nothing, even if the table closed behind its last player."""
    await hall.reception.tell_if_open(id, session.person, commands.Leave())


@router.get("/me/tables")
async def own_tables(
    hall: TheHall, session: Caller, finished: bool = False
) -> list[api.TableSummary]:
    """Where the caller has a seat, the latest first. Finished matches come only if asked for."""
    if finished:
        return await hall.database.read(tables.of_user, session.person.id)
    return await hall.reception.unfinished(session.person)
