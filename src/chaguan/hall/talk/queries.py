"""Each user's own phrases."""

import time

from sqlalchemy import Connection, delete, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.names import line_key
from chaguan.hall.store.schema import phrases
from chaguan.hall.store.users import lock_user
from chaguan.hall.talk.errors import TalkRefusal
from chaguan.hall.voices import queries as voices
from chaguan.hall.voices.models import Recorded

MOST_PHRASES = 12


def of_user(connection: Connection, user_id: str) -> dict[str, str]:
    """The texts by id, oldest first."""
    own = select(phrases.c.id, phrases.c.text).where(phrases.c.user_id == user_id)
    rows = connection.execute(own.order_by(phrases.c.created_at, phrases.c.id))
    return {row.id: row.text for row in rows}


def add(connection: Connection, user_id: str, text: str) -> None:
    if not lock_user(connection, user_id):
        raise ChaguanError(Refusal.NO_SESSION)
    own, phrase_id = of_user(connection, user_id), line_key(text)
    if phrase_id in own:
        return
    if len(own) >= MOST_PHRASES:
        raise ChaguanError(TalkRefusal.TOO_MANY_PHRASES, most=MOST_PHRASES)
    row = {"user_id": user_id, "id": phrase_id, "text": text, "created_at": time.time()}
    connection.execute(insert(phrases), row)


def remove(connection: Connection, user_id: str, phrase_id: str) -> Recorded | None:
    """Gives the recordings that are left, if there was such a phrase."""
    lock_user(connection, user_id)
    deleted = connection.execute(delete(phrases).filter_by(user_id=user_id, id=phrase_id))
    return voices.remove(connection, user_id, phrase_id) if deleted.rowcount else None


def remove_all(connection: Connection, user_id: str) -> None:
    connection.execute(delete(phrases).where(phrases.c.user_id == user_id))


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    """Nothing is lost, even past the limit."""
    lock_user(connection, account_id)
    is_new = phrases.c.id.not_in(list(of_user(connection, account_id)))
    moved = update(phrases).where(phrases.c.user_id == guest_id, is_new)
    connection.execute(moved.values(user_id=account_id))
