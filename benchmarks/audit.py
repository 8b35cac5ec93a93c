"""Checking what a hall's database holds against what its players were told."""

import json
from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, func, select, text

import chaguan
from chaguan.hall.common.settings import Settings
from chaguan.hall.store.engines import open_engine
from chaguan.hall.store.schema import circle_totals, entries, hands, moves, standings

COUNTS = {"hands", "circle_hands", "contest_hands"}
SCOPES = 4  # a circle adds a hand to its match, evening, week and month


class Acknowledged(NamedTuple):
    table: str
    serial: int
    seat: int
    action: str


def audit(settings: Settings, acknowledged: list[Acknowledged]) -> dict[str, int]:
    """Every figure but the `COUNTS` should be zero."""
    engine = open_engine(settings)
    with engine.begin() as connection:
        sqlite = engine.dialect.name == "sqlite"
        one_moment = "BEGIN" if sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        connection.execute(text(one_moment))
        finished = connection.execute(select(hands)).all()
        unfinished = connection.execute(select(moves).order_by(moves.c.number)).all()
        ledger = _ledger_faults(connection)
    engine.dispose()

    records = {(row.table_id, row.serial): json.loads(row.record) for row in finished}
    stored = defaultdict(list)
    for move in unfinished:
        if (move.table_id, move.serial) not in records:
            stored[move.table_id, move.serial, move.seat].append(move.action)
    for hand, record in records.items():
        for seat, action in record["actions"]:
            stored[*hand, seat].append(action)
    # Each seat's acknowledged actions must be among its stored ones, in order.
    remaining = defaultdict(tuple, {seat: iter(actions) for seat, actions in stored.items()})
    secrets = Counter(  # only the tables of a duplicate contest share a deal
        (json.loads(row.record)["fairness"]["secret"], row.deal_set and row.table_id)
        for row in finished
    )
    return {
        "lost": sum(answer.action not in remaining[answer[:3]] for answer in acknowledged),
        "hands": len(finished),
        "circle_hands": sum(row.circle_id is not None for row in finished),
        "contest_hands": sum(row.deal_set is not None for row in finished),
        "settled_twice": sum(count - 1 for count in secrets.values()),
        "wrong_scores": sum(not _replays(record) for record in records.values()),
        **ledger,
    }


def _replays(record: dict) -> bool:
    return [record["stake"] * score for score in chaguan.replay(record).scores] == record["scores"]


def _ledger_faults(connection: Connection) -> dict[str, int]:
    points = func.sum(entries.c.points)
    by_game = connection.scalars(select(points).group_by(entries.c.game))
    account = entries.c.user_id, entries.c.game
    summed = select(*account, points).where(entries.c.user_id.is_not(None)).group_by(*account)
    kept = select(standings.c.user_id, standings.c.game, standings.c.points)
    return {
        "ledger_sum": int(sum(map(abs, by_game))),
        "wrong_standings": len(set(connection.execute(summed)) ^ set(connection.execute(kept))),
        "wrong_circle_totals": _wrong_circle_totals(connection),
    }


def _wrong_circle_totals(connection: Connection) -> int:
    in_circles = select(entries).join(hands).where(hands.c.circle_id.is_not(None))
    differences: Counter[tuple[str, str]] = Counter()
    for entry in connection.execute(in_circles):
        differences[entry.user_id, "hands"] += SCOPES
        differences[entry.user_id, "points"] += SCOPES * entry.points
    for total in connection.execute(select(circle_totals)):
        if total.figure in ("hands", "points"):
            differences[total.player, total.figure] -= total.amount
    return sum(map(bool, differences.values()))
