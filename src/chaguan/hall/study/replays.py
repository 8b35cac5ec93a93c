"""Replays: all the views of a finished hand, each told as its change from the one before."""

import json
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from typing import Any

from pydantic import ValidationError

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Fault, Reason
from chaguan.core.game import SEATS, Game, View
from chaguan.core.registry import replay, rules_revision
from chaguan.hall.points.messages import HallRecord
from chaguan.hall.study.messages import LibraryRecord, Replay
from chaguan.verification import check_method, checked_scores

AnyRecord = HallRecord | LibraryRecord

_HALL_FIELDS = HallRecord.model_fields.keys() - LibraryRecord.model_fields.keys()


class Damage(Reason, area="replay"):
    FIELD = "the record is damaged at {place}"


def read_record(file: bytes) -> AnyRecord:
    """The finished hand in a file that somebody has brought."""
    found = checks.mapping(checks.document(file), "the record")
    check_method(found)
    game = replay(found)
    if game.waiting:
        raise ChaguanError(Fault.HAND_NOT_OVER)
    tidy = {**game.record(), "rules_revision": rules_revision(found)}
    if _HALL_FIELDS.isdisjoint(found):
        return LibraryRecord.model_validate(tidy)
    checked_scores(found, game)
    checks.entries(found.get("players"), "the players", SEATS)
    try:
        return HallRecord.model_validate_json(json.dumps({**found, **tidy}))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise ChaguanError(Damage.FIELD, place=place or "its text") from None


def replay_of(record: AnyRecord, seat: int | None = None) -> Replay:
    game = replay(record.model_dump(), upto=0)
    views = views_of(game)
    return Replay(
        record=record, seat=seat, views=views, changes=changes_through(game, record.actions)
    )


def changes_through(game: Game[Any], actions: Iterable[tuple[int, str]]) -> list[Any]:
    """Play these actions, and tell how each changes the four views."""
    before, changes = views_of(game), []
    for actor, action in actions:
        game.play(actor, action)
        after = views_of(game)
        changes.append(_change(before, after))
        before = after
    return changes


def views_of(game: Game[Any]) -> tuple[View, ...]:
    return tuple(game.view(seat) for seat in range(SEATS))


def _change(old: Any, new: Any) -> Any:
    if is_dataclass(old) and is_dataclass(new):
        pairs = {
            each.name: (getattr(old, each.name), getattr(new, each.name)) for each in fields(new)
        }
        return {name: _change(*pair) for name, pair in pairs.items() if pair[0] != pair[1]}
    if isinstance(new, tuple) and old and new and is_dataclass(new[0]):
        padded = old + (None,) * (len(new) - len(old))
        changed = {
            str(at): _change(was, now)
            for at, (was, now) in enumerate(zip(padded, new, strict=False))
            if was != now
        }
        return changed | ({"length": len(new)} if len(new) < len(old) else {})
    return new
