"""What a route can ask for: the hall, the caller, and the origin that links carry."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import cookie
from chaguan.hall.accounts.service import Session
from chaguan.hall.api.hosts import is_host
from chaguan.hall.common.addresses import is_local, shared_origin
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.limits import network_of
from chaguan.hall.hall import Hall
from chaguan.hall.table import queries as tables

_SESSION = "chaguan.session"


async def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def session_if_any(connection: HTTPConnection) -> Session | None:
    """Looked up once a request, though the door and the route both ask."""
    if _SESSION not in connection.scope:
        hall = await hall_of(connection)
        connection.scope[_SESSION] = await hall.accounts.session(cookie.tokens(connection))
    session: Session | None = connection.scope[_SESSION]
    return session


async def session_of(connection: HTTPConnection) -> Session:
    session = await session_if_any(connection)
    if session is None:
        raise ChaguanError(Refusal.NO_SESSION)
    return session


async def address_of(connection: HTTPConnection) -> str:
    """Whom a limit on an address counts against.

    Behind a proxy that names nobody, all have this machine's address. Those whom a shut door has
    let in are then counted one by one. An open hall cannot do so, as anyone could be many people.
    """
    host, hall = connection.scope["client"][0], await hall_of(connection)
    is_unnamed = is_local(host) or host == connection.scope["server"][0]
    if is_unnamed and hall.settings.door == "invited":
        session = await session_if_any(connection)
        if session and session.user.access == "inside":
            return session.user.id
    return network_of(host)


async def _shared_origin(connection: HTTPConnection) -> str | None:
    hall, host = await hall_of(connection), connection.headers.get("host", "")
    scheme = "https" if cookie.over_https(connection) else "http"
    asked_at = f"{scheme}://{host}" if is_host(host) else None
    return shared_origin(hall.settings, hall.port, asked_at)


async def require_open_hall(hall: Annotated[Hall, Depends(hall_of)]) -> None:
    """For all that brings strangers together."""
    if hall.settings.door != "open":
        raise ChaguanError(Refusal.NOT_OPEN)


async def _require_aids_allowed(connection: HTTPConnection) -> None:
    if session := await session_if_any(connection):
        hall = await hall_of(connection)
        await hall.database.read(tables.require_aids_allowed, session.user.id)


GIVES_ADVICE = [Depends(_require_aids_allowed)]
"""For a route that advises on a position of the caller's choosing, which may be a contest's."""
OPEN_HALL_ONLY = [Depends(require_open_hall)]
TheHall = Annotated[Hall, Depends(hall_of)]
Caller = Annotated[Session, Depends(session_of)]
CallerIfAny = Annotated[Session | None, Depends(session_if_any)]
Address = Annotated[str, Depends(address_of)]
SharedOrigin = Annotated[str | None, Depends(_shared_origin)]
