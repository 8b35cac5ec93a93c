"""Score pads. Nothing in one is deleted, and a change made from a stale copy is refused."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    Row,
    Table,
    Text,
    func,
    or_,
    select,
)

from chaguan.errors import ChaguanError, Reason
from chaguan.hall.keys import new_key
from chaguan.hall.protocol.pads import PadHandChange, PadTerms, PadTermsChange
from chaguan.hall.protocol.scoring import Result
from chaguan.hall.store.schema import metadata
from chaguan.match import MAX_HANDS

# Whoever knows a pad's id may change it.
pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("follow_key", Text, nullable=False, unique=True),
    Column("version", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("terms", Text, nullable=False),
    Column("changed_at", Double, nullable=False),
)

pad_hands = Table(
    "pad_hands",
    metadata,
    Column("pad_id", ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("undone", Boolean, nullable=False),
    Column("facts", Text, nullable=False),
    Column("result", Text, nullable=False),
)


class PadRefusal(Reason, area="pad"):
    NO_SUCH_PAD = "there is no such score pad"
    NO_SUCH_HAND = "the pad has no hand {number}"
    READ_ONLY = "this key can follow the pad, but not change it"
    CHANGED = "someone else has changed this since it was read"
    STARTED = "the game, its rules and the first dealer are fixed once a hand is entered"
    FULL = "a pad holds {limit} hands; start a new one"


@dataclass(frozen=True, slots=True)
class StoredPad:
    head: Row[Any]
    hands: Sequence[Row[Any]]


def create(connection: Connection, key: str, terms: PadTerms) -> None:
    """A pad that is already there was made by an earlier copy of the same request."""
    if connection.execute(pads.select().where(pads.c.id == key)).first():
        return
    row = {"terms": terms.model_dump_json(), "changed_at": time.time()}
    connection.execute(
        pads.insert().values(id=key, follow_key=new_key(), version=1, revision=1, **row)
    )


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
    return StoredPad(head, connection.execute(query).all())


def save_terms(connection: Connection, key: str, change: PadTermsChange) -> None:
    head, new = _lock(connection, key), change.terms
    if (old := PadTerms.model_validate_json(head.terms)) == new:
        return
    if head.revision != change.revision:
        raise ChaguanError(PadRefusal.CHANGED)
    renamed = old.model_copy(update={"names": new.names, "stake": new.stake})
    if renamed != new and _count_hands(connection, key):
        raise ChaguanError(PadRefusal.STARTED)
    row = {"terms": new.model_dump_json(), "revision": head.revision + 1}
    connection.execute(pads.update().where(pads.c.id == key).values(row))


def save_hand(
    connection: Connection, key: str, number: int, change: PadHandChange, result: Result, terms: int
) -> None:
    """Add, correct or put back a hand, whose result came from this revision of the terms.

    Saving what is already there succeeds, so a repeated request is harmless.
    """
    if _lock(connection, key).revision != terms:
        raise ChaguanError(PadRefusal.CHANGED)
    facts = json.dumps(change.facts.given())
    row = {"undone": False, "facts": facts, "result": json.dumps(asdict(result))}
    if (old := _find_hand(connection, key, number)) is not None:
        if old.undone or old.facts != facts:
            _revise(connection, old, change.revision, row)
    elif number > MAX_HANDS:
        raise ChaguanError(PadRefusal.FULL, limit=MAX_HANDS)
    elif number == _count_hands(connection, key) + 1:
        connection.execute(pad_hands.insert().values(pad_id=key, number=number, revision=1, **row))
    else:
        raise ChaguanError(PadRefusal.NO_SUCH_HAND, number=number)


def undo_hand(connection: Connection, key: str, number: int, revision: int) -> None:
    _lock(connection, key)
    if (old := _find_hand(connection, key, number)) is None:
        raise ChaguanError(PadRefusal.NO_SUCH_HAND, number=number)
    if not old.undone:
        _revise(connection, old, revision, {"undone": True})


def _lock(connection: Connection, key: str) -> Row[Any]:
    """Begin a change. Writing the pad's row first makes its editors take turns."""
    bump = pads.update().where(pads.c.id == key)
    connection.execute(bump.values(version=pads.c.version + 1, changed_at=time.time()))
    if (head := find(connection, key)).id != key:
        raise ChaguanError(PadRefusal.READ_ONLY)
    return head


def _revise(connection: Connection, old: Row[Any], revision: int, row: dict[str, Any]) -> None:
    if old.revision != revision:
        raise ChaguanError(PadRefusal.CHANGED)
    update = pad_hands.update().filter_by(pad_id=old.pad_id, number=old.number)
    connection.execute(update.values(revision=revision + 1, **row))


def _find_hand(connection: Connection, key: str, number: int) -> Row[Any] | None:
    return connection.execute(pad_hands.select().filter_by(pad_id=key, number=number)).first()


def _count_hands(connection: Connection, key: str) -> int:
    count = select(func.count()).where(pad_hands.c.pad_id == key)
    return connection.execute(count).scalar_one()
