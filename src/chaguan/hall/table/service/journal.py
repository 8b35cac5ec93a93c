"""Group commits: what many tables have changed goes to disk in one transaction."""

import asyncio
from collections.abc import Callable, Sequence

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from chaguan.hall.common import metrics
from chaguan.hall.points import ledger
from chaguan.hall.store import schema
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.table import queries
from chaguan.hall.table.rows import Change, ReturnedSeat

_MAX_GROUP = 500
_GATHER_SECONDS = 0.01

# Given the bare column, SQLite takes its index and walks through all of the node's tables.
_IS_OURS = schema.tables.c.node + "" == bindparam("node")
# Locked until the commit, so that no other node can claim these tables in between.
_HELD = (
    select(schema.tables.c.id)
    .where(schema.tables.c.id.in_(bindparam("ids")), _IS_OURS)
    .with_for_update(key_share=True)
)
_COUNT_HELD = select(func.count()).select_from(_HELD.subquery())
_ADD_MOVES = insert(schema.moves)
_CLEAR_MOVES = delete(schema.moves).where(schema.moves.c.table_id.in_(bindparam("ids")))
_ADD_RESULTS = insert(schema.results)
_CLEAR_RESULTS = delete(schema.results).where(schema.results.c.table_id.in_(bindparam("ids")))
_CLOSE = delete(schema.tables).where(schema.tables.c.id.in_(bindparam("ids")))


class TableLost(Exception):
    """Another node has taken this table over, so nothing was written."""


FollowSeat = Callable[[Connection, str, ReturnedSeat], None]
"""Writes what else changes when the table of this id gives a seat back."""

_Waiting = tuple[Change, asyncio.Future[None]]


class Journal:
    def __init__(self, database: Database, node: str, follow_seat: FollowSeat) -> None:
        self._follow_seat = follow_seat
        self._database = database
        self._node = node
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    def commit(self, change: Change) -> asyncio.Future[None]:
        """Resolves once the change is on disk, or with the reason why it is not."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((change, written))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        return written

    async def _write_all(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:_MAX_GROUP], self._waiting[_MAX_GROUP:]
            await self._write(group)
            if 0 < len(self._waiting) < _MAX_GROUP:
                await asyncio.sleep(_GATHER_SECONDS)  # a busy hall does better with fewer commits
        self._writer = None

    async def _write(self, group: Sequence[_Waiting]) -> None:
        try:
            with metrics.COMMIT_SECONDS.time():
                lost = await self._database.write(
                    _apply, self._node, [each for each, _ in group], self._follow_seat
                )
        except Exception as error:
            metrics.FAILED_COMMITS.inc()
            if len(group) > 1 and not isinstance(error, StorageFailure):
                for waiting in group:  # one table's fault must not refuse the others
                    await self._write([waiting])
                return
            for _, written in group:
                _resolve(written, error)
        else:
            written_changes = [change for change, _ in group if change.table not in lost]
            metrics.ACTIONS.inc(sum(len(change.moves) for change in written_changes))
            metrics.HANDS.inc(sum(change.settlement is not None for change in written_changes))
            for change, written in group:
                _resolve(written, TableLost() if change.table in lost else None)


def _resolve(written: asyncio.Future[None], error: Exception | None) -> None:
    if written.cancelled():
        return
    if error:
        written.set_exception(error)
    else:
        written.set_result(None)


def _apply(
    connection: Connection, node: str, changes: list[Change], follow_seat: FollowSeat
) -> set[str]:
    """Write the changes of the tables that this node still holds, and name the others."""
    lost = _lost(connection, node, [change.table for change in changes])
    changes = [change for change in changes if change.table not in lost]
    if dealt := [change.table for change in changes if change.dealt]:
        connection.execute(_CLEAR_MOVES, {"ids": dealt})
    if moves := [move for change in changes for move in change.moves]:
        connection.execute(_ADD_MOVES, moves)
    if settlements := [change.settlement for change in changes if change.settlement]:
        ledger.settle(connection, settlements)
    for change in changes:
        if change.seat_returned:
            follow_seat(connection, change.table, change.seat_returned)
    _save_results(connection, changes)
    _save_rows(connection, changes)
    return lost


def _lost(connection: Connection, node: str, ids: list[str]) -> set[str]:
    these = {"ids": ids, "node": node}
    if connection.scalar(_COUNT_HELD, these) == len(ids):
        return set()
    return set(ids) - set(connection.scalars(_HELD, these))


def _save_results(connection: Connection, changes: list[Change]) -> None:
    if restarted := [change.table for change in changes if change.new_match]:
        connection.execute(_CLEAR_RESULTS, {"ids": restarted})
    if rows := [
        {"table_id": change.table, "number": result.number, "result": result.model_dump_json()}
        for change in changes
        if (result := change.result)
    ]:
        connection.execute(_ADD_RESULTS, rows)


def _save_rows(connection: Connection, changes: list[Change]) -> None:
    if snapshots := {change.table: change.snapshot for change in changes if change.snapshot}:
        queries.save(connection, snapshots)
    for change in changes:
        if change.snapshot and change.reseated:
            queries.set_members(connection, change.table, change.snapshot.users)
    if closed := [change.table for change in changes if change.closed]:
        connection.execute(_CLOSE, {"ids": closed})
