"""Settling finished hands (积分). Each game has its own ledger, which always sums to zero."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, case, delete, func, insert, select, update

from chaguan.core.game import SEATS
from chaguan.hall.points import circle_totals
from chaguan.hall.points.circle_totals import CountedHand
from chaguan.hall.store.schema import entries, hands, standings, tables
from chaguan.hall.store.upserts import upsert_into

_SUMMED = ("points", "hands", "wins", "ranked_points", "ranked_hands")

IS_SEALED = (
    select(tables.c.id)
    .where(tables.c.deal_set == hands.c.deal_set, tables.c.next_deal <= hands.c.serial)
    .exists()
)
"""True of a hand whose deal another table has yet to finish. Nothing of it may be shown."""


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
    first_serial: int = 1  # of its match
    circle_id: str | None = None
    counts: tuple[tuple[int, str], ...] = ()  # for the circle, as `GameSpec.counted` gives them
    deal_set: str | None = None
    away: tuple[int, ...] = ()
    own_moves: tuple[tuple[int, ...], ...] = ((),) * SEATS
    """By seat, the numbers of the moves that its person made unaided."""


def settle(connection: Connection, settlements: Sequence[Settlement]) -> None:
    """Enter hands. The key on (table, serial) makes a second settlement of one impossible."""
    connection.execute(insert(hands), [_hand(settlement) for settlement in settlements])
    connection.execute(insert(entries), [row for each in settlements for row in _entries(each)])
    _add_gains(connection, (gain for each in settlements for gain in _gains(each)))
    circle_totals.add(connection, [_counted(s, s.circle_id) for s in settlements if s.circle_id])


def transfer(connection: Connection, giver: str, taker: str) -> None:
    """Make one user's hands, and the points that came of them, another's."""
    connection.execute(update(entries).where(entries.c.user_id == giver).values(user_id=taker))
    given = delete(standings).where(standings.c.user_id == giver).returning(standings)
    rows = connection.execute(given).mappings()
    _add_gains(connection, (dict(row, user_id=taker) for row in rows))
    circle_totals.transfer(connection, giver, taker, None)


def transfer_in_circle(connection: Connection, giver: str, taker: str, circle_id: str) -> None:
    """The same for the hands of one circle only, none of which is ranked."""
    circle_of_hand = select(hands.c.circle_id).where(hands.c.id == entries.c.hand_id)
    there = entries.c.user_id == giver, circle_of_hand.scalar_subquery() == circle_id
    move = update(entries).where(*there).values(user_id=taker)
    moved = connection.execute(move.returning(entries.c.game, entries.c.points, entries.c.won))
    gains = [_gain(taker, game, points, won) for game, points, won in moved]
    losses = [gain | {n: -gain[n] for n in _SUMMED} | {"user_id": giver} for gain in gains]
    _add_gains(connection, gains + losses)
    own = entries.c.user_id == giver, entries.c.game == standings.c.game, entries.c.points > 0
    best = select(func.coalesce(func.max(entries.c.points), 0)).where(*own).scalar_subquery()
    connection.execute(update(standings).where(standings.c.user_id == giver).values(best=best))
    circle_totals.transfer(connection, giver, taker, circle_id)


def _hand(settlement: Settlement) -> dict[str, Any]:
    return {
        "id": settlement.hand_id,
        "table_id": settlement.table_id,
        "serial": settlement.serial,
        "first_serial": settlement.first_serial,
        "circle_id": settlement.circle_id,
        "deal_set": settlement.deal_set,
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
            "won": seat in settlement.winners,
            "away": seat in settlement.away,
            "own_moves": " ".join(map(str, settlement.own_moves[seat])),
            "finished_at": record["finished_at"],
        }
        for seat, (user_id, level) in enumerate(settlement.seats)
    ]


def _counted(settlement: Settlement, circle_id: str) -> CountedHand:
    return CountedHand(
        circle_id=circle_id,
        match=f"{settlement.table_id} {settlement.first_serial}",
        game=settlement.record["game"],
        finished_at=settlement.record["finished_at"],
        players=circle_totals.players_of(settlement.seats),
        points=settlement.record["scores"],
        counts=settlement.counts,
    )


def _gains(settlement: Settlement) -> list[dict[str, Any]]:
    record = settlement.record
    ranked_stake = record["stake"] if settlement.ranked else None
    return [
        _gain(user_id, record["game"], points, seat in settlement.winners, ranked_stake)
        for seat, points in enumerate(record["scores"])
        if (user_id := settlement.seats[seat][0])
    ]


def _gain(
    user_id: str, game: str, points: int, won: bool, ranked_stake: int | None = None
) -> dict[str, Any]:
    return {
        "user_id": user_id,
        "game": game,
        "points": points,
        "hands": 1,
        "wins": int(won),
        "best": max(points, 0),
        "ranked_points": points // ranked_stake if ranked_stake else 0,
        "ranked_hands": int(bool(ranked_stake)),
    }


def _add_gains(connection: Connection, gains: Iterable[dict[str, Any]]) -> None:
    """One write for each standing, in the same order on every node, so that none can deadlock."""
    merged: dict[tuple[str, str], dict[str, Any]] = {}
    for gain in gains:
        if earlier := merged.get(standing := (gain["user_id"], gain["game"])):
            gain |= {name: gain[name] + earlier[name] for name in _SUMMED}
            gain["best"] = max(gain["best"], earlier["best"])
        merged[standing] = gain
    if rows := [merged[standing] for standing in sorted(merged)]:
        connection.execute(_add_to_standing(connection.dialect.name), rows)


@cache
def _add_to_standing(dialect: str) -> Insert:
    upsert = upsert_into(standings, dialect)
    old, new = standings.c, upsert.excluded
    sums = {name: old[name] + new[name] for name in _SUMMED}
    best = case((new.best > old.best, new.best), else_=old.best)
    return upsert.on_conflict_do_update(
        index_elements=[old.user_id, old.game], set_={**sums, "best": best}
    )
