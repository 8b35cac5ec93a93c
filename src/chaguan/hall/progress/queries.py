"""What each of a person's hands lost.

No row names a user. Each is reached through the ledger's entry, and so follows a hand that passes
to another account. Only a person's latest hands are read, however many they have played.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    FromClause,
    Select,
    Subquery,
    delete,
    insert,
    select,
    tuple_,
)

from chaguan.bots.grading import hand_loss
from chaguan.bots.review import ReviewedMove, judge_name, tally_habits
from chaguan.hall.progress.models import dump_habits
from chaguan.hall.store.schema import entries, losses, mistakes, review_work, reviews
from chaguan.hall.store.users import lock_user

REVIEWED_HANDS = 200
"""A person's latest in each game: these are reviewed unasked, and give habits and mistakes."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that the person made unaided, in a hand that is not sealed."""

    hand_id: str
    seat: int
    number: int  # among the record's actions, from 1
    action: str
    best: str
    habit: str | None
    loss: float  # at a stake of 1
    finished_at: float


def latest_entries(
    user_id: str | BindParameter[str], game: str, count: int, skip: int = 0
) -> Subquery:
    return (
        select(entries.c.hand_id, entries.c.seat, entries.c.finished_at, entries.c.own_moves)
        .where(entries.c.user_id == user_id, entries.c.game == game)
        .order_by(entries.c.finished_at.desc())
        .limit(count)
        .offset(skip)
        .subquery()
    )


def same_seat(one: FromClause, other: FromClause) -> ColumnElement[bool]:
    return (one.c.hand_id == other.c.hand_id) & (one.c.seat == other.c.seat)


def is_loss_of(entry: FromClause, game: str) -> ColumnElement[bool]:
    """By the present judge, as the figures of two do not compare."""
    return same_seat(losses, entry) & (losses.c.judge == judge_name(game))


def mistakes_in(some_entries: Subquery, game: str) -> Select[Any]:
    """The fields of `Mistake`."""
    return (
        select(mistakes, some_entries.c.finished_at)
        .select_from(some_entries)
        .join(losses, is_loss_of(some_entries, game))
        .join(mistakes, same_seat(mistakes, some_entries))
    )


def latest_mistakes(connection: Connection, user_id: str, game: str) -> list[Mistake]:
    """The latest hand's first, and within a hand the costliest."""
    latest = latest_entries(user_id, game, REVIEWED_HANDS)
    query = mistakes_in(latest, game).order_by(latest.c.finished_at.desc(), mistakes.c.loss.desc())
    return [Mistake(**row) for row in connection.execute(query).mappings()]


def save(
    connection: Connection,
    user_id: str,
    game: str,
    seat: tuple[str, int],
    own: Sequence[ReviewedMove],
    stake: int,
) -> None:
    """Keep the verdicts on the moves that a user made unaided in one seat of one hand."""
    if not lock_user(connection, user_id):
        return
    key = {"hand_id": seat[0], "seat": seat[1]}
    for table in losses, mistakes:
        connection.execute(delete(table).filter_by(**key))
    loss, decisions = hand_loss(own, stake)
    totals = {
        "judge": judge_name(game),
        "decisions": decisions,
        "loss": loss,
        "habits": dump_habits(replace(t, cost=t.cost / stake) for t in tally_habits(own)),
    }
    connection.execute(insert(losses), key | totals)
    if made := [key | _mistake(move, stake) for move in own if move.mistake]:
        connection.execute(insert(mistakes), made)


def remove_all(connection: Connection, user_id: str) -> None:
    own = select(entries.c.hand_id, entries.c.seat).where(entries.c.user_id == user_id)
    for table in reviews, losses, mistakes:
        connection.execute(delete(table).where(tuple_(table.c.hand_id, table.c.seat).in_(own)))
    connection.execute(delete(review_work).where(review_work.c.user_id == user_id))


def _mistake(move: ReviewedMove, stake: int) -> dict[str, Any]:
    moves = {"number": move.number, "action": move.action, "best": move.best}
    return moves | {"habit": move.habit, "loss": move.loss / stake}
