"""The lock that every feature takes before it changes what a user keeps."""

from sqlalchemy import Connection, select

from chaguan.hall.store.schema import users


def lock_user(connection: Connection, user_id: str) -> bool:
    """Makes the user's other devices wait their turn. False if the user has been erased."""
    user = select(users.c.nickname).where(users.c.id == user_id)
    return bool(connection.scalar(user.with_for_update(key_share=True)))
