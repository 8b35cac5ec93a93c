"""Guests, registered users and their sessions. Only a hash of each token or password is kept."""

import asyncio
import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from chaguan.errors import ChaguanError
from chaguan.hall import names
from chaguan.hall.keys import new_key
from chaguan.hall.refusals import Refusal
from chaguan.hall.store import users
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.store.users import User
from chaguan.hall.table.state import Person

SESSION_SECONDS = 400 * 24 * 3600  # the longest that browsers keep a cookie
_HASHES_AT_ONCE = 2  # each takes 64 MB


@dataclass(frozen=True, slots=True)
class Session:
    token: str
    user: User

    @property
    def token_hash(self) -> str:
        return _hashed(self.token)

    @property
    def person(self) -> Person:
        return Person(id=self.user.id, name=self.user.nickname, bot=self.user.bot)


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._hasher = PasswordHasher()
        self._hashing = asyncio.Semaphore(_HASHES_AT_ONCE)

    async def session(self, token: str | None) -> Session | None:
        user = await self._database.read(users.by_session, _hashed(token)) if token else None
        return Session(token, user) if token and user else None

    async def new_guest(self, nickname: str | None, bot: bool) -> Session:
        name = names.guest_nickname() if nickname is None else names.nickname(nickname)
        session = _new_session(User(new_key(), name, bot=bot))
        await self._database.write(users.add_guest, session.user, session.token_hash)
        return session

    async def renew(self, session: Session) -> None:
        with suppress(StorageFailure):  # a full disk need not keep a visitor out
            await self._database.write(users.renew_session, session.token_hash)

    async def rename(self, session: Session, nickname: str) -> Session:
        user = replace(session.user, nickname=names.nickname(nickname))
        await self._database.write(users.rename, user.id, user.nickname)
        return replace(session, user=user)

    async def register(self, session: Session, username: str, password: str) -> Session:
        name, hashed = names.username(username), await self._hash(password)
        await self._database.write(users.register, session.user.id, name, hashed)
        return replace(session, user=replace(session.user, username=name))

    async def sign_in(self, username: str, password: str) -> Session:
        user = await self._database.read(users.by_username, username)
        if user is None:
            raise ChaguanError(Refusal.WRONG_PASSWORD)
        await self._verify(user, password)
        session = _new_session(user)
        await self._database.write(users.add_session, user.id, session.token_hash)
        return session

    async def change_password(self, session: Session, old: str, new: str) -> None:
        await self._verify(session.user, old)
        hashed = await self._hash(new)
        await self._database.write(users.set_password, session.user.id, hashed, session.token_hash)

    async def delete(self, session: Session, password: str | None) -> None:
        if session.user.username is not None:
            await self._verify(session.user, password or "")
        await self._database.write(users.erase, session.user.id)

    async def _hash(self, password: str) -> str:
        checked = names.new_password(password)
        async with self._hashing:
            return await asyncio.to_thread(self._hasher.hash, checked)

    async def _verify(self, user: User, password: str) -> None:
        if user.password_hash is None:
            raise ChaguanError(Refusal.NOT_REGISTERED)
        try:
            async with self._hashing:
                typed = names.password(password)
                await asyncio.to_thread(self._hasher.verify, user.password_hash, typed)
        except VerifyMismatchError:
            raise ChaguanError(Refusal.WRONG_PASSWORD) from None


def _new_session(user: User) -> Session:
    return Session(secrets.token_urlsafe(32), user)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
