"""Opening and finding tables."""

from typing import Annotated

from fastapi import APIRouter, Depends

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import (
    GIVES_ADVICE,
    OPEN_HALL_ONLY,
    Address,
    Caller,
    CallerIfAny,
    SharedOrigin,
    TheHall,
    require_open_hall,
)
from chaguan.hall.api.idempotency import NewId
from chaguan.hall.common import names
from chaguan.hall.common.addresses import qr_of
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.matchmaking.messages import (
    Invitation,
    PracticeRequest,
    QuickRequest,
    RoomCode,
    SoloRequest,
)
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.messages.options import Options, TableAddress, TableSummary

TABLES = Limit("tables", 300, 60)  # an address
CODES = Limit("codes", 60, 10)  # an address
# Six digits can be guessed, so a shut door takes few wrong ones. Links always work.
CODES_OF_A_STRANGER = Limit("codes-of-a-stranger", 20, 24 * 60)  # an address
CODES_OF_STRANGERS = Limit("codes-of-strangers", 100, 24 * 60)  # the whole hall

router = APIRouter(prefix="/api", tags=["tables"])


async def _count_table(hall: TheHall, address: Address) -> str:
    await hall.limits.spend(TABLES, address)
    return address


Opener = Annotated[str, Depends(_count_table)]


@router.post("/tables")
async def open_room(
    options: Options, hall: TheHall, session: Caller, id: NewId, opener: Opener
) -> TableAddress:
    """A room for friends, which the caller owns."""
    if options.public:
        await require_open_hall(hall)
    return TableAddress(id=await hall.matchmaking.room(session.person, options, id, opener))


@router.post("/tables/solo")
async def play_bots(
    request: SoloRequest, hall: TheHall, session: Caller, opener: Opener
) -> TableAddress:
    """A table with three bots: the caller's unfinished one of this kind, or a new one."""
    return TableAddress(id=await hall.matchmaking.solo(session.person, request, opener))


@router.post("/tables/quick", dependencies=OPEN_HALL_ONLY)
async def quick_match(
    request: QuickRequest, hall: TheHall, session: Caller, opener: Opener
) -> TableAddress:
    """A seat with whoever else asks soon. Bots fill the rest."""
    return TableAddress(id=await hall.matchmaking.quick(session.person, request.game, opener))


@router.post("/tables/practice", dependencies=GIVES_ADVICE)
async def practise(
    request: PracticeRequest, hall: TheHall, session: Caller, id: NewId, opener: Opener
) -> TableAddress:
    """Play on from any decision of a finished hand, against bots, outside the ledger."""
    return TableAddress(id=await hall.matchmaking.practice(session.person, request, id, opener))


@router.post("/tables/find")
async def find_room(
    request: RoomCode, hall: TheHall, session: CallerIfAny, address: Address
) -> TableAddress:
    """A right code is an invitation, and lets the caller into the hall."""
    await hall.limits.spend(CODES, address)
    code = names.room_code(request.code)
    is_in = hall.settings.door == "open" or (session and session.user.access == "inside")
    guesses = [] if is_in else [(CODES_OF_A_STRANGER, address), (CODES_OF_STRANGERS, "")]
    for limit, spender in guesses:
        await hall.limits.require_some_left(limit, spender)
    try:
        table_id = await hall.database.read(table_queries.by_code, code)
    except ChaguanError as error:
        for limit, spender in guesses if error.reason is Refusal.NO_SUCH_CODE else ():
            await hall.limits.spend(limit, spender)
        raise
    if session:
        await hall.accounts.admit(session)
    return TableAddress(id=table_id)


@router.get("/tables/{id}/invitation")
async def invitation(id: Key, hall: TheHall, origin: SharedOrigin) -> Invitation:
    code = await hall.database.read(table_queries.code_of, id)
    if origin is None:
        return Invitation(code=code, url=None, qr=None)
    url = f"{origin}/t/{id}"
    return Invitation(code=code, url=url, qr=qr_of(url))


@router.get("/me/tables")
async def own_tables(hall: TheHall, session: Caller, finished: bool = False) -> list[TableSummary]:
    """Where the caller has a seat, the latest first. Finished matches come only if asked for."""
    own = await hall.database.read(table_queries.of_user, session.person.id)
    return [TableSummary.from_stored(each) for each in own if finished or each.phase != "finished"]
