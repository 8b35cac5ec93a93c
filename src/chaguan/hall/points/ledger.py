"""Settling finished hands (积分). Each game has its own ledger, which always sums to zero."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, case, delete, insert, update
from sqlalchemy.dialects import postgresql, sqlite

from chaguan.hall.store.schema import entries, hands, standings

_SUMMED = ("points", "hands", "wins", "ranked_points", "ranked_hands")


@dataclass(frozen=True, slots=True)
class Settlement:
    hand_id: str
    table_id: str
    serial: int
    record: dict[str, Any]
    """`game.record()` with stake, scores, fairness and time. Names are looked up when read."""
    seats: tuple[tuple[str | None, str | None], ...]
    """A user's id, or else a bot's level."""
    ranked: bool
    winners: tuple[int, ...] = ()


def settle(connection: Connection, settlements: Sequence[Settlement]) -> None:
    """Enter hands. The key on (table, serial) makes a second settlement of one impossible."""
    connection.execute(insert(hands), [_hand(settlement) for settlement in settlements])
    connection.execute(insert(entries), [row for each in settlements for row in _entries(each)])
    if gains := _merged(gain for each in settlements for gain in _gains(each)):
        connection.execute(_add_to_standing(connection.dialect.name), gains)


def transfer(connection: Connection, giver: str, taker: str) -> None:
    """Make one user's hands, and the points that came of them, another's."""
    connection.execute(update(entries).where(entries.c.user_id == giver).values(user_id=taker))
    given = delete(standings).where(standings.c.user_id == giver).returning(standings)
    rows = connection.execute(given).mappings()
    if gains := _merged(dict(row, user_id=taker) for row in rows):
        connection.execute(_add_to_standing(connection.dialect.name), gains)


def _hand(settlement: Settlement) -> dict[str, Any]:
    return {
        "id": settlement.hand_id,
        "table_id": settlement.table_id,
        "serial": settlement.serial,
        "stake": settlement.record["stake"],
        "ranked": settlement.ranked,
        "record": json.dumps(settlement.record, ensure_ascii=False, separators=(",", ":")),
    }


def _entries(settlement: Settlement) -> list[dict[str, Any]]:
    record = settlement.record
    return [
        {
            "hand_id": settlement.hand_id,
            "seat": seat,
            "user_id": user_id,
            "level": level,
            "game": record["game"],
            "points": record["scores"][seat],
            "finished_at": record["finished_at"],
        }
        for seat, (user_id, level) in enumerate(settlement.seats)
    ]


def _gains(settlement: Settlement) -> list[dict[str, Any]]:
    record = settlement.record
    return [
        {
            "user_id": user_id,
            "game": record["game"],
            "points": points,
            "hands": 1,
            "wins": int(seat in settlement.winners),
            "best": max(points, 0),
            "ranked_points": points // record["stake"] if settlement.ranked else 0,
            "ranked_hands": int(settlement.ranked),
        }
        for seat, points in enumerate(record["scores"])
        if (user_id := settlement.seats[seat][0])
    ]


def _merged(gains: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """One for each standing, in the same order on every node, so that none can deadlock."""
    merged: dict[tuple[str, str], dict[str, Any]] = {}
    for gain in gains:
        if earlier := merged.get(standing := (gain["user_id"], gain["game"])):
            gain |= {name: gain[name] + earlier[name] for name in _SUMMED}
            gain["best"] = max(gain["best"], earlier["best"])
        merged[standing] = gain
    return [merged[standing] for standing in sorted(merged)]


@cache
def _add_to_standing(dialect: str) -> Insert:
    upsert = sqlite.insert(standings) if dialect == "sqlite" else postgresql.insert(standings)
    old, new = standings.c, upsert.excluded
    sums = {name: old[name] + new[name] for name in _SUMMED}
    best = case((new.best > old.best, new.best), else_=old.best)
    return upsert.on_conflict_do_update(
        index_elements=[old.user_id, old.game], set_={**sums, "best": best}
    )
