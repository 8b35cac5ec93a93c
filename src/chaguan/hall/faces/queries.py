"""A user's face, and the one photo that it may name."""

from sqlalchemy import Connection, delete, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import new_key
from chaguan.hall.store.schema import photos, users


def change(connection: Connection, user_id: str, face: str | None, jpeg: bytes | None) -> None:
    """With a photo, `face` is its key. Any earlier photo is deleted."""
    user = update(users).where(users.c.id == user_id, users.c.nickname != "")
    if not connection.execute(user.values(face=face)).rowcount:
        raise ChaguanError(Refusal.NO_SESSION)
    connection.execute(delete(photos).where(photos.c.user_id == user_id))
    if jpeg:
        connection.execute(insert(photos), {"id": face, "user_id": user_id, "jpeg": jpeg})


def photo(connection: Connection, key: str) -> bytes:
    jpeg: bytes | None = connection.scalar(select(photos.c.jpeg).where(photos.c.id == key))
    if jpeg is None:
        raise ChaguanError(Refusal.NOT_FOUND)
    return jpeg


def remove(connection: Connection, user_id: str) -> None:
    connection.execute(update(users).where(users.c.id == user_id).values(face=None))
    connection.execute(delete(photos).where(photos.c.user_id == user_id))


def remove_photo(connection: Connection, user_id: str) -> None:
    """A portrait stays."""
    if connection.scalar(select(photos.c.id).where(photos.c.user_id == user_id)):
        remove(connection, user_id)


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    """An account that has a face keeps it."""
    face = connection.scalar(select(users.c.face).where(users.c.id == guest_id))
    faceless = update(users).where(users.c.id == account_id, users.c.face.is_(None))
    if connection.execute(faceless.values(face=face)).rowcount:
        own = update(photos).where(photos.c.user_id == guest_id)
        connection.execute(own.values(user_id=account_id))


def copy(connection: Connection, from_id: str, to_id: str) -> None:
    if face := connection.scalar(select(users.c.face).where(users.c.id == from_id)):
        jpeg = connection.scalar(select(photos.c.jpeg).where(photos.c.id == face))
        change(connection, to_id, new_key() if jpeg else face, jpeg)
