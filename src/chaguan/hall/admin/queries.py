"""The whole hall, a page at a time, the latest first."""

from collections import defaultdict
from collections.abc import Container

from sqlalchemy import Connection, func, select, text

from chaguan.hall.admin.messages import HostedCircle, HostedPerson, HostedTable
from chaguan.hall.circles.models import MEMBERS
from chaguan.hall.store.schema import circle_members, circles, photos, standings, tables, users
from chaguan.hall.table.messages.options import TableSummary
from chaguan.hall.table.rows import StoredSummary

PAGE = 50

_IS_MEMBER = circle_members.c.role.in_(MEMBERS)
_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


def people(
    connection: Connection, name: str, offset: int, here: Container[str]
) -> list[HostedPerson]:
    """Those who were never let in are left out."""
    hands = select(func.sum(standings.c.hands)).where(standings.c.user_id == users.c.id)
    named = users.c.nickname.icontains(name, autoescape=True)
    query = (
        select(users, hands.scalar_subquery().label("hands"), photos.c.id.label("photo"))
        .select_from(users.outerjoin(photos, photos.c.user_id == users.c.id))
        .where(users.c.nickname != "", users.c.access != "outside")
        .where(named | users.c.username.icontains(name, autoescape=True))
        .order_by(users.c.created_at.desc(), users.c.id)
    )
    rows = connection.execute(query.limit(PAGE).offset(offset)).all()
    their_circles = _circle_names(connection, [row.id for row in rows])
    return [
        HostedPerson(
            id=row.id,
            name=row.nickname,
            username=row.username,
            photo=row.photo,
            voice=row.voice,
            bot=row.bot,
            host=row.host,
            access=row.access,
            here=row.id in here,
            joined_at=row.created_at,
            hands=row.hands or 0,
            circles=tuple(their_circles[row.id]),
        )
        for row in rows
    ]


def all_circles(connection: Connection, offset: int) -> list[HostedCircle]:
    everyone = circle_members.alias()
    count = select(func.count()).where(
        everyone.c.circle_id == circles.c.id, everyone.c.role.in_(MEMBERS)
    )
    query = (
        select(circles.c.id, circles.c.name, users.c.nickname, count.scalar_subquery())
        .select_from(circles.join(circle_members).join(users))
        .where(circle_members.c.role == "owner")
        .order_by(circles.c.created_at.desc(), circles.c.id)
    )
    return [
        HostedCircle(id=id, name=name, owner=owner, members=members)
        for id, name, owner, members in connection.execute(query.limit(PAGE).offset(offset))
    ]


def all_tables(connection: Connection, offset: int) -> list[HostedTable]:
    query = (
        select(tables.c.summary, circles.c.name, tables.c.active_at)
        .outerjoin(circles, circles.c.id == tables.c.circle_id)
        .order_by(tables.c.active_at.desc(), tables.c.id)
    )
    return [
        HostedTable(
            summary=TableSummary.from_stored(StoredSummary.model_validate_json(summary)),
            circle_name=circle_name,
            active_at=active_at,
        )
        for summary, circle_name, active_at in connection.execute(query.limit(PAGE).offset(offset))
    ]


def database_size(connection: Connection) -> int:
    return int(connection.execute(text(_SIZE[connection.dialect.name])).scalar_one())


def _circle_names(connection: Connection, user_ids: list[str]) -> dict[str, list[str]]:
    query = select(circle_members.c.user_id, circles.c.name).join(circles).order_by(circles.c.name)
    names = defaultdict(list)
    for user_id, name in connection.execute(
        query.where(circle_members.c.user_id.in_(user_ids), _IS_MEMBER)
    ):
        names[user_id].append(name)
    return names
