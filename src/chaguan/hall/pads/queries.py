"""Score pads. A change is written only over the version that it was worked out from."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, bindparam, or_, select

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.keys import new_key
from chaguan.hall.pads.errors import PadRefusal
from chaguan.hall.pads.models import (
    Result,
    StoredHand,
    StoredHandTerms,
    StoredPad,
    StoredPadContest,
    StoredTerms,
)
from chaguan.hall.points import circle_totals
from chaguan.hall.store.schema import pad_hands, pad_players, pads


def create(
    connection: Connection, key: str, terms: StoredTerms, contest: StoredPadContest | None = None
) -> str:
    """Returns its follow key."""
    pad = StoredPad(key, new_key(), 1, 1, time.time(), terms, (), contest=contest)
    connection.execute(pads.insert().values(id=key, follow_key=pad.follow_key, **_head(pad)))
    return pad.follow_key


def find(connection: Connection, key: str) -> Row[Any]:
    """The pad that either of its keys names, without its hands."""
    named = or_(pads.c.id == key, pads.c.follow_key == key)
    if (head := connection.execute(pads.select().where(named)).first()) is None:
        raise ChaguanError(PadRefusal.NO_SUCH_PAD)
    return head


def load(connection: Connection, key: str) -> StoredPad:
    # The head comes first: hands newer than its version are read again, and never missed.
    head = find(connection, key)
    query = pad_hands.select().where(pad_hands.c.pad_id == head.id).order_by(pad_hands.c.number)
    hands = tuple(map(_hand, connection.execute(query)))
    terms = StoredTerms.model_validate_json(head.terms)
    return StoredPad(
        head.id,
        head.follow_key,
        head.version,
        head.revision,
        head.changed_at,
        terms,
        hands,
        head.circle_id,
        StoredPadContest.model_validate_json(head.contest) if head.contest else None,
    )


def save(connection: Connection, old: StoredPad, new: StoredPad) -> bool:
    """Write what differs. False, with nothing written, if the pad is no longer ``old``."""
    head = pads.update().filter_by(id=old.id, version=old.version).values(_head(new))
    if not connection.execute(head).rowcount:
        return False
    kept = zip(old.hands, new.hands, strict=False)
    if changed := [_row(hand) | {"place": hand.number} for was, hand in kept if hand != was]:
        update = pad_hands.update().filter_by(pad_id=old.id, number=bindparam("place"))
        connection.execute(update, changed)
    for hand in new.hands[len(old.hands) :]:
        connection.execute(pad_hands.insert().values(pad_id=old.id, **_row(hand)))
    return True


def delete(connection: Connection, key: str) -> None:
    """Deleting a pad that is gone succeeds, so a repeated request is harmless."""
    if connection.scalar(select(pads.c.id).filter_by(follow_key=key)):
        raise ChaguanError(PadRefusal.READ_ONLY)
    if connection.scalar(select(pads.c.contest).filter_by(id=key)):
        raise ChaguanError(PadRefusal.IN_A_CONTEST)
    remove(connection, key)


def remove(connection: Connection, key: str) -> None:
    connection.execute(pads.delete().filter_by(id=key))
    circle_totals.replace_pad(connection, key, ())


def close(connection: Connection, key: str) -> None:
    """A contest's pad takes no more changes."""

    def closed(pad: StoredPad) -> StoredPad:
        assert pad.contest
        return replace(pad, contest=pad.contest.model_copy(update={"closed": True}))

    _revise(connection, key, closed)


def rename(connection: Connection, key: str, names: list[str]) -> None:
    """For the director of its contest."""
    _revise(
        connection, key, lambda p: replace(p, terms=p.terms.model_copy(update={"names": names}))
    )


def detach_all(connection: Connection, circle_id: str) -> None:
    """For a circle that everyone has left, in which nobody could do it any more."""
    own = pads.update().filter_by(circle_id=circle_id).returning(pads.c.id)
    for pad_id in connection.scalars(own.values(circle_id=None, version=pads.c.version + 1)).all():
        connection.execute(pad_players.delete().filter_by(pad_id=pad_id))
        circle_totals.replace_pad(connection, pad_id, ())


def _revise(connection: Connection, key: str, change: Callable[[StoredPad], StoredPad]) -> None:
    while (new := change(old := load(connection, key))) != old:
        revision = old.revision + (new.terms != old.terms)
        if save(connection, old, replace(new, version=old.version + 1, revision=revision)):
            return


def _head(pad: StoredPad) -> dict[str, Any]:
    return {
        "version": pad.version,
        "revision": pad.revision,
        "changed_at": pad.changed_at,
        "terms": pad.terms.model_dump_json(),
        "circle_id": pad.circle_id,
        "contest": pad.contest and pad.contest.model_dump_json(),
    }


def _row(hand: StoredHand) -> dict[str, Any]:
    return {
        "id": hand.id,
        "number": hand.number,
        "revision": hand.revision,
        "since": hand.since,
        "undone": hand.undone,
        "facts": json.dumps(hand.facts),
        "terms": hand.terms.model_dump_json(),
        "result": hand.result.model_dump_json(),
        "entered_at": hand.entered_at,
    }


def _hand(row: Row[Any]) -> StoredHand:
    return StoredHand(
        id=row.id,
        number=row.number,
        revision=row.revision,
        since=row.since,
        undone=row.undone,
        facts=json.loads(row.facts),
        terms=StoredHandTerms.model_validate_json(row.terms),
        result=Result.model_validate_json(row.result),
        entered_at=row.entered_at,
    )
