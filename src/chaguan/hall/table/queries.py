"""Open tables: finding them, and passing them from one process to another."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.core.match import MAX_HANDS
from chaguan.hall.common.errors import Refusal
from chaguan.hall.store.schema import members, moves, results, tables
from chaguan.hall.table.models import MAX_MATCH_HANDS, TableState
from chaguan.hall.table.rows import Listing, Snapshot, StoredResult, StoredSummary, StoredTable

MAX_LISTED = 100

_ID = tables.c.id == bindparam("table")
_NODE = select(tables.c.node).where(_ID)
_NODES = select(tables.c.id, tables.c.node).where(tables.c.id.in_(bindparam("tables")))
_STATE = select(tables.c.state).where(_ID, tables.c.node == bindparam("node"))
_UPDATE = update(tables).where(_ID)
_PASS_ON = _UPDATE.where(tables.c.node.is_not_distinct_from(bindparam("former")))
_MOVES = (
    select(moves.c.seat, moves.c.action, moves.c.number, moves.c.chooser)
    .where(moves.c.table_id == bindparam("table"))
    .order_by(moves.c.number)
)
_UNSEAT_ALL = delete(members).where(members.c.table_id == bindparam("table"))
_OF_USER = (
    select(tables.c.summary)
    .join(members)
    .where(members.c.user_id == bindparam("user"), members.c.seated)
    .order_by(tables.c.active_at.desc())
)
_RESULTS = (
    select(results.c.result)
    .where(results.c.table_id == bindparam("table"), results.c.number < bindparam("before"))
    .order_by(results.c.number.desc())
    .limit(MAX_MATCH_HANDS)
)


@dataclass(frozen=True, slots=True)
class Abandonment:
    """The tables, of one listing or of any, that nobody runs or has touched since a moment."""

    since: float
    dead_nodes: Collection[str]
    listing: Listing | None = None

    def condition(self) -> ColumnElement[bool]:
        asleep = tables.c.node.is_(None) | tables.c.node.in_(self.dead_nodes)
        untouched = (tables.c.active_at < self.since) & asleep
        return untouched & (tables.c.listing == self.listing) if self.listing else untouched


def add(
    connection: Connection,
    table: str,
    code: str | None,
    node: str | None,
    first: Snapshot,
    circle: str | None = None,
    deal_set: str | None = None,
) -> None:
    fixed = {"id": table, "code": code, "circle_id": circle, "deal_set": deal_set}
    connection.execute(insert(tables), {**fixed, "node": node, **first.columns()})
    set_members(connection, table, first.users)


def save(connection: Connection, snapshots: Mapping[str, Snapshot]) -> None:
    rows = [{"table": table, **snapshot.columns()} for table, snapshot in snapshots.items()]
    connection.execute(_UPDATE, rows)


def set_members(connection: Connection, table: str, users: Mapping[str, bool]) -> None:
    connection.execute(_UNSEAT_ALL, {"table": table})
    if rows := [{"table_id": table, "user_id": u, "seated": seated} for u, seated in users.items()]:
        connection.execute(insert(members), rows)


def exists(connection: Connection, table: str) -> bool:
    return connection.execute(_NODE, {"table": table}).first() is not None


def nodes_of(connection: Connection, ids: Collection[str]) -> dict[str, str | None]:
    return {row.id: row.node for row in connection.execute(_NODES, {"tables": list(ids)}).all()}


def circle_of(connection: Connection, table: str) -> str | None:
    circle: str | None = connection.scalar(select(tables.c.circle_id).where(tables.c.id == table))
    return circle


def states(connection: Connection, ids: Collection[str]) -> list[TableState]:
    """As last committed. They hold the deals."""
    stored = connection.scalars(select(tables.c.state).where(tables.c.id.in_(ids)))
    return [TableState.model_validate_json(state) for state in stored]


def summaries(connection: Connection, ids: Collection[str]) -> list[StoredSummary]:
    stored = connection.scalars(select(tables.c.summary).where(tables.c.id.in_(ids)))
    return [StoredSummary.model_validate_json(summary) for summary in stored]


def holders(connection: Connection, listing: Listing) -> dict[str, str | None]:
    """The node of each table of this listing."""
    query = select(tables.c.id, tables.c.node).where(tables.c.listing == listing)
    return {row.id: row.node for row in connection.execute(query)}


def require_open_results(connection: Connection, table: str, user_id: str) -> None:
    """A duplicate table's scores would tell another table's players about its deals."""
    deal_set = connection.scalar(select(tables.c.deal_set).where(tables.c.id == table))
    if deal_set and table not in naming(connection, user_id):
        raise ChaguanError(Refusal.PRIVATE_TABLE)


def require_aids_allowed(connection: Connection, user_id: str) -> None:
    if any(t.contest and t.under_way and not t.contest.aids for t in of_user(connection, user_id)):
        raise ChaguanError(Refusal.NO_AIDS)


def claim(connection: Connection, table: str, former: str | None, node: str) -> bool:
    """Take a table over, unless it has since gone to yet another node."""
    change = {"table": table, "former": former, "node": node, "active_at": time.time()}
    return bool(connection.execute(_PASS_ON, change).rowcount)


def load(connection: Connection, table: str, node: str) -> StoredTable | None:
    """None unless the node holds it still. That is asked last, so the parts are of one moment."""
    rows = connection.execute(_MOVES, {"table": table}).all()
    latest = results_before(connection, table, MAX_HANDS + 1)
    if (state := connection.scalar(_STATE, {"table": table, "node": node})) is None:
        return None
    played = [(seat, action) for seat, action, _, _ in rows]
    return StoredTable(state, played, latest, [(number, by) for _, _, number, by in rows if by])


def results_before(connection: Connection, table: str, number: int) -> list[StoredResult]:
    """As many as a room frame holds, oldest first."""
    found = connection.scalars(_RESULTS, {"table": table, "before": number}).all()
    return [StoredResult.model_validate_json(result) for result in reversed(found)]


def release(connection: Connection, table: str, node: str) -> None:
    change = {"table": table, "former": node, "node": None, "active_at": time.time()}
    connection.execute(_PASS_ON, change)


def release_all(connection: Connection, node: str) -> None:
    held = update(tables).where(tables.c.node == node)
    connection.execute(held.values(node=None, active_at=time.time()))


def held_by(connection: Connection, node: str) -> set[str]:
    return set(connection.scalars(select(tables.c.id).where(tables.c.node == node)))


def nodes(connection: Connection) -> set[str]:
    named = select(tables.c.node).where(tables.c.node.is_not(None)).distinct()
    return set(connection.scalars(named))


def close_abandoned(connection: Connection, abandoned: Abandonment) -> list[str | None]:
    """But none that somebody has left. Their finished hands stay. Returns each one's circle."""
    is_left = select(members).where(members.c.table_id == tables.c.id, ~members.c.seated).exists()
    closing = delete(tables).where(abandoned.condition(), ~is_left)
    return list(connection.scalars(closing.returning(tables.c.circle_id)))


