"""Founding, joining and running a circle, and sitting down in it."""

from fastapi import APIRouter

from chaguan.hall.api.dependencies import Address, Caller, CallerIfAny, SharedOrigin, TheHall
from chaguan.hall.api.idempotency import NewId
from chaguan.hall.api.membership import AsManager, AsMember
from chaguan.hall.circles import members, queries, settings
from chaguan.hall.circles.messages import (
    Circle,
    CircleChange,
    CircleLink,
    CirclePreview,
    LinkChange,
    NewCircle,
    OwnCircle,
    RoleChange,
    SeatRequest,
)
from chaguan.hall.circles.models import Membership, StoredCircle
from chaguan.hall.common.addresses import qr_of
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.table.messages.options import TableAddress

FOUNDINGS = Limit("circles", 30, 60)  # an address
JOININGS = Limit("circle-joinings", 600, 10)  # an address
CHANGES = Limit("circle-changes", 300, 10)  # a user
SEATS = Limit("circle-seats", 100, 10)  # a user

router = APIRouter(prefix="/api", tags=["circles"])


@router.post("/circles")
async def found_circle(
    new: NewCircle, hall: TheHall, session: Caller, id: NewId, address: Address
) -> Circle:
    """A new circle, which the caller owns."""
    await hall.limits.spend(FOUNDINGS, address)
    circle = StoredCircle(id, new_key(), **settings.checked(dict(new)))
    membership = await hall.database.write(members.found, circle, session.user.id)
    return Circle.from_stored(membership.circle)


@router.get("/me/circles")
async def own_circles(hall: TheHall, session: Caller) -> list[OwnCircle]:
    """Those that the caller is in or waits to join, the first joined first."""
    return [_own(each) for each in await hall.database.read(queries.of_user, session.user.id)]


@router.get("/circle-links/{key}")
async def preview_circle(key: Key, hall: TheHall, session: CallerIfAny) -> CirclePreview:
    read = hall.database.read
    circle = await read(queries.by_link, key)
    return CirclePreview(
        id=circle.id,
        name=circle.name,
        members=await read(members.count, circle.id),
        approval=circle.approval,
        role=await read(queries.role_of, circle.id, session.user.id) if session else None,
    )


@router.post("/circle-links/{key}")
async def join_circle(key: Key, hall: TheHall, session: Caller, address: Address) -> OwnCircle:
    """Become a member, or wait for approval if the circle asks for it."""
    await hall.limits.spend(JOININGS, address)
    membership = await hall.database.write(members.join, key, session.user.id)
    hall.circles.changed(membership.circle.id)
    return _own(membership)


@router.get("/circles/{circle_id}")
async def read_circle(member: AsMember) -> Circle:
    return Circle.from_stored(member.circle)


@router.patch("/circles/{circle_id}")
async def change_circle(change: CircleChange, hall: TheHall, manager: AsManager) -> Circle:
    await hall.limits.spend(CHANGES, manager.user_id)
    given = {field: value for field, value in change if value is not None and field != "version"}
    circle = await hall.database.write(
        queries.change, manager.circle.id, manager.user_id, settings.checked(given), change.version
    )
    hall.circles.changed(circle.id)
    return Circle.from_stored(circle)


@router.get("/circles/{circle_id}/link")
async def circle_link(member: AsMember, origin: SharedOrigin) -> CircleLink:
    key = member.circle.link_key
    url = f"{origin}/j/{key}" if origin else None
    return CircleLink(key=key, url=url, qr=qr_of(url) if url else None)


@router.post("/circles/{circle_id}/link", status_code=204)
async def replace_circle_link(change: LinkChange, hall: TheHall, manager: AsManager) -> None:
    """The old link and its QR code stop working. Members stay."""
    await hall.limits.spend(CHANGES, manager.user_id)
    await hall.database.write(queries.replace_link, manager.circle.id, change.replaces)
    hall.circles.changed(manager.circle.id)


@router.put("/circles/{circle_id}/members/{user_id}", status_code=204)
async def set_role(user_id: Key, change: RoleChange, hall: TheHall, manager: AsManager) -> None:
    """Let in, remove, appoint or hand over. An owner who hands over becomes a helper."""
    circle_id = manager.circle.id
    await hall.limits.spend(CHANGES, manager.user_id)
    await hall.database.write(members.set_role, circle_id, manager.user_id, user_id, change.role)
    hall.circles.changed(circle_id)
    if change.role == "removed":
        await hall.circles.shut_out(circle_id, user_id)


@router.post("/circles/{circle_id}/leave", status_code=204)
async def leave_circle(circle_id: Key, hall: TheHall, session: Caller) -> None:
    """Also withdraws a request to join. Leaving again changes nothing."""
    user_id = session.user.id
    await hall.limits.spend(CHANGES, user_id)
    if await hall.database.read(queries.role_of, circle_id, user_id):
        await hall.database.write(members.leave, circle_id, user_id)
        await hall.circles.shut_out(circle_id, user_id)


@router.post("/circles/{circle_id}/seat")
async def take_seat(
    request: SeatRequest, hall: TheHall, session: Caller, member: AsMember
) -> TableAddress:
    """The caller's own unfinished table of this game, or a seat at the one that is filling."""
    await hall.limits.spend(SEATS, member.user_id)
    return TableAddress(id=await hall.circles.seat(member.circle.id, session.person, request.game))


def _own(membership: Membership) -> OwnCircle:
    return OwnCircle(id=membership.circle.id, name=membership.circle.name, role=membership.role)
