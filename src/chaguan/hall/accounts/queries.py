"""Users and their sessions."""

import time
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles import members as memberships
from chaguan.hall.common.errors import Refusal
from chaguan.hall.contests import queries as contests
from chaguan.hall.door import queries as door
from chaguan.hall.door.models import Access
from chaguan.hall.faces import queries as faces
from chaguan.hall.points import ledger
from chaguan.hall.progress import queries as progress
from chaguan.hall.puzzles import queries as puzzles
from chaguan.hall.rule_sets import queries as saved_rules
from chaguan.hall.store.schema import (
    circle_members,
    contest_users,
    links,
    members,
    puzzle_answers,
    rule_sets,
    sessions,
    standings,
    users,
)
from chaguan.hall.talk import queries as phrases
from chaguan.hall.voices import queries as voices

_DAY = 24 * 3600

_USERS = select(
    users.c.id,
    users.c.nickname,
    users.c.username,
    users.c.password_hash,
    users.c.bot,
    users.c.face,
    users.c.voice,
    users.c.access,
    users.c.host,
)
_BY_SESSION = (
    _USERS.add_columns(sessions.c.token_hash)
    .join(sessions)
    .where(sessions.c.token_hash.in_(bindparam("token_hashes")), ~sessions.c.ended)
)
_END = update(sessions).values(ended=True)
_IS_GUEST = users.c.username.is_(None)


@dataclass(frozen=True, slots=True)
class User:
    id: str
    nickname: str
    username: str | None = None
    password_hash: str | None = None
    bot: bool = False
    face: str | None = None
    voice: str | None = None
    access: Access = "outside"
    host: bool = False


def by_session(connection: Connection, token_hashes: Collection[str]) -> dict[str, User]:
    """The users of those sessions that are open."""
    rows = connection.execute(_BY_SESSION, {"token_hashes": list(token_hashes)})
    return {token_hash: User(*user) for *user, token_hash in rows}


def sessions_of(connection: Connection, username: str, among: Collection[str]) -> set[str]:
    """Which of these token hashes are, or were, this user's."""
    own = select(sessions.c.token_hash).join(users).where(users.c.username == username)
    return set(connection.scalars(own.where(sessions.c.token_hash.in_(among))))


def by_id(connection: Connection, user_id: str) -> User | None:
    """None for a deleted account too."""
    row = connection.execute(_USERS.where(users.c.id == user_id, users.c.nickname != "")).first()
    return User(*row) if row else None


def by_username(connection: Connection, username: str) -> User | None:
    row = connection.execute(_USERS.where(users.c.username == username)).first()
    return User(*row) if row else None


def add_guest(connection: Connection, user: User, token_hash: str) -> None:
    row = {"id": user.id, "nickname": user.nickname, "bot": user.bot, "created_at": time.time()}
    connection.execute(insert(users), row | {"access": user.access})
    add_session(connection, user.id, token_hash)


def rename(connection: Connection, user_id: str, nickname: str) -> None:
    connection.execute(update(users).where(users.c.id == user_id).values(nickname=nickname))


def register(connection: Connection, user_id: str, username: str, password_hash: str) -> None:
    guest = update(users).where(users.c.id == user_id, _IS_GUEST)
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
    end_other_sessions(connection, user_id, spared_session)


def end_other_sessions(connection: Connection, user_id: str, spared_session: str) -> None:
    """And the links that would open another."""
    connection.execute(delete(links).where(links.c.user_id == user_id, links.c.circle_id.is_(None)))
    connection.execute(
        _END.where(sessions.c.user_id == user_id, sessions.c.token_hash != spared_session)
    )


def erase(connection: Connection, user_id: str) -> None:
    """Forget who this was. The ledger keeps its entries, under an id with no name."""
    nameless = {"nickname": "", "username": None, "password_hash": None, "host": False}
    connection.execute(update(users).where(users.c.id == user_id).values(nameless))
    connection.execute(_END.where(sessions.c.user_id == user_id))
    phrases.remove_all(connection, user_id)
    faces.remove(connection, user_id)
    voices.remove_all(connection, user_id)
    saved_rules.remove_all(connection, user_id)
    puzzles.remove_all(connection, user_id)
    memberships.leave_all(connection, user_id)
    contests.forget(connection, user_id)
    progress.remove_all(connection, user_id)


def any_erased(connection: Connection, token_hashes: Collection[str]) -> bool:
    """Whether one of these sessions was of an account that has been deleted."""
    erased = select(users.c.id).join(sessions).where(users.c.nickname == "")
    return bool(connection.scalar(erased.where(sessions.c.token_hash.in_(token_hashes))))


def merge_guest(connection: Connection, guest_id: str, account_id: str) -> None:
    """Give an account all that a guest has, unless the guest has registered meanwhile."""
    guest = select(users.c.id).where(users.c.id == guest_id, _IS_GUEST)
    if connection.scalar(guest.with_for_update(key_share=True)):
        ledger.transfer(connection, guest_id, account_id)
        phrases.transfer(connection, guest_id, account_id)
        faces.transfer(connection, guest_id, account_id)
        voices.copy(connection, guest_id, account_id)  # after the phrases that it may be of
        saved_rules.transfer(connection, guest_id, account_id)
        puzzles.transfer(connection, guest_id, account_id)
        memberships.transfer(connection, guest_id, account_id)
        contests.transfer(connection, guest_id, account_id)
        door.transfer(connection, guest_id, account_id)
        erase(connection, guest_id)


def add_session(connection: Connection, user_id: str, token_hash: str) -> None:
    row = {"token_hash": token_hash, "user_id": user_id, "used_at": time.time()}
    connection.execute(insert(sessions), row)


def renew_session(connection: Connection, token_hash: str) -> None:
    now = time.time()
    session = update(sessions).where(sessions.c.token_hash == token_hash)
    connection.execute(session.where(sessions.c.used_at < now - _DAY).values(used_at=now))


def end_session(connection: Connection, token_hash: str) -> None:
    connection.execute(_END.where(sessions.c.token_hash == token_hash))


def forget_sessions(connection: Connection, token_hashes: Collection[str]) -> None:
    connection.execute(delete(sessions).where(sessions.c.token_hash.in_(token_hashes)))


def end_sessions_unused_since(connection: Connection, moment: float) -> None:
    """A guest has no password, so one who has anything to lose is spared."""
    has_played = exists().where(standings.c.user_id == users.c.id)
    has_a_seat = exists().where(members.c.user_id == users.c.id)
    has_rules = exists().where(rule_sets.c.user_id == users.c.id)
    has_a_circle = exists().where(circle_members.c.user_id == users.c.id)
    has_a_contest = exists().where(contest_users.c.user_id == users.c.id)
    has_puzzles = exists().where(puzzle_answers.c.user_id == users.c.id)
    has_company = has_a_seat | has_a_circle | has_a_contest
    has_something = has_played | has_rules | has_puzzles | has_company | users.c.host
    spared = exists().where(users.c.id == sessions.c.user_id, _IS_GUEST, has_something)
    unused = delete(sessions).where(sessions.c.used_at < moment)
    connection.execute(unused.where(sessions.c.ended | ~spared))
