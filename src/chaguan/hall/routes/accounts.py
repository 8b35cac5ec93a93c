"""Becoming a guest, registering, and looking after an account."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from chaguan.errors import ChaguanError
from chaguan.hall import limits, names
from chaguan.hall.accounts import SESSION_SECONDS, Session
from chaguan.hall.hall import Hall
from chaguan.hall.protocol import api, commands
from chaguan.hall.refusals import Refusal
from chaguan.hall.routes.context import COOKIE, Address, Caller, CallerIfAny, TheHall
from chaguan.hall.store import users
from chaguan.hall.table.viewer import Recheck

router = APIRouter(prefix="/api", tags=["accounts"])


@router.post("/session")
async def arrive(
    request: Request,
    response: Response,
    hall: TheHall,
    session: CallerIfAny,
    address: Address,
    arrival: api.Arrival | None = None,
) -> api.Me:
    """Keep the caller's session alive, or make the caller a guest."""
    if session:
        await hall.accounts.renew(session)
    else:
        await hall.limits.spend(limits.GUESTS, address)
        arrival = arrival or api.Arrival()
        session = await hall.accounts.new_guest(arrival.nickname, arrival.bot)
    _set_cookie(request, response, session)
    return _me(session)


@router.get("/me")
async def me(session: Caller) -> api.Me:
    return _me(session)


@router.patch("/me")
async def rename(renaming: api.Renaming, hall: TheHall, session: Caller) -> api.Me:
    session = await hall.accounts.rename(session, renaming.nickname)
    await hall.reception.tell_own_tables(session.person, Recheck())
    return _me(session)


@router.post("/me/register")
async def register(
    credentials: api.Credentials, hall: TheHall, session: Caller, address: Address
) -> api.Me:
    """Give the guest a user name and a password. Its history stays."""
    await hall.limits.spend(limits.PASSWORDS, address)
    return _me(await hall.accounts.register(session, credentials.username, credentials.password))


@router.post("/sign-in")
async def sign_in(
    credentials: api.Credentials,
    request: Request,
    response: Response,
    hall: TheHall,
    address: Address,
) -> api.Me:
    try:
        username = names.username(credentials.username)
    except ChaguanError:
        raise ChaguanError(Refusal.WRONG_PASSWORD) from None
    await _count_attempt(hall, address, username)
    session = await hall.accounts.sign_in(username, credentials.password)
    _set_cookie(request, response, session)
    return _me(session)


@router.post("/sign-out", status_code=204)
async def sign_out(response: Response, hall: TheHall, session: CallerIfAny) -> None:
    if session:
        await hall.database.write(users.end_session, session.token_hash)
        await hall.reception.tell_own_tables(session.person, Recheck(reconnect=True))
    response.delete_cookie(COOKIE)


@router.post("/me/password", status_code=204)
async def change_password(
    change: api.PasswordChange, hall: TheHall, session: Caller, address: Address
) -> None:
    """Every other device is signed out."""
    await _count_attempt(hall, address, session.user.username or session.user.id)
    await hall.accounts.change_password(session, change.old, change.new)
    await hall.reception.tell_own_tables(session.person, Recheck(reconnect=True))


@router.post("/me/delete", status_code=204)
async def delete_account(
    farewell: api.Farewell, response: Response, hall: TheHall, session: Caller, address: Address
) -> None:
    """The account's hands and points stay in the ledger, with no name."""
    await _count_attempt(hall, address, session.user.username or session.user.id)
    await hall.accounts.delete(session, farewell.password)
    nameless = replace(session, user=replace(session.user, nickname="")).person
    await hall.reception.tell_own_tables(nameless, Recheck(reconnect=True), commands.Leave())
    response.delete_cookie(COOKIE)


async def _count_attempt(hall: Hall, address: str, username: str) -> None:
    """One address runs out long before the name does, so a stranger cannot lock its owner out."""
    await hall.limits.spend(limits.PASSWORDS, address)
    await hall.limits.spend(limits.PASSWORDS_OF_ONE, address, username)
    await hall.limits.spend(limits.PASSWORDS_ANYWHERE, username)


def _set_cookie(request: Request, response: Response, session: Session) -> None:
    # A tunnel may speak HTTPS to the browser without saying so; the page's origin does.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        COOKIE, session.token, SESSION_SECONDS, httponly=True, samesite="lax", secure=secure
    )


def _me(session: Session) -> api.Me:
    user = session.user
    return api.Me(id=user.id, nickname=user.nickname, username=user.username, bot=user.bot)
