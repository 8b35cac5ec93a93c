"""Who is in a circle, and in which role. A circle with any member has exactly one owner.

Each change locks its circle first, so what it checks still holds when it commits.
"""

import time

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles import queries
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import (
    MANAGERS,
    MAX_CIRCLES_A_USER,
    MAX_MEMBERS,
    MAX_PENDING,
    MEMBERS,
    Membership,
    Role,
    StoredCircle,
)
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import new_key
from chaguan.hall.door import queries as door
from chaguan.hall.door.models import Access
from chaguan.hall.pads import queries as pads
from chaguan.hall.store.schema import circle_members, circles, users
from chaguan.hall.store.users import lock_user

_COLUMN = circle_members.c
_PUT_OUT = ("removed", "banned")
# When a guest signs in and both have a role, the earlier here stands: signing in undoes no removal.
_PRECEDENCE: tuple[Role, ...] = ("owner", "removed", "helper", "member", "pending")


def found(connection: Connection, circle: StoredCircle, owner_id: str) -> Membership:
    _lock_user(connection, owner_id)
    if queries.by_id(connection, circle.id) is None:
        _require_room_for_another_circle(connection, owner_id)
        queries.add(connection, circle)
        _add(connection, circle.id, owner_id, "owner")
    return queries.membership(connection, circle.id, owner_id)


def join(connection: Connection, link_key: str, user_id: str) -> Membership:
    _lock_user(connection, user_id)
    queries.lock(connection, queries.by_link(connection, link_key).id)
    circle = queries.by_link(connection, link_key)
    role = queries.role_of(connection, circle.id, user_id)
    if role == "removed":
        raise ChaguanError(CircleRefusal.REMOVED)
    if role is None:
        _require_room_for_another_circle(connection, user_id)
        role = "pending" if circle.approval else "member"
        _require_room_in(connection, circle.id, role)
        _add(connection, circle.id, user_id, role)
    elif role == "pending" and not circle.approval:
        _require_room_in(connection, circle.id, role := "member")
        _set(connection, circle.id, user_id, role)
    if role in MEMBERS:
        door.admit(connection, user_id)
    return Membership(circle, user_id, role)


def set_role(connection: Connection, circle_id: str, by: str, user_id: str, role: Role) -> None:
    """Helpers let people in and remove members. Only the owner makes or unmakes a manager."""
    queries.lock(connection, circle_id)
    queries.membership(connection, circle_id, by, MANAGERS)
    before = queries.role_of(connection, circle_id, user_id)
    if before is None:
        raise ChaguanError(CircleRefusal.NO_SUCH_MEMBER)
    if before == role:
        return  # asked again, as the reply was lost
    if user_id == by:
        raise ChaguanError(CircleRefusal.OWN_ROLE)
    if before in MANAGERS or role in MANAGERS:
        queries.membership(connection, circle_id, by, ("owner",))
    if before not in MEMBERS and role in MANAGERS:
        raise ChaguanError(CircleRefusal.NO_SUCH_MEMBER)
    if before not in MEMBERS and role == "member":
        _require_room_in(connection, circle_id, role)
        door.admit(connection, user_id)
    if role == "owner":
        _set(connection, circle_id, by, "helper")
    _set(connection, circle_id, user_id, role)


def leave(connection: Connection, circle_id: str, user_id: str) -> None:
    """Leaving does not wipe out a removal."""
    queries.lock(connection, circle_id)
    connection.execute(
        delete(circle_members).where(_is(circle_id, user_id), _COLUMN.role != "removed")
    )
    _keep_an_owner(connection, circle_id)


def leave_all(connection: Connection, user_id: str) -> None:
    """For an account that is being erased."""
    for circle_id, _ in _lock_circles_of(connection, user_id):
        connection.execute(delete(circle_members).where(_is(circle_id, user_id)))
        _keep_an_owner(connection, circle_id)


def set_access(connection: Connection, user_id: str, access: Access) -> list[str]:
    """An owner who is put out of the hall is succeeded. Returns the ids of the user's circles."""
    door.set_access(connection, user_id, access)
    circle_ids = [circle_id for circle_id, _ in _lock_circles_of(connection, user_id)]
    for circle_id in circle_ids:
        _keep_an_owner(connection, circle_id)
    return circle_ids


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    """Nothing is lost, even past the limit of circles."""
    for circle_id, own in _lock_circles_of(connection, guest_id):
        other = queries.role_of(connection, circle_id, account_id)
        connection.execute(delete(circle_members).where(_is(circle_id, account_id)))
        # A member on a new phone may have been taken for a stranger, and turned away.
        role = other if own == "removed" and other in MEMBERS else own
        kept = min(role, other or role, key=_PRECEDENCE.index)
        guests = update(circle_members).where(_is(circle_id, guest_id))
        connection.execute(guests.values(user_id=account_id))
        _set(connection, circle_id, account_id, kept)


