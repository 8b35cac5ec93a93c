"""One person's finished hands, singly and by match. Both walk an index, the latest first."""

import math
from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Row, Select, func, select

from chaguan.core.game import SEATS
from chaguan.hall.points.messages import MatchShare, PastHand, PastMatch
from chaguan.hall.points.queries import players_of, seats_of
from chaguan.hall.store.schema import entries, hands, users


def past_hands(
    connection: Connection,
    user_id: str,
    games: Iterable[str],
    before: float | None,
    limit: int,
    match: str | None = None,
) -> list[PastHand]:
    which = entries.c.user_id == user_id
    if match:
        which = entries.c.hand_id.in_(_own_hands_in(match, user_id)) & _is(entries, user_id)
    own = _latest(connection, which, games, before, limit)
    seats = seats_of(connection, [row.hand_id for row in own])
    return [
        PastHand(
            id=row.hand_id,
            game=row.game,
            finished_at=row.finished_at,
            seat=row.seat,
            stake=row.stake,
            players=players_of(seats[row.hand_id]),
            scores=tuple(seat.points for seat in seats[row.hand_id]),
            ranked=row.ranked,
        )
        for row in own
    ]


def past_matches(
    connection: Connection, user_id: str, games: Iterable[str], before: float | None, limit: int
) -> list[PastMatch]:
    """Each stands where its latest hand does, so one that is resumed is still listed once."""
    later = hands.alias()
    next_hand = select(later.c.id).where(
        _same_match(later, hands), later.c.serial > hands.c.serial, _played(later, user_id)
    )
    is_last = next_hand.limit(1).scalar_subquery().is_(None)
    last = _latest(connection, (entries.c.user_id == user_id) & is_last, games, before, limit)
    # One who signed in at a table where they already sat has two seats in a hand.
    return [_match(connection, row, user_id) for row in {r.hand_id: r for r in last}.values()]


def _latest(
    connection: Connection,
    which: ColumnElement[bool],
    games: Iterable[str],
    before: float | None,
    limit: int,
) -> list[Row[Any]]:
    latest = (
        select(entries, hands.c.stake, hands.c.ranked)
        .join(hands)
        .where(which, entries.c.finished_at < (math.inf if before is None else before))
        .order_by(entries.c.finished_at.desc())
        .limit(limit)
    )
    rows = [
        row for game in games for row in connection.execute(latest.where(entries.c.game == game))
    ]
    return sorted(rows, key=lambda row: -row.finished_at)[:limit]


def _match(connection: Connection, last: Row[Any], user_id: str) -> PastMatch:
    who = users.c.id, users.c.nickname, users.c.bot, users.c.face, entries.c.level, entries.c.seat
    rows = connection.execute(
        select(*who, func.sum(entries.c.points).label("points"), func.count().label("hands"))
        .select_from(entries.outerjoin(users))
        .where(entries.c.hand_id.in_(_own_hands_in(last.hand_id, user_id)))
        .group_by(*who)
        .order_by(entries.c.seat)
    ).all()
    shares: dict[object, MatchShare] = {}
    for row, player in zip(rows, players_of(rows), strict=True):
        key = row.id or (row.level, row.seat)  # a person may change seats, and a bot does not
        points = int(row.points) + (shares[key].points if key in shares else 0)
        shares[key] = MatchShare(**dict(player), seat=row.seat, points=points, you=key == user_id)
    return PastMatch(
        id=last.hand_id,
        game=last.game,
        finished_at=last.finished_at,
        hands=sum(row.hands for row in rows) // SEATS,
        shares=tuple(sorted(shares.values(), key=lambda share: -share.points)),
    )


def _own_hands_in(match: str, user_id: str) -> Select[Any]:
    """A match is named by any of its hands."""
    named, each = hands.alias(), hands.alias()
    in_match = named.join(each, _same_match(each, named))
    return (
        select(each.c.id).select_from(in_match).where(named.c.id == match, _played(each, user_id))
    )


def _same_match(one: FromClause, other: FromClause) -> ColumnElement[bool]:
    return (one.c.table_id == other.c.table_id) & (one.c.first_serial == other.c.first_serial)


def _played(hand: FromClause, user_id: str) -> ColumnElement[bool]:
    entry = entries.alias()
    return select(entry.c.seat).where(entry.c.hand_id == hand.c.id, _is(entry, user_id)).exists()


def _is(entry: FromClause, user_id: str) -> ColumnElement[bool]:
    """Given the bare column, the database may walk through every hand that the user has played."""
    return entry.c.user_id + "" == user_id
