"""Founding, joining and running a circle, and sitting down in it."""

from fastapi import APIRouter, WebSocket

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import (
    Address,
    Caller,
    CallerIfAny,
    SharedOrigin,
    TheHall,
    session_of,
)
from chaguan.hall.api.idempotency import NewId
from chaguan.hall.api.membership import AsManager, AsMember
from chaguan.hall.api.outbox import Outbox, serve
from chaguan.hall.circles import members, queries, settings
from chaguan.hall.circles.messages import (
    Called,
    CallRequest,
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
from chaguan.hall.circles.models import MEMBERS, Membership, StoredCircle
from chaguan.hall.common.addresses import qr_of
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key, Problem
from chaguan.hall.common.sockets import FINAL, RECONNECT
from chaguan.hall.presence.feed import Viewer
from chaguan.hall.presence.service import Visit
from chaguan.hall.store.database import StorageFailure
from chaguan.hall.table.messages.frames import Closed
from chaguan.hall.table.messages.options import TableAddress

FOUNDINGS = Limit("circles", 30, 60)  # an address
JOININGS = Limit("circle-joinings", 600, 10)  # an address
CHANGES = Limit("circle-changes", 300, 10)  # a user
SEATS = Limit("circle-seats", 100, 10)  # a user
CALLS = Limit("circle-calls", 10, 30)  # a user
CALLS_OF_A_TABLE = Limit("circle-calls-of-a-table", 1, 1)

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
async def change_circle(
    change: CircleChange, hall: TheHall, session: Caller, manager: AsManager
) -> Circle:
    await hall.limits.spend(CHANGES, manager.user_id)
    given = {field: value for field, value in change if value is not None and field != "version"}
    circle = await hall.database.write(
        queries.change, manager.circle.id, manager.user_id, settings.checked(given), change.version
    )
    hall.circles.changed(circle.id)
    await hall.circles.apply_rules(circle, session.person)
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
    request: SeatRequest, hall: TheHall, session: Caller, member: AsMember, address: Address
) -> TableAddress:
    """The caller's own unfinished table of this game, or a seat at the one that is filling."""
    await hall.limits.spend(SEATS, member.user_id)
    table_id = await hall.circles.seat(member.circle.id, session.person, request, address)
    return TableAddress(id=table_id)


@router.post("/circles/{circle_id}/call")
async def call_members(
    request: CallRequest, hall: TheHall, session: Caller, member: AsMember
) -> Called:
    """三缺一: from a seat at a table that is filling, call the members who are in the hall."""
    circle = member.circle
    table = await hall.circles.table_short_of_players(circle.id, request.table, member.user_id)
    await hall.limits.spend(CALLS_OF_A_TABLE, table.id)
    await hall.limits.spend(CALLS, member.user_id)
    return Called(members=await hall.circles.call(circle, table, session.person))


@router.websocket("/circles/{circle_id}/socket")
async def circle_socket(socket: WebSocket, circle_id: Key, hall: TheHall) -> None:
    await serve(socket, lambda outbox: _view(socket, hall, circle_id, outbox))


async def _view(socket: WebSocket, hall: TheHall, circle_id: str, outbox: Outbox) -> None:
    visit = None
    try:
        user_id = (await session_of(socket)).user.id
        visit = Visit(hall.presence, user_id, outbox)  # so that signing out closes this socket
        await hall.database.look_up(queries.membership, circle_id, user_id, (*MEMBERS, "pending"))
        with hall.circles.feeds.viewing(circle_id, Viewer(user_id, outbox)):
            await socket.receive()  # a page has nothing to say here
    except StorageFailure:
        pass
    except ChaguanError as error:
        outbox.send(Closed(problem=Problem.of(error)).model_dump_json())
        outbox.close(FINAL)
    finally:
        outbox.close(RECONNECT)
        if visit:
            visit.end()


def _own(membership: Membership) -> OwnCircle:
    return OwnCircle(id=membership.circle.id, name=membership.circle.name, role=membership.role)
