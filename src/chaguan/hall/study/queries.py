"""Stored reviews. Each is a cache: one that another judge made, or that is damaged, is a miss."""

import zlib
from collections.abc import Sequence

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, select

from chaguan.bots.review import ReviewedMove, judge_name
from chaguan.hall.store.schema import reviews
from chaguan.hall.store.upserts import upsert_into

_MOVES = TypeAdapter(tuple[ReviewedMove, ...])


def stored_review(
    connection: Connection, hand_id: str, seat: int, game: str
) -> tuple[ReviewedMove, ...] | None:
    own = {"hand_id": hand_id, "seat": seat, "judge": judge_name(game)}
    stored = connection.scalar(select(reviews.c.verdicts).filter_by(**own))
    try:
        return None if stored is None else _MOVES.validate_json(zlib.decompress(stored))
    except (zlib.error, ValidationError):
        return None


def store_review(
    connection: Connection, hand_id: str, seat: int, game: str, moves: Sequence[ReviewedMove]
) -> None:
    review = {"judge": judge_name(game), "verdicts": zlib.compress(_MOVES.dump_json(tuple(moves)))}
    add = upsert_into(reviews, connection.dialect.name).values(hand_id=hand_id, seat=seat, **review)
    connection.execute(add.on_conflict_do_update(index_elements=["hand_id", "seat"], set_=review))
