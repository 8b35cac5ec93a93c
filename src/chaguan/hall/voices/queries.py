"""A user's recordings. One key names them all, and changes with any of them.

So a page may cache what it fetches by that key, and an old key gives nothing that came later.
"""

from typing import get_args

from sqlalchemy import Connection, delete, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import new_key
from chaguan.hall.store.schema import phrases, recordings, users
from chaguan.hall.store.users import lock_user
from chaguan.hall.table.models import Phrase
from chaguan.hall.voices.errors import VoiceRefusal
from chaguan.hall.voices.models import Call, Recorded

_CUES = select(users.c.voice, recordings.c.cue).join(recordings).order_by(recordings.c.cue)


def of_user(connection: Connection, user_id: str) -> Recorded:
    rows = connection.execute(_CUES.where(users.c.id == user_id)).all()
    return Recorded(voice=rows[0].voice if rows else None, cues=tuple(row.cue for row in rows))


def by_key(connection: Connection, key: str) -> Recorded:
    rows = connection.execute(_CUES.where(users.c.voice == key)).all()
    if not rows:
        raise ChaguanError(Refusal.NOT_FOUND)
    return Recorded(voice=key, cues=tuple(row.cue for row in rows))


def audio(connection: Connection, key: str, cue: str) -> bytes:
    query = select(recordings.c.audio).join(users)
    found: bytes | None = connection.scalar(
        query.where(users.c.voice == key, recordings.c.cue == cue)
    )
    if found is None:
        raise ChaguanError(Refusal.NOT_FOUND)
    return found


def record(connection: Connection, user_id: str, cue: str, audio: bytes) -> Recorded:
    if not lock_user(connection, user_id):
        raise ChaguanError(Refusal.NO_SESSION)
    if cue not in _recordable(connection, user_id):
        raise ChaguanError(VoiceRefusal.NO_SUCH_PHRASE)
    row = {"user_id": user_id, "cue": cue}
    if connection.scalar(select(recordings.c.audio).filter_by(**row)) != audio:
        connection.execute(delete(recordings).filter_by(**row))
        connection.execute(insert(recordings), row | {"audio": audio})
        _renew_key(connection, user_id)
    return of_user(connection, user_id)


def remove(connection: Connection, user_id: str, cue: str) -> Recorded:
    lock_user(connection, user_id)
    if connection.execute(delete(recordings).filter_by(user_id=user_id, cue=cue)).rowcount:
        _renew_key(connection, user_id)
    return of_user(connection, user_id)


def remove_all(connection: Connection, user_id: str) -> None:
    lock_user(connection, user_id)
    connection.execute(delete(recordings).filter_by(user_id=user_id))
    _renew_key(connection, user_id)


def copy(connection: Connection, from_id: str, to_id: str) -> None:
    """Where both have recorded the same thing, the receiver keeps their own."""
    lock_user(connection, to_id)
    lacking = _recordable(connection, to_id) - set(of_user(connection, to_id).cues)
    given = select(recordings).filter_by(user_id=from_id).where(recordings.c.cue.in_(lacking))
    if rows := [{**row, "user_id": to_id} for row in connection.execute(given).mappings()]:
        connection.execute(insert(recordings), rows)
        _renew_key(connection, to_id)


def _recordable(connection: Connection, user_id: str) -> set[str]:
    own = connection.scalars(select(phrases.c.id).filter_by(user_id=user_id))
    return {*get_args(Call), *get_args(Phrase), *own}


def _renew_key(connection: Connection, user_id: str) -> None:
    key = new_key() if of_user(connection, user_id).cues else None
    connection.execute(update(users).where(users.c.id == user_id).values(voice=key))
