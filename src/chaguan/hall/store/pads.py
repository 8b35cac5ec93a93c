"""Score pads. A change is written only over the version that it was worked out from."""

import json
import time
from dataclasses import asdict, dataclass
from typing import Any

from pydantic import TypeAdapter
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
    bindparam,
    or_,
    select,
)

from chaguan.core.errors import ChaguanError, Reason
from chaguan.hall.keys import new_key
from chaguan.hall.protocol.pads import HandTerms, PadTerms
from chaguan.hall.protocol.scoring import AnyFacts, Result
from chaguan.hall.store.schema import metadata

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
    Column("id", Text, nullable=False),
    Column("since", Integer, nullable=False),
    Column("terms", Text, nullable=False),
)


class PadRefusal(Reason, area="pad"):
    NO_SUCH_PAD = "there is no such score pad"
    NO_SUCH_HAND = "the pad has no hand {number}"
    READ_ONLY = "this key can follow the pad, but not change it"
    CHANGED = "someone else has changed this since it was read"
    ALREADY_ENTERED = "someone else has entered the same as hand {number}"
    STARTED = "the game and the first dealer are fixed once a hand is entered"
    SAME_NAME = "two players are called {name}"
    CANNOT_RESCORE = "hand {number} could not have happened on these terms"
    FULL = "a pad holds {limit} hands; start a new one"


@dataclass(frozen=True, slots=True)
class StoredHand:
    id: str
    number: int
    revision: int
    since: int
    undone: bool
    facts: AnyFacts  # by seat
    terms: HandTerms
    result: Result  # by player


@dataclass(frozen=True, slots=True)
class StoredPad:
    id: str
    follow_key: str
    version: int
    revision: int
    changed_at: float
    terms: PadTerms
    hands: tuple[StoredHand, ...]


_FACTS: TypeAdapter[AnyFacts] = TypeAdapter(AnyFacts)
_RESULT = TypeAdapter(Result)


def create(connection: Connection, key: str, terms: PadTerms) -> None:
    """A pad that is already there was made by an earlier copy of the same request."""
    if connection.execute(pads.select().where(pads.c.id == key)).first():
        return
    pad = StoredPad(key, new_key(), 1, 1, time.time(), terms, ())
    connection.execute(pads.insert().values(id=key, follow_key=pad.follow_key, **_head(pad)))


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
    terms = PadTerms.model_validate_json(head.terms)
    return StoredPad(
        head.id, head.follow_key, head.version, head.revision, head.changed_at, terms, hands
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
    connection.execute(pads.delete().filter_by(id=key))


def _head(pad: StoredPad) -> dict[str, Any]:
    return {
        "version": pad.version,
        "revision": pad.revision,
        "changed_at": pad.changed_at,
        "terms": pad.terms.model_dump_json(),
    }


def _row(hand: StoredHand) -> dict[str, Any]:
    return {
        "id": hand.id,
        "number": hand.number,
        "revision": hand.revision,
        "since": hand.since,
        "undone": hand.undone,
        "facts": json.dumps(hand.facts.given()),
        "terms": hand.terms.model_dump_json(),
        "result": json.dumps(asdict(hand.result)),
    }


def _hand(row: Row[Any]) -> StoredHand:
    return StoredHand(
        id=row.id,
        number=row.number,
        revision=row.revision,
        since=row.since,
        undone=row.undone,
        facts=_FACTS.validate_json(row.facts),
        terms=HandTerms.model_validate_json(row.terms),
        result=_RESULT.validate_json(row.result),
    )
