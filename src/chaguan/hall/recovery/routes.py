"""Adding a device, helping a member back into a circle, and using a one-use link."""

from fastapi import APIRouter, Request, Response

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import cookie
from chaguan.hall.api.dependencies import Address, Caller, SharedOrigin, TheHall
from chaguan.hall.api.idempotency import NewId
from chaguan.hall.api.membership import AsOwner
from chaguan.hall.circles import queries as circles
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import MEMBERS
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.recovery import links
from chaguan.hall.recovery.messages import Destination, LinkPreview, LinkToken, OneUseLink
from chaguan.hall.recovery.models import Grant

NEW_LINKS = Limit("links", 60, 10)  # a user
LINK_TRIES = Limit("link-tries", 200, 10)  # an address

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
