"""Keeping a circle's results added up, in the transaction that settles or changes a hand.

Each hand is added to its match, evening, week and month, so reading one of them costs the same
however many hands it holds. A hand keeps the day that it had in the circle's time zone then.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Insert, bindparam, delete, select, update

from chaguan.hall.common.keys import key_from
from chaguan.hall.points.periods import Period, day_of
from chaguan.hall.store.schema import circle_matches, circle_totals, circles, pad_players
from chaguan.hall.store.upserts import upsert_into

BOT, VISITOR = "bot:", "visitor:"
"""A player is a user's id, ``bot:LEVEL:N``, or ``visitor:NAME`` for a pad's unmatched name."""


@dataclass(frozen=True, slots=True)
class CountedHand:
    circle_id: str
    match: str  # the same for all hands of one match or pad
    game: str
    finished_at: float
    players: Sequence[str]
    points: Sequence[int]
    counts: Sequence[tuple[int, str]]  # as `GameSpec.counted` gives them


class _Total(NamedTuple):
    circle_id: str
    scope: str
    game: str
    player: str
    figure: str


_ZONES = select(circles.c.id, circles.c.time_zone).where(circles.c.id.in_(bindparam("circles")))
_DROP_IF_ZERO = delete(circle_totals).filter_by(
    amount=0, **{name: bindparam(name) for name in _Total._fields}
)


def players_of(seats: Sequence[tuple[str | None, str | None]]) -> list[str]:
    """Two bots of one level at a table each keep a line."""
    levels = [level for _, level in seats]
    return [
        user_id or f"{BOT}{level}:{levels[:seat].count(level)}"
        for seat, (user_id, level) in enumerate(seats)
    ]


def add(connection: Connection, hands: Sequence[CountedHand], pad_id: str | None = None) -> None:
    _add_amounts(connection, _enter(connection, hands, pad_id))


def replace_pad(connection: Connection, pad_id: str, hands: Sequence[CountedHand]) -> None:
    """Take out all that a pad has added, and add these hands of it instead."""
    own = delete(circle_matches).filter_by(pad_id=pad_id).returning(circle_matches)
    taken_out: Counter[_Total] = Counter()
    for match in connection.execute(own).all():
        rows = select(circle_totals).filter_by(circle_id=match.circle_id, scope=match.id)
        scopes = match.id, *_period_keys(match.day)
        for circle_id, _, game, player, figure, amount in connection.execute(rows):
            for scope in scopes:
                taken_out[_Total(circle_id, scope, game, player, figure)] += amount
    amounts = _enter(connection, hands, pad_id)
    amounts.subtract(taken_out)
    _add_amounts(connection, amounts)
    # A total to which the pad adds what it did before is left alone.
    if doubtful := sorted(total for total, was in taken_out.items() if amounts[total] or not was):
        connection.execute(_DROP_IF_ZERO, [total._asdict() for total in doubtful])


def transfer(connection: Connection, giver: str, taker: str, circle_id: str | None) -> None:
    """Make one user's lines another's, in one circle or in all."""
    where = {"circle_id": circle_id} if circle_id else {}
    # First, as it waits for any change to one of these pads, which holds the same rows.
    named = update(pad_players).filter_by(user_id=giver, **where)
    connection.execute(named.values(user_id=taker))
    given = delete(circle_totals).filter_by(player=giver, **where).returning(circle_totals)
    rows = connection.execute(given)
    _add_amounts(connection, {_Total(*r[:-1])._replace(player=taker): r.amount for r in rows})


def _enter(
    connection: Connection, hands: Sequence[CountedHand], pad_id: str | None
) -> Counter[_Total]:
    """List these hands' matches, and return what they add. A match has a part for each day."""
    amounts: Counter[_Total] = Counter()
    if not hands:
        return amounts
    found = connection.execute(_ZONES, {"circles": [*{hand.circle_id for hand in hands}]})
    zones = {row.id: row.time_zone for row in found}
    parts: dict[tuple[str, date], list[CountedHand]] = defaultdict(list)
    for hand in hands:
        parts[hand.match, day_of(hand.finished_at, zones[hand.circle_id])].append(hand)
    matches: list[dict[str, Any]] = []
    for (match, day), own in parts.items():
        match_id, circle_id, game = (
            key_from(f"{match} {day}".encode()),
            own[0].circle_id,
            own[0].game,
        )
        row = {"id": match_id, "circle_id": circle_id, "game": game, "day": day, "pad_id": pad_id}
        matches.append(row | {"finished_at": max(hand.finished_at for hand in own)})
        for (player, figure), amount in _summed(own).items():
            for scope in match_id, *_period_keys(day):
                amounts[_Total(circle_id, scope, game, player, figure)] += amount
    connection.execute(_list_match(connection.dialect.name), matches)
    return amounts


def _summed(hands: Iterable[CountedHand]) -> Counter[tuple[str, str]]:
    sums: Counter[tuple[str, str]] = Counter()
    for hand in hands:
        for seat, figure, amount in _figures(hand):
            sums[hand.players[seat], figure] += amount
    return sums


def _figures(hand: CountedHand) -> Iterator[tuple[int, str, int]]:
    for seat, points in enumerate(hand.points):
        yield seat, "hands", 1
        yield seat, "points", points
    yield from ((seat, name, 1) for seat, name in hand.counts)


@cache
def _period_keys(day: date) -> list[str]:
    return [period.key for period in Period.all_around(day)]


def _add_amounts(connection: Connection, amounts: Mapping[_Total, int]) -> None:
    """In the same order on every node, so that none can deadlock."""
    if rows := [total._asdict() | {"amount": n} for total, n in sorted(amounts.items()) if n]:
        connection.execute(_add_to_total(connection.dialect.name), rows)


@cache
def _list_match(dialect: str) -> Insert:
    upsert = upsert_into(circle_matches, dialect)
    later = {"finished_at": upsert.excluded.finished_at}
    return upsert.on_conflict_do_update(index_elements=["id"], set_=later)


@cache
def _add_to_total(dialect: str) -> Insert:
    upsert = upsert_into(circle_totals, dialect)
    added = {"amount": circle_totals.c.amount + upsert.excluded.amount}
    return upsert.on_conflict_do_update(index_elements=_Total._fields, set_=added)
