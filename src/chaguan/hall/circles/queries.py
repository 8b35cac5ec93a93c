"""Circles: making, reading and changing them. `members` changes who is in one."""

import time
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import (
    MANAGERS,
    MEMBERS,
    Membership,
    Role,
    StoredCircle,
    StoredMember,
)
from chaguan.hall.common.keys import new_key
from chaguan.hall.store.schema import circle_members, circles, tables, users
from chaguan.hall.table.models import StoredOptions

_GAMES = TypeAdapter(tuple[StoredOptions, ...])
_MEMBERSHIPS = select(circles, circle_members.c.role).join(circle_members)
_BY_ID = select(circles).where(circles.c.id == bindparam("circle"))
_BY_LINK = select(circles).where(circles.c.link_key == bindparam("link"))
_LOCK = _BY_ID.with_only_columns(circles.c.id).with_for_update(key_share=True)
_ROLE = select(circle_members.c.role).where(
    circle_members.c.circle_id == bindparam("circle"), circle_members.c.user_id == bindparam("user")
)
_MEMBERSHIP = _MEMBERSHIPS.where(
    circles.c.id == bindparam("circle"), circle_members.c.user_id == bindparam("user")
)
_PEOPLE = (
    select(users.c.id, users.c.nickname, circle_members.c.role, users.c.face)
    .join(circle_members)
    .where(circle_members.c.circle_id == bindparam("circle"))
    .order_by(circle_members.c.joined_at, users.c.id)
)
_CIRCLES_OF_TABLES = select(tables.c.id, tables.c.circle_id).where(
    tables.c.id.in_(bindparam("tables")), tables.c.circle_id.is_not(None)
)
_ROLES_OF_USERS = select(
    circle_members.c.circle_id, circle_members.c.user_id, circle_members.c.role
).where(circle_members.c.user_id.in_(bindparam("users")))


def add(connection: Connection, circle: StoredCircle) -> None:
    connection.execute(insert(circles), _columns(circle) | {"created_at": time.time()})


def by_id(connection: Connection, circle_id: str) -> StoredCircle | None:
    row = connection.execute(_BY_ID, {"circle": circle_id}).first()
    return _circle(row) if row else None


def by_link(connection: Connection, link_key: str) -> StoredCircle:
    row = connection.execute(_BY_LINK, {"link": link_key}).first()
    if row is None:
        raise ChaguanError(CircleRefusal.NO_SUCH_LINK)
    return _circle(row)


def lock(connection: Connection, circle_id: str) -> None:
    """Makes every other change to this circle wait for the end of the transaction."""
    connection.scalar(_LOCK, {"circle": circle_id})


def role_of(connection: Connection, circle_id: str, user_id: str) -> Role | None:
    role: Role | None = connection.scalar(_ROLE, {"circle": circle_id, "user": user_id})
    return role


def require_role(role: Role | None, allowed: tuple[Role, ...] = MEMBERS) -> None:
    if role in allowed:
        return
    if role in MEMBERS:
        needs_manager = allowed == MANAGERS
        raise ChaguanError(CircleRefusal.NOT_MANAGER if needs_manager else CircleRefusal.NOT_OWNER)
    raise ChaguanError(why_outside(role))


def why_outside(role: Role | None) -> CircleRefusal:
    reasons = {"pending": CircleRefusal.PENDING, "removed": CircleRefusal.REMOVED}
    return reasons.get(role or "", CircleRefusal.NOT_MEMBER)


def membership(
    connection: Connection, circle_id: str, user_id: str, allowed: tuple[Role, ...] = MEMBERS
) -> Membership:
    """Refuses anyone without one of these roles. A stranger cannot tell if the circle exists."""
    row = connection.execute(_MEMBERSHIP, {"circle": circle_id, "user": user_id}).first()
    require_role(row.role if row else None, allowed)
    assert row
    return Membership(_circle(row), user_id, row.role)


def roles_at_tables(
    connection: Connection, visits: Collection[tuple[str, str]]
) -> dict[tuple[str, str], Role | None]:
    """By table and user, the user's role in the table's circle. Other tables are left out."""
    found = connection.execute(_CIRCLES_OF_TABLES, {"tables": [table for table, _ in visits]})
    if not (circle_of := {row.id: row.circle_id for row in found.all()}):
        return {}
    held = connection.execute(_ROLES_OF_USERS, {"users": [user for _, user in visits]})
    roles = {(row.circle_id, row.user_id): row.role for row in held.all()}
    return {
        (table, user): roles.get((circle_of[table], user))
        for table, user in visits
        if table in circle_of
    }


def of_user(connection: Connection, user_id: str) -> list[Membership]:
    """The circles that a user is in or waits to join, the first joined first."""
    own = _MEMBERSHIPS.where(
        circle_members.c.user_id == user_id, circle_members.c.role != "removed"
    )
    rows = connection.execute(own.order_by(circle_members.c.joined_at))
    return [Membership(_circle(row), user_id, row.role) for row in rows]


def people(connection: Connection, circle_id: str) -> list[StoredMember]:
    """Everyone with a role, the pending and the removed too, the first to come first."""
    return [StoredMember(*row) for row in connection.execute(_PEOPLE, {"circle": circle_id}).all()]


def change(
    connection: Connection,
    circle_id: str,
    manager_id: str,
    changes: Mapping[str, Any],
    version: int | None,
) -> StoredCircle:
    lock(connection, circle_id)
    before = membership(connection, circle_id, manager_id, MANAGERS).circle
    if (after := replace(before, **changes)) == before:
        return before  # asked again, as the reply was lost
    if version not in (None, before.version):
        raise ChaguanError(CircleRefusal.CHANGED)
    after = replace(after, version=before.version + 1)
    connection.execute(update(circles).where(circles.c.id == circle_id), _columns(after))
    return after


def replace_link(connection: Connection, circle_id: str, old_key: str) -> None:
    """Naming the old key makes a second request harmless."""
    circle = update(circles).where(circles.c.id == circle_id, circles.c.link_key == old_key)
    connection.execute(circle.values(link_key=new_key()))


def _circle(row: Row[Any]) -> StoredCircle:
    games = _GAMES.validate_json(row.games)
    return StoredCircle(
        row.id, row.link_key, row.name, row.notice, row.time_zone, row.approval, games, row.version
    )


def _columns(circle: StoredCircle) -> dict[str, Any]:
    plain = {name: getattr(circle, name) for name in StoredCircle.__slots__}
    return plain | {"games": _GAMES.dump_json(circle.games).decode()}
