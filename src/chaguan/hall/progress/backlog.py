"""Whose hands wait to be reviewed, and which node is at work on them.

Settling a hand writes nothing here. A person has work waiting when their standing counts other
hands than it did when none was left, so the backlog survives a restart and costs a table nothing.
"""

import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, Select, delete, exists, select, tuple_, update

from chaguan.hall.points.ledger import IS_SEALED
from chaguan.hall.progress.queries import REVIEWED_HANDS, is_loss_of, latest_entries
from chaguan.hall.store.schema import hands, review_work, reviews, standings, users
from chaguan.hall.store.upserts import upsert_into
from chaguan.hall.store.users import lock_user

HANDS_A_DAY = 300  # for one person in one game

_DAY = 24 * 3600
_MOST_FOUND = 200
_UNFINISHED = -1  # as `hands_seen`, which then equals no standing's

Player = tuple[str, str]
"""A user's id and a game."""


@dataclass(frozen=True, slots=True)
class WaitingHand:
    hand_id: str
    seat: int
    own_moves: frozenset[int]


def players_with_new_hands(connection: Connection) -> list[Player]:
    work = review_work.c
    is_theirs = (work.user_id == standings.c.user_id) & (work.game == standings.c.game)
    has_had_enough = (work.day == _today()) & (work.reviewed >= HANDS_A_DAY)
    query = (
        select(standings.c.user_id, standings.c.game)
        .join(users)
        .where(~users.c.bot, users.c.nickname != "")
        .where(~exists().where(is_theirs, (work.hands_seen == standings.c.hands) | has_had_enough))
        .limit(_MOST_FOUND)
    )
    return [(user_id, game) for user_id, game in connection.execute(query)]


def waiting_hands(connection: Connection, player: Player) -> list[WaitingHand]:
    """The latest first."""
    return [
        WaitingHand(row.hand_id, row.seat, frozenset(map(int, row.own_moves.split())))
        for row in connection.execute(_waiting(*player))
    ]


def is_paused(connection: Connection, player: Player) -> bool:
    """Whether the last of today's hands has been reviewed."""
    work = _work(connection, player)
    return bool(work and work.node is None and _reviewed_today(work) >= HANDS_A_DAY)


def holder(connection: Connection, player: Player) -> str | None:
    work = _work(connection, player)
    return work.node if work else None


def claim(
    connection: Connection, player: Player, former: str | None, node: str
) -> WaitingHand | None:
    """The next hand to review, unless none is due or yet another node has come between."""
    user_id, game = player
    if not lock_user(connection, user_id) or holder(connection, player) != former:
        return None
    played = connection.scalar(select(standings.c.hands).filter_by(user_id=user_id, game=game))
    waiting = waiting_hands(connection, player)
    reviewed = _reviewed_today(_work(connection, player))
    hand = waiting[0] if waiting and reviewed < HANDS_A_DAY else None
    work = {
        "node": node if hand else None,
        "hands_seen": _UNFINISHED if waiting else played or 0,
        "day": _today(),
        "reviewed": reviewed + bool(hand),
    }
    add = upsert_into(review_work, connection.dialect.name).values(user_id=user_id, game=game)
    connection.execute(
        add.values(work).on_conflict_do_update(index_elements=["user_id", "game"], set_=work)
    )
    if hand is None:
        _drop_old_reviews(connection, player)
    return hand


def release(connection: Connection, player: Player, node: str) -> None:
    held = update(review_work).filter_by(user_id=player[0], game=player[1], node=node)
    connection.execute(held.values(node=None))


def _waiting(user_id: str, game: str) -> Select[Any]:
    latest = latest_entries(user_id, game, REVIEWED_HANDS)
    is_open = exists().where(hands.c.id == latest.c.hand_id, ~IS_SEALED)
    return (
        select(latest.c.hand_id, latest.c.seat, latest.c.own_moves)
        .where(latest.c.own_moves != "", ~exists().where(is_loss_of(latest, game)), is_open)
        .order_by(latest.c.finished_at.desc())
    )


def _drop_old_reviews(connection: Connection, player: Player) -> None:
    """Their losses stay, and take far less room."""
    old = latest_entries(*player, HANDS_A_DAY, skip=REVIEWED_HANDS)
    seats = select(old.c.hand_id, old.c.seat)
    connection.execute(delete(reviews).where(tuple_(reviews.c.hand_id, reviews.c.seat).in_(seats)))


def _work(connection: Connection, player: Player) -> Row[Any] | None:
    own = select(review_work).filter_by(user_id=player[0], game=player[1])
    return connection.execute(own).first()


def _reviewed_today(work: Row[Any] | None) -> int:
    return work.reviewed if work and work.day == _today() else 0


def _today() -> int:
    return int(time.time() // _DAY)
