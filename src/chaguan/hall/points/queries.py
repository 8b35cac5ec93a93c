"""Reading the ledger and finished hands. Every query follows an index, however many there are."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, select, text

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.messages import Player
from chaguan.hall.points.ledger import IS_SEALED
from chaguan.hall.points.messages import HallRecord, Standing, Statistics
from chaguan.hall.store.schema import entries, hands, standings, users

LEADERS = 50


def open_hands() -> Select[Any]:
    """The id and record of each hand that may be read. Replays and exports both start from this."""
    return select(hands.c.id, hands.c.record).where(~IS_SEALED)


def stored_record(connection: Connection, hand_id: str) -> dict[str, Any]:
    """A finished hand in the library's record format, with its stake, scores and deal source."""
    stored = connection.execute(open_hands().where(hands.c.id == hand_id)).first()
    if stored is None:
        exists = connection.scalar(select(hands.c.id).where(hands.c.id == hand_id))
        raise ChaguanError(Refusal.SEALED if exists else Refusal.NO_SUCH_HAND)
    found: dict[str, Any] = json.loads(stored.record)
    return found


def record(connection: Connection, hand_id: str) -> HallRecord:
    stored = stored_record(connection, hand_id)
    return HallRecord(**stored, players=players_of(seats_of(connection, [hand_id])[hand_id]))


def statistics(connection: Connection, user_id: str, games: Iterable[str]) -> list[Statistics]:
    rows = connection.execute(select(standings).where(standings.c.user_id == user_id)).mappings()
    found = {row["game"]: dict(row) for row in rows}
    nothing = dict.fromkeys(Statistics.model_fields, 0)
    return [Statistics.model_validate(found.get(game, nothing | {"game": game})) for game in games]


def leaderboard(connection: Connection, game: str, user_id: str | None) -> list[Standing]:
    leaders = (
        select(users.c.id, users.c.nickname, standings.c.ranked_points, standings.c.ranked_hands)
        .add_columns(users.c.face)
        .join(users)
        .where(standings.c.game == game, text("ranked_hands > 0"))  # as its partial index has it
        .where(users.c.nickname != "")  # not a deleted account
        .order_by(standings.c.ranked_points.desc())
        .limit(LEADERS)
    )
    return [
        Standing(name=name, face=face, points=points, hands=count, you=leader == user_id)
        for leader, name, points, count, face in connection.execute(leaders)
    ]


def seats_of(connection: Connection, hand_ids: Sequence[str]) -> dict[str, list[Row[Any]]]:
    query = (
        select(entries.c.hand_id, entries.c.user_id, entries.c.level, entries.c.points)
        .add_columns(users.c.nickname, users.c.bot, users.c.face)
        .outerjoin(users)
        .where(entries.c.hand_id.in_(hand_ids))
        .order_by(entries.c.hand_id, entries.c.seat)
    )
    found: dict[str, list[Any]] = defaultdict(list)
    for row in connection.execute(query):
        found[row.hand_id].append(row)
    return found


def players_of(seats: Sequence[Any]) -> tuple[Player, ...]:
    return tuple(
        Player(
            name=seat.nickname or "",
            bot=bool(seat.level or seat.bot),
            level=seat.level,
            face=seat.face,
        )
        for seat in seats
    )


def seat_in(connection: Connection, hand_id: str, user_id: str) -> int | None:
    # With the user in the query, SQLite would walk through every hand that the user has played.
    query = select(entries.c.seat, entries.c.user_id).where(entries.c.hand_id == hand_id)
    return next((seat for seat, user in connection.execute(query) if user == user_id), None)
