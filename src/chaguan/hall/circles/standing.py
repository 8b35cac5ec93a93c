"""Standing tables. An empty one is only the circle's options: its first player makes it real."""

from sqlalchemy import Connection, bindparam, select

from chaguan.core.errors import ChaguanError
from chaguan.core.game import SEATS
from chaguan.hall.circles import queries
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.store.schema import members, tables
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.snapshot import snapshot
from chaguan.hall.table.models import Person, TableState
from chaguan.hall.table.rows import StoredSummary

MAX_TABLES = 50

_OF_CIRCLE = tables.c.circle_id == bindparam("circle")
_SUMMARIES = select(tables.c.summary).where(_OF_CIRCLE).order_by(tables.c.id)
_SEATED = (
    select(members.c.table_id, members.c.user_id).join(tables).where(_OF_CIRCLE, members.c.seated)
)


def of_circle(connection: Connection, circle_id: str) -> list[StoredSummary]:
    """In an order that play does not change."""
    summaries = connection.scalars(_SUMMARIES, {"circle": circle_id}).all()
    return [StoredSummary.model_validate_json(summary) for summary in summaries]


def seated(connection: Connection, circle_id: str) -> dict[str, set[str]]:
    """By table, the users who have a seat there or wait for one."""
    found: dict[str, set[str]] = {}
    for table, user in connection.execute(_SEATED, {"circle": circle_id}).all():
        found.setdefault(table, set()).add(user)
    return found


def with_users(connection: Connection, circle_id: str) -> list[tuple[StoredSummary, set[str]]]:
    users = seated(connection, circle_id)
    return [(table, users.get(table.id, set())) for table in of_circle(connection, circle_id)]


def find_or_open(
    connection: Connection,
    circle_id: str,
    person: Person,
    game: str,
    wanted: str | None,
    may_open: bool,
) -> str | None:
    """The person's own match of this game, or else a table that is filling, or a new one.

    The circle is locked, so people who ask together, on any nodes, come to one table. A new table
    is stored asleep, and the first connection wakes it.
    """
    queries.lock(connection, circle_id)
    circle = queries.membership(connection, circle_id, person.id).circle
    existing = with_users(connection, circle_id)
    alike = [each for each, _ in existing if each.options.game == game and each.phase != "finished"]
    own = {each.id for each, users in existing if person.id in users}

    def preference(table: StoredSummary) -> tuple[bool, bool, bool, int]:
        waiting = table.phase == "waiting"
        return waiting, table.id != wanted, table.id not in own, table.seats.count(None)

    if choices := [each for each in alike if each.id in own or None in each.seats]:
        return min(choices, key=preference).id
    options = next((each for each in circle.games if each.game == game), None)
    if options is None:
        raise ChaguanError(CircleRefusal.NO_SUCH_GAME)
    if not may_open:
        return None
    if len(existing) >= MAX_TABLES:
        raise ChaguanError(CircleRefusal.TOO_MANY_TABLES, most=MAX_TABLES)
    state = TableState(
        kind="room", circle=circle_id, options=options, owner=None, seats=[None] * SEATS
    )
    seating.sit(state, person, None)
    table_queries.add(connection, state.id, None, None, snapshot(state), circle_id)
    return state.id