def left_and_abandoned(connection: Connection, abandoned: Abandonment) -> list[tuple[str, str]]:
    """Each table and user, of the abandoned tables whose match somebody has left."""
    left = select(members.c.table_id).join(tables).where(abandoned.condition(), ~members.c.seated)
    query = select(members.c.table_id, members.c.user_id).where(members.c.table_id.in_(left))
    return [(table, user) for table, user in connection.execute(query)]


def by_code(connection: Connection, code: str) -> str:
    table: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    if table is None:
        raise ChaguanError(Refusal.NO_SUCH_CODE)
    return table


def code_of(connection: Connection, table: str) -> str:
    code: str | None = connection.scalar(select(tables.c.code).where(tables.c.id == table))
    if code is None:
        raise ChaguanError(Refusal.NO_SUCH_TABLE)
    return code


def of_user(connection: Connection, user_id: str) -> list[StoredSummary]:
    """Where this user has a seat, the latest first."""
    summaries = connection.scalars(_OF_USER, {"user": user_id})
    return [StoredSummary.model_validate_json(summary) for summary in summaries]


def naming(connection: Connection, user_id: str) -> list[str]:
    """The tables at which this user sits, or has played in the latest match."""
    return list(connection.scalars(select(members.c.table_id).where(members.c.user_id == user_id)))


def listed(connection: Connection, listing: Listing) -> list[tuple[str, StoredSummary]]:
    """The tables of this listing that are not asleep, each with its node."""
    query = (
        select(tables.c.node, tables.c.summary)
        .where(tables.c.listing == listing, tables.c.node.is_not(None))
        .order_by(tables.c.active_at.desc())
        .limit(MAX_LISTED)
    )
    return [(node, StoredSummary.model_validate_json(s)) for node, s in connection.execute(query)]
