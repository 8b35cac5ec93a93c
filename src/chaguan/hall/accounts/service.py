"""Guests, registered users and their sessions. Only a hash of each token or password is kept."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import Connection

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import queries
from chaguan.hall.accounts.queries import User
from chaguan.hall.common import names
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import hash_of, new_key, new_token
from chaguan.hall.door import queries as door
from chaguan.hall.door.errors import DoorRefusal
from chaguan.hall.door.models import Access
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.store.shared_reads import SharedReads
from chaguan.hall.table.models import Person

SESSION_SECONDS = 400 * 24 * 3600  # the longest that browsers keep a cookie
_HASHES_AT_ONCE = 2  # each takes 64 MB


@dataclass(frozen=True, slots=True)
class Session:
    token: str
    user: User

    @property
    def token_hash(self) -> str:
        return hash_of(self.token)

    @property
    def person(self) -> Person:
        return person_of(self.user)


def person_of(user: User) -> Person:
    return Person(id=user.id, name=user.nickname, bot=user.bot, face=user.face, voice=user.voice)


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_session = SharedReads(database, queries.by_session)
        self._hasher = PasswordHasher()
        self._hashing = asyncio.Semaphore(_HASHES_AT_ONCE)

    async def session(self, tokens: Sequence[str]) -> Session | None:
        """The first of these that is an open session here."""
        by_hash = _by_hash(tokens)
        found = await self._by_session.find(*by_hash) if tokens else {}
        return next((Session(by_hash[each], user) for each, user in found.items()), None)

    async def tokens_of(self, username: str, among: Sequence[str]) -> list[str]:
        """Those that are or were this user's, which only a device that has signed in holds."""
        by_hash = _by_hash(among)
        own = await self._database.read(queries.sessions_of, username, by_hash)
        return [by_hash[each] for each in own]

    async def new_guest(self, nickname: str | None, bot: bool, access: Access) -> Session:
        name = names.guest_nickname() if nickname is None else names.nickname(nickname)
        session = _new_session(User(new_key(), name, bot=bot, access=access))
        await self._database.write(queries.add_guest, session.user, session.token_hash)
        return session

    async def renew(self, session: Session) -> None:
        with suppress(StorageFailure):  # a full disk need not keep a visitor out
            await self._database.write(queries.renew_session, session.token_hash)

    async def admit(self, session: Session) -> Session:
        if session.user.access in ("inside", "banned"):
            return session
        await self._database.write(door.admit, session.user.id)
        return replace(session, user=replace(session.user, access="inside"))

    async def rename(self, session: Session, nickname: str) -> Session:
        user = replace(session.user, nickname=names.nickname(nickname))
        await self._database.write(queries.rename, user.id, user.nickname)
        return replace(session, user=user)

    async def register(self, session: Session, username: str, password: str) -> Session:
        name = names.username(username)
        if name == session.user.username and await self._is_password(session.user, password):
            return session  # asked again, as the reply was lost
        hashed = await self._hash(password)
        await self._database.write(queries.register, session.user.id, name, hashed)
        return replace(session, user=replace(session.user, username=name))

    async def authenticate(self, username: str, password: str) -> User:
        user = await self._database.read(queries.by_username, username)
        if user is None or not await self._is_password(user, password):
            raise ChaguanError(Refusal.WRONG_PASSWORD)
        if user.access == "banned":
            raise ChaguanError(DoorRefusal.BANNED)
        return user

    async def sign_in(self, user: User, guest: User | None, old_tokens: Sequence[str]) -> Session:
        """A new session in place of the device's old ones, with all that its guest has played."""
        session = _new_session(replace(user, face=user.face or guest.face) if guest else user)

        def write(connection: Connection) -> Session:
            if guest:
                queries.merge_guest(connection, guest.id, user.id)
            queries.forget_sessions(connection, _by_hash(old_tokens))
            queries.add_session(connection, user.id, session.token_hash)
            return replace(session, user=queries.by_id(connection, user.id) or user)

        return await self._database.write(write)

    async def change_password(self, session: Session, old: str, new: str) -> None:
        if await self._is_password(session.user, old):
            hashed, spared = await self._hash(new), session.token_hash
            await self._database.write(queries.set_password, session.user.id, hashed, spared)
        elif not await self._is_password(session.user, new):  # or else the reply was lost
            raise ChaguanError(Refusal.NOT_YOUR_PASSWORD)

    async def delete(self, session: Session, password: str | None) -> None:
        if session.user.username and not await self._is_password(session.user, password or ""):
            raise ChaguanError(Refusal.NOT_YOUR_PASSWORD)
        await self._database.write(queries.erase, session.user.id)

    async def was_deleted(self, tokens: Sequence[str]) -> bool:
        return await self._database.read(queries.any_erased, _by_hash(tokens))

    async def _hash(self, password: str) -> str:
        checked = names.new_password(password)
        async with self._hashing:
            return await asyncio.to_thread(self._hasher.hash, checked)

    async def _is_password(self, user: User, password: str) -> bool:
        if user.password_hash is None:
            raise ChaguanError(Refusal.NOT_REGISTERED)
        try:
            async with self._hashing:
                typed = names.password(password)
                return await asyncio.to_thread(self._hasher.verify, user.password_hash, typed)
        except VerifyMismatchError:
            return False


def _new_session(user: User) -> Session:
    return Session(new_token(), user)


def _by_hash(tokens: Sequence[str]) -> dict[str, str]:
    return {hash_of(token): token for token in tokens}
