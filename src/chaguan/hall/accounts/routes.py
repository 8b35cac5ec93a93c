"""Becoming a guest, registering, and looking after an account."""

from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import cookie, queries
from chaguan.hall.accounts.messages import (
    AccountDeletion,
    Credentials,
    GuestRequest,
    Me,
    PasswordChange,
    Renaming,
)
from chaguan.hall.accounts.service import Session, person_of
from chaguan.hall.api.dependencies import Address, Caller, CallerIfAny, TheHall
from chaguan.hall.common import names
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.limits import Limit
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.internal import Recheck

GUESTS = Limit("guests", 1000, 60)  # an address
RENAMES = Limit("renames", 200, 10)  # an address
RENAMES_OF_ONE = Limit("renames-of-one", 20, 10)  # a user
PASSWORDS = Limit("passwords", 100, 10)  # an address
PASSWORDS_OF_ONE = Limit("passwords-of-one", 20, 10)  # an address, for one user name
PASSWORDS_ANYWHERE = Limit("passwords-anywhere", 200, 10)  # a user name, from all addresses
SIGN_OUTS = Limit("sign-outs", 20, 10)  # a user

router = APIRouter(prefix="/api", tags=["accounts"])


@router.post("/session")
async def arrive(
    request: Request,
    response: Response,
    hall: TheHall,
    session: CallerIfAny,
    address: Address,
    guest: GuestRequest | None = None,
) -> Me:
    """Keep the caller's session alive, or make the caller a guest. That opens no shut door."""
    is_open = hall.settings.door == "open"
    if session:
        await hall.accounts.renew(session)
        if is_open:  # so that they stay in if the door is shut later
            session = await hall.accounts.admit(session)
    else:
        await hall.limits.spend(GUESTS, address)
        guest = guest or GuestRequest()
        session = await hall.accounts.new_guest(
            guest.nickname, guest.bot, "inside" if is_open else "outside"
        )
    cookie.update(request, response, add=session.token)
    return _me(hall, session)


@router.get("/me")
async def me(hall: TheHall, session: Caller) -> Me:
    return _me(hall, session)


@router.patch("/me")
async def rename(change: Renaming, hall: TheHall, session: Caller, address: Address) -> Me:
    await hall.limits.spend(RENAMES_OF_ONE, session.user.id)
    await hall.limits.spend(RENAMES, address)
    session = await hall.accounts.rename(session, change.nickname)
    await hall.table_commands.send_to_own_tables(session.person, Recheck())
    return _me(hall, session)


@router.post("/me/register")
async def register(
    credentials: Credentials, hall: TheHall, session: Caller, address: Address
) -> Me:
    """Give the guest a user name and a password. Its history stays."""
    await hall.limits.spend(PASSWORDS, "new", address)
    return _me(
        hall, await hall.accounts.register(session, credentials.username, credentials.password)
    )


@router.post("/sign-in")
async def sign_in(
    credentials: Credentials,
    request: Request,
    response: Response,
    hall: TheHall,
    before: CallerIfAny,
    address: Address,
) -> Me:
    """If the caller was a guest, the guest's seats, hands and points become the account's."""
    try:
        username = names.username(credentials.username)
    except ChaguanError:
        raise ChaguanError(Refusal.WRONG_PASSWORD) from None
    old_tokens = await hall.accounts.tokens_of(username, cookie.tokens(request))
    await _count_attempt(hall, address, username, known_device=bool(old_tokens))
    user = await hall.accounts.authenticate(username, credentials.password)

    # A program's hands are not ranked, and must not pass for a person's.
    is_guest = before and not before.user.username and before.user.bot == user.bot
    guest = before.user if before and is_guest and before.user.access != "banned" else None
    if guest:  # the seats go first, as a hand may be settled at any moment
        await hall.table_commands.pass_seats(person_of(guest), person_of(user))
    old_tokens += [before.token] if before else []
    session = await hall.accounts.sign_in(user, guest, old_tokens)
    if guest:  # another tab may have sat down again in between
        with suppress(ChaguanError):
            await hall.table_commands.pass_seats(person_of(guest), session.person)
        # The guest may have brought a face or a voice.
        await hall.table_commands.send_to_own_tables(session.person, Recheck())
    elif before:
        await hall.table_commands.send_to_own_tables(before.person, Recheck(reconnect=True))
    cookie.update(request, response, add=session.token, drop=old_tokens)
    return _me(hall, session)


@router.post("/sign-out", status_code=204)
async def sign_out(
    request: Request, response: Response, hall: TheHall, session: CallerIfAny
) -> None:
    """A registered user's dead token stays in the cookie, to show that this device is known."""
    if session:
        await hall.database.write(queries.end_session, session.token_hash)
        await hall.table_commands.send_to_own_tables(session.person, Recheck(reconnect=True))
        cookie.update(request, response, drop=[] if session.user.username else [session.token])


@router.post("/me/sign-out-others", status_code=204)
async def sign_out_others(hall: TheHall, session: Caller) -> None:
    """Sign out every other device, with or without a password."""
    await hall.limits.spend(SIGN_OUTS, session.user.id)
    await hall.database.write(queries.end_other_sessions, session.user.id, session.token_hash)
    await hall.table_commands.send_to_own_tables(session.person, Recheck(reconnect=True))


@router.post("/me/password", status_code=204)
async def change_password(
    change: PasswordChange, hall: TheHall, session: Caller, address: Address
) -> None:
    """Every other device is signed out."""
    await _count_attempt(hall, address, session.user.username or session.user.id, known_device=True)
    await hall.accounts.change_password(session, change.old, change.new)
    await hall.table_commands.send_to_own_tables(session.person, Recheck(reconnect=True))


@router.post("/me/delete", status_code=204)
async def delete_account(
    deletion: AccountDeletion,
    request: Request,
    response: Response,
    hall: TheHall,
    session: CallerIfAny,
    address: Address,
) -> None:
    """The account's hands and points stay in the ledger, with no name."""
    if session is None:
        if await hall.accounts.was_deleted(cookie.tokens(request)):
            return  # asked again, as the reply was lost
        raise ChaguanError(Refusal.NO_SESSION)
    await _count_attempt(hall, address, session.user.username or session.user.id, known_device=True)
    await hall.accounts.delete(session, deletion.password)
    nameless = person_of(replace(session.user, nickname="", face=None, voice=None))
    await hall.table_commands.send_to_own_tables(
        nameless, Recheck(reconnect=True), commands.Leave()
    )
    cookie.update(request, response, drop=[session.token])


async def _count_attempt(hall: TheHall, address: str, username: str, *, known_device: bool) -> None:
    """Devices that have signed in under this name are counted apart, so no stranger stops them."""
    devices = "known" if known_device else "new"
    await hall.limits.spend(PASSWORDS, devices, address)
    await hall.limits.spend(PASSWORDS_OF_ONE, devices, address, username)
    await hall.limits.spend(PASSWORDS_ANYWHERE, devices, username)


def _me(hall: TheHall, session: Session) -> Me:
    user = session.user
    return Me(
        id=user.id,
        nickname=user.nickname,
        username=user.username,
        bot=user.bot,
        face=user.face,
        access=user.access,
        host=user.host,
        door=hall.settings.door,
    )
