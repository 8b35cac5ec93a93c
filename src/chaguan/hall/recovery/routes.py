"""Adding a device, helping a member back in, using a one-use link, and “this is me”."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import cookie
from chaguan.hall.api.dependencies import Address, Caller, SharedOrigin, TheHall
from chaguan.hall.api.idempotency import NewId
from chaguan.hall.api.membership import AsOwner
from chaguan.hall.circles import queries as circles
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import MEMBERS
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.recovery import comebacks, links
from chaguan.hall.recovery.messages import (
    ComebackRequest,
    ComebackStatus,
    Destination,
    LinkPreview,
    LinkToken,
    OneUseLink,
)
from chaguan.hall.recovery.models import Grant
from chaguan.hall.table.messages.internal import ComeBack

NEW_LINKS = Limit("links", 60, 10)  # a user
LINK_TRIES = Limit("link-tries", 200, 10)  # an address
COMEBACKS = Limit("comebacks", 20, 10)  # an address
COMEBACK_CHECKS = Limit("comeback-checks", 2000, 10)  # an address

router = APIRouter(prefix="/api", tags=["accounts"])


@router.post("/me/device-link")
async def device_link(hall: TheHall, session: Caller, origin: SharedOrigin) -> OneUseLink:
    """A link that signs one more device in as the caller."""
    await hall.limits.spend(NEW_LINKS, session.user.id)
    grant = Grant("device", session.user.id, made_by=session.token_hash)
    return OneUseLink.of(grant.kind, origin, await hall.database.write(links.make, grant))


@router.post("/circles/{circle_id}/members/{user_id}/link")
async def member_link(
    user_id: Key, hall: TheHall, session: Caller, owner: AsOwner, origin: SharedOrigin
) -> OneUseLink:
    """A link whose opener takes over this member's role, results and seats in this circle only."""
    await hall.limits.spend(NEW_LINKS, owner.user_id)
    if user_id == owner.user_id:
        raise ChaguanError(CircleRefusal.OWN_ROLE)
    if await hall.database.read(circles.role_of, owner.circle.id, user_id) not in MEMBERS:
        raise ChaguanError(CircleRefusal.NO_SUCH_MEMBER)
    grant = Grant("circle", user_id, owner.circle.id, session.token_hash)
    return OneUseLink.of(grant.kind, origin, await hall.database.write(links.make, grant))


@router.post("/links/preview")
async def preview_link(link: LinkToken, hall: TheHall, address: Address) -> LinkPreview:
    """What a link would do. This does not use it up."""
    await hall.limits.spend(LINK_TRIES, address)
    return await hall.recovery.preview(link.token)


@router.post("/links/use")
async def use_link(
    link: LinkToken,
    request: Request,
    response: Response,
    hall: TheHall,
    session: Caller,
    request_id: NewId,
    address: Address,
) -> Destination:
    """It works once. Only the same caller with the same `Idempotency-Key` may ask again."""
    await hall.limits.spend(LINK_TRIES, address)
    page, token = await hall.recovery.use(link.token, session, request_id)
    cookie.update(request, response, add=token)
    return Destination(page=page)


@router.post("/comebacks")
async def come_back(
    request: ComebackRequest, hall: TheHall, session: Caller, address: Address
) -> ComebackStatus:
    """Say “this is me” to a match that misses a player. Most of the others must confirm it."""
    await hall.limits.spend(COMEBACKS, address)
    for table_id in await hall.database.read(comebacks.tables_to_ask, request, session.user.id):
        with suppress(ChaguanError):  # a stranger is not told how each table stands
            await hall.table_commands.send(table_id, session.person, ComeBack())
    status = await hall.database.read(comebacks.status, request, session.user.id)
    if status.state == "declined":
        raise ChaguanError(Refusal.NOBODY_MISSING)
    return status


@router.get("/comebacks")
async def comeback_status(
    request: Annotated[ComebackRequest, Query()], hall: TheHall, session: Caller, address: Address
) -> ComebackStatus:
    await hall.limits.spend(COMEBACK_CHECKS, address)
    return await hall.database.read(comebacks.status, request, session.user.id)
