"""Score pads. A change is written only over the version that it was worked out from."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cache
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

_HANDS = (
    select(pad_hands.c.pad_id, *(pad_hands.c[field.name] for field in fields(StoredHand)))
    .where(pad_hands.c.pad_id.in_(bindparam("pads")))
    .order_by(pad_hands.c.pad_id, pad_hands.c.number)
)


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
    return _with_hands(connection, [find(connection, key)])[0]


def load_all(connection: Connection, ids: Sequence[str]) -> list[StoredPad]:
    """In the order given."""
    found = connection.execute(pads.select().where(pads.c.id.in_(ids)))
    heads = {head.id: head for head in found}
    if len(heads) < len(ids):
        raise ChaguanError(PadRefusal.NO_SUCH_PAD)
    return _with_hands(connection, [heads[id] for id in ids])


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


def close(connection: Connection, ids: Sequence[str]) -> None:
    """A contest's pads take no more changes."""
    changes = []
    for head in _locked_heads(connection, ids):
        contest = StoredPadContest.model_validate_json(head.contest)
        if not contest.closed:
            closed = contest.model_copy(update={"closed": True})
            changes.append({"pad": head.id, "contest": closed.model_dump_json()})
    _revise(connection, changes)


def rename(connection: Connection, names: Mapping[str, list[str]]) -> None:
    """By the pads' ids, for the director of their contest."""
    changes = []
    for head in _locked_heads(connection, [*names]):
        terms = StoredTerms.model_validate_json(head.terms)
        if terms.names != names[head.id]:
            renamed = terms.model_copy(update={"names": names[head.id]}).model_dump_json()
            changes.append({"pad": head.id, "terms": renamed, "revision": head.revision + 1})
    _revise(connection, changes)


def detach_all(connection: Connection, circle_id: str) -> None:
    """For a circle that everyone has left, in which nobody could do it any more."""
    own = pads.update().filter_by(circle_id=circle_id).returning(pads.c.id)
    for pad_id in connection.scalars(own.values(circle_id=None, version=pads.c.version + 1)).all():
        connection.execute(pad_players.delete().filter_by(pad_id=pad_id))
        circle_totals.replace_pad(connection, pad_id, ())


def _locked_heads(connection: Connection, ids: Sequence[str]) -> Sequence[Row[Any]]:
    query = pads.select().where(pads.c.id.in_(ids)).order_by(pads.c.id)
    return connection.execute(query.with_for_update()).all()


def _revise(connection: Connection, changes: list[dict[str, Any]]) -> None:
    """The new version makes an editor who read the last one work their change out anew."""
    if changes:
        update = pads.update().filter_by(id=bindparam("pad")).values(version=pads.c.version + 1)
        connection.execute(update, changes)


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


def _with_hands(connection: Connection, heads: Sequence[Row[Any]]) -> list[StoredPad]:
    # The heads came first: hands newer than their versions are read again, and never missed.
    hands: dict[str, list[StoredHand]] = {head.id: [] for head in heads}
    rows = connection.execute(_HANDS, {"pads": [*hands]}).all()
    read_terms = cache(StoredHandTerms.model_validate_json)  # most hands have the same
    for pad_id, id, number, revision, since, undone, facts, terms, result, entered_at in rows:
        parsed = json.loads(facts), read_terms(terms), Result.model_validate_json(result)
        hands[pad_id].append(StoredHand(id, number, revision, since, undone, *parsed, entered_at))
    return [
        StoredPad(
            head.id,
            head.follow_key,
            head.version,
            head.revision,
            head.changed_at,
            StoredTerms.model_validate_json(head.terms),
            tuple(hands[head.id]),
            head.circle_id,
            StoredPadContest.model_validate_json(head.contest) if head.contest else None,
        )
        for head in heads
    ]
