"""Users and their sessions."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from chaguan.errors import ChaguanError
from chaguan.hall.refusals import Refusal
from chaguan.hall.store.schema import sessions, users

_USERS = select(users.c.id, users.c.nickname, users.c.username, users.c.password_hash, users.c.bot)
_BY_SESSION = _USERS.join(sessions).where(sessions.c.token_hash == bindparam("token_hash"))


@dataclass(frozen=True, slots=True)
class User:
    id: str
    nickname: str
    username: str | None = None
    password_hash: str | None = None
    bot: bool = False


def by_session(connection: Connection, token_hash: str) -> User | None:
    row = connection.execute(_BY_SESSION, {"token_hash": token_hash}).first()
    return User(*row) if row else None


def by_username(connection: Connection, username: str) -> User | None:
    row = connection.execute(_USERS.where(users.c.username == username)).first()
    return User(*row) if row else None


def add_guest(connection: Connection, user: User, token_hash: str) -> None:
    row = {"id": user.id, "nickname": user.nickname, "bot": user.bot, "created_at": time.time()}
    connection.execute(insert(users), row)
    add_session(connection, user.id, token_hash)


def rename(connection: Connection, user_id: str, nickname: str) -> None:
    connection.execute(update(users).where(users.c.id == user_id).values(nickname=nickname))


def register(connection: Connection, user_id: str, username: str, password_hash: str) -> None:
    guest = update(users).where(users.c.id == user_id, users.c.username.is_(None))
    try:
        changed = connection.execute(guest.values(username=username, password_hash=password_hash))
    except IntegrityError:
        raise ChaguanError(Refusal.USERNAME_TAKEN) from None
    if not changed.rowcount:
        raise ChaguanError(Refusal.ALREADY_REGISTERED)


def set_password(
    connection: Connection, user_id: str, password_hash: str, spared_session: str = ""
) -> None:
    """Change the password, and sign out every device but the spared one."""
    connection.execute(
        update(users).where(users.c.id == user_id).values(password_hash=password_hash)
    )
    connection.execute(
        delete(sessions).where(
            sessions.c.user_id == user_id, sessions.c.token_hash != spared_session
        )
    )


def erase(connection: Connection, user_id: str) -> None:
    """Forget who this was. The ledger keeps its entries, under an id with no name."""
    nameless = {"nickname": "", "username": None, "password_hash": None}
    connection.execute(update(users).where(users.c.id == user_id).values(nameless))
    connection.execute(delete(sessions).where(sessions.c.user_id == user_id))


def add_session(connection: Connection, user_id: str, token_hash: str) -> None:
    row = {"token_hash": token_hash, "user_id": user_id, "used_at": time.time()}
    connection.execute(insert(sessions), row)


def renew_session(connection: Connection, token_hash: str) -> None:
    session = update(sessions).where(sessions.c.token_hash == token_hash)
    connection.execute(session.values(used_at=time.time()))


def end_session(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.token_hash == token_hash))


def end_sessions_unused_since(connection: Connection, moment: float) -> None:
    connection.execute(delete(sessions).where(sessions.c.used_at < moment))