def let_in(connection: Connection, circle_id: str, user_id: str) -> None:
    """For a player whom a table has vouched for, even past the limit of members."""
    role = queries.role_of(connection, circle_id, user_id)
    if role is None:
        _add(connection, circle_id, user_id, "member")
    elif role == "pending":
        _set(connection, circle_id, user_id, "member")


def pass_place(connection: Connection, circle_id: str, old_id: str, new_id: str) -> None:
    """A member has come back as another user, who takes over the role."""
    connection.execute(delete(circle_members).where(_is(circle_id, new_id)))
    connection.execute(
        update(circle_members)
        .where(_is(circle_id, old_id))
        .values(user_id=new_id, shows_grade=False)
    )


def show_grade(connection: Connection, circle_id: str, user_id: str, shown: bool) -> None:
    member = update(circle_members).where(_is(circle_id, user_id), _COLUMN.role.in_(MEMBERS))
    connection.execute(member.values(shows_grade=shown))


def showing_grades(connection: Connection, circle_id: str) -> list[str]:
    showing = select(_COLUMN.user_id).where(_COLUMN.circle_id == circle_id, _COLUMN.shows_grade)
    return list(connection.scalars(showing.order_by(_COLUMN.joined_at)))


def _keep_an_owner(connection: Connection, circle_id: str) -> None:
    """The longest-serving helper succeeds, or else member. With nobody left, the link dies.

    Someone whom the host has put out is the owner only if all the others are out too.
    """
    members = connection.execute(
        select(users.c.id, users.c.access, _COLUMN.role)
        .join(circle_members)
        .where(_COLUMN.circle_id == circle_id, _COLUMN.role.in_(MEMBERS))
        .order_by(_COLUMN.joined_at, users.c.id)
    ).all()
    if members:
        heir = min(members, key=lambda each: (each.access in _PUT_OUT, MEMBERS.index(each.role)))
        for each in members:
            if each.role == "owner" and each is not heir:
                _set(connection, circle_id, each.id, "member")
        _set(connection, circle_id, heir.id, "owner")
    else:
        connection.execute(delete(circle_members).where(_COLUMN.circle_id == circle_id))
        emptied = update(circles).where(circles.c.id == circle_id)
        connection.execute(emptied.values(link_key=new_key(), name="", notice=""))
        pads.detach_all(connection, circle_id)


def _lock_user(connection: Connection, user_id: str) -> None:
    """So that an account that is being erased joins nothing more."""
    if not lock_user(connection, user_id):
        raise ChaguanError(Refusal.NO_SESSION)


def _lock_circles_of(connection: Connection, user_id: str) -> list[tuple[str, Role]]:
    """In the same order on every node, so that none can deadlock."""
    own = select(_COLUMN.circle_id, _COLUMN.role).where(_COLUMN.user_id == user_id)
    for circle_id in sorted(connection.scalars(own)):
        queries.lock(connection, circle_id)
    return [(circle_id, role) for circle_id, role in connection.execute(own)]


def _require_room_for_another_circle(connection: Connection, user_id: str) -> None:
    if len(queries.of_user(connection, user_id)) >= MAX_CIRCLES_A_USER:
        raise ChaguanError(CircleRefusal.TOO_MANY_CIRCLES, most=MAX_CIRCLES_A_USER)


def _require_room_in(connection: Connection, circle_id: str, role: Role) -> None:
    if role == "pending":
        if count(connection, circle_id, ("pending",)) >= MAX_PENDING:
            raise ChaguanError(CircleRefusal.TOO_MANY_PENDING, most=MAX_PENDING)
    elif count(connection, circle_id) >= MAX_MEMBERS:
        raise ChaguanError(CircleRefusal.FULL, most=MAX_MEMBERS)


def count(connection: Connection, circle_id: str, roles: tuple[Role, ...] = MEMBERS) -> int:
    those = _COLUMN.circle_id == circle_id, _COLUMN.role.in_(roles)
    return connection.execute(select(func.count()).where(*those)).scalar_one()


def _add(connection: Connection, circle_id: str, user_id: str, role: Role) -> None:
    row = {"circle_id": circle_id, "user_id": user_id, "role": role, "joined_at": time.time()}
    connection.execute(insert(circle_members), row)


def _set(connection: Connection, circle_id: str, user_id: str, role: Role) -> None:
    change = update(circle_members).where(_is(circle_id, user_id)).values(role=role)
    connection.execute(change if role in MEMBERS else change.values(shows_grade=False))


def _is(circle_id: str, user_id: str) -> ColumnElement[bool]:
    return (_COLUMN.circle_id == circle_id) & (_COLUMN.user_id == user_id)
