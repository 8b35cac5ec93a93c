"""One person's finished hands, singly and by match. Both walk an index, the latest first."""

import math
from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Row, Select, bindparam, func, select

from chaguan.core.game import SEATS
from chaguan.hall.points.messages import MatchShare, PastHand, PastMatch
from chaguan.hall.points.queries import players_of, seats_of
from chaguan.hall.store.schema import entries, hands, users


def _same_match(one: FromClause, other: FromClause) -> ColumnElement[bool]:
    return (one.c.table_id == other.c.table_id) & (one.c.first_serial == other.c.first_serial)


def is_own(entry: FromClause) -> ColumnElement[bool]:
    """Given the bare column, the database may walk through every hand that the user has played."""
    return entry.c.user_id + "" == bindparam("user")


def _was_played(hand: FromClause) -> ColumnElement[bool]:
    entry = entries.alias()
    return select(entry.c.seat).where(entry.c.hand_id == hand.c.id, is_own(entry)).exists()


_named, _other = hands.alias(), hands.alias()  # a match is named by any of its hands
_IN_MATCH = entries.c.hand_id.in_(
    select(_other.c.id)
    .select_from(_named.join(_other, _same_match(_other, _named)))
    .where(_named.c.id == bindparam("match"), _was_played(_other))
)
_NEXT_IN_MATCH = (
    select(_other.c.id)
    .where(_same_match(_other, hands), _other.c.serial > hands.c.serial, _was_played(_other))
    .limit(1)
    .scalar_subquery()
)
_LATEST = (
    select(entries, hands.c.stake, hands.c.ranked)
    .join(hands)
    .where(entries.c.game == bindparam("game"), entries.c.finished_at < bindparam("before"))
    .order_by(entries.c.finished_at.desc())
)
_OWN_HANDS = _LATEST.where(entries.c.user_id == bindparam("user"))
_OWN_HANDS_IN_MATCH = _LATEST.where(_IN_MATCH, is_own(entries))
_LAST_OF_EACH_MATCH = _OWN_HANDS.where(_NEXT_IN_MATCH.is_(None))
_WHO = users.c.id, users.c.nickname, users.c.bot, users.c.face, entries.c.level, entries.c.seat
_SHARES = (
    select(*_WHO, func.sum(entries.c.points).label("points"), func.count().label("hands"))
    .select_from(entries.outerjoin(users))
    .where(_IN_MATCH)
    .group_by(*_WHO)
    .order_by(entries.c.seat)
)


def past_hands(
    connection: Connection,
    user_id: str,
    games: Iterable[str],
    before: float | None,
    limit: int,
    match: str | None = None,
) -> list[PastHand]:
    query = _OWN_HANDS_IN_MATCH if match else _OWN_HANDS
    own = _latest(connection, query, games, before, limit, user=user_id, match=match)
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
    last = _latest(connection, _LAST_OF_EACH_MATCH, games, before, limit, user=user_id)
    # One who signed in at a table where they already sat has two seats in a hand.
    return [_match(connection, row, user_id) for row in {r.hand_id: r for r in last}.values()]


def _latest(
    connection: Connection,
    query: Select[Any],
    games: Iterable[str],
    before: float | None,
    limit: int,
    **whose: str | None,
) -> list[Row[Any]]:
    page, given = query.limit(limit), {"before": math.inf if before is None else before, **whose}
    rows = [row for game in games for row in connection.execute(page, given | {"game": game})]
    return sorted(rows, key=lambda row: -row.finished_at)[:limit]


def _match(connection: Connection, last: Row[Any], user_id: str) -> PastMatch:
    rows = connection.execute(_SHARES, {"match": last.hand_id, "user": user_id}).all()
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
