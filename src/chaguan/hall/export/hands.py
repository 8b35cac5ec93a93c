"""Writing every hand that may be read as a line of JSON."""

import hmac
import json
import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, select

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.points.queries import open_hands, seats_of
from chaguan.hall.store import engines
from chaguan.hall.store.backups import transaction
from chaguan.hall.store.locks import admin_transaction
from chaguan.hall.store.schema import entries, hands, properties

# A field stays out until it is named here. A hand's id would open its replay, with the names.
_FIELDS = ("format", "game", "rules", "deal", "actions", "stake", "scores")
_KEY = "pseudonym_key"
_HANDS_AT_ONCE = 500


def export_hands(settings: Settings, file: Path) -> int:
    """Write a new file, which appears only when it is whole, and count its hands."""
    _require_new(file)
    with admin_transaction(settings) as connection:
        key = _pseudonym_key(connection)
    file.parent.mkdir(parents=True, exist_ok=True)
    written = damaged = 0
    with engines.draft_of(file) as draft:
        with transaction(engines.existing(settings)) as connection, draft.open("wb") as out:
            for stored, seats in _oldest_first(connection):
                try:
                    line = _line(stored, seats, key)
                except (msgspec.DecodeError, ValueError, LookupError, TypeError):
                    damaged += 1  # the rest is still worth having
                else:
                    out.write(line)
                    written += 1
        _require_new(file)
        engines.move_durably(draft, file)
    if damaged:
        raise ChaguanError(HostFault.DAMAGED_HANDS, file=str(file), count=damaged)
    return written


def _require_new(file: Path) -> None:
    if os.path.lexists(file):
        raise ChaguanError(HostFault.EXISTS, file=str(file))


def _pseudonym_key(connection: Connection) -> bytes:
    """Players can see each other's ids, so a plain hash of one would hide nothing."""
    key = connection.execute(select(properties.c.value).where(properties.c.name == _KEY))
    return str(key.scalar_one()).encode()


def _oldest_first(connection: Connection) -> Iterator[tuple[str, Sequence[Row[Any]]]]:
    first = entries.alias()
    query = open_hands().join(first, (first.c.hand_id == hands.c.id) & (first.c.seat == 0))
    query = query.order_by(first.c.finished_at, hands.c.id)
    for some in connection.execute(query.execution_options(yield_per=_HANDS_AT_ONCE)).partitions():
        seats = seats_of(connection, [hand.id for hand in some])
        yield from ((hand.record, seats[hand.id]) for hand in some)


def _line(stored: str, seats: Sequence[Row[Any]], key: bytes) -> bytes:
    record = msgspec.json.decode(stored)
    hand = {name: record[name] for name in _FIELDS} | {
        "rules_revision": record.get("rules_revision", 1),
        "date": datetime.fromtimestamp(record["finished_at"], UTC).date().isoformat(),
        "players": [_player(seat, key) for seat in seats],
    }
    # Unlike msgspec, this escapes the suits, so the file opens in any system's default encoding.
    return json.dumps(hand, separators=(",", ":")).encode() + b"\n"


def _player(seat: Row[Any], key: bytes) -> dict[str, Any]:
    user_id, level = seat.user_id, seat.level
    pseudonym = user_id and _pseudonym(user_id, key)
    return {"pseudonym": pseudonym, "bot": bool(level or seat.bot), "level": level}


@lru_cache(maxsize=10_000)
def _pseudonym(user_id: str, key: bytes) -> str:
    return hmac.digest(key, user_id.encode(), "sha256")[:8].hex()
