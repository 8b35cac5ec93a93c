"""What a route can ask for: the hall, the caller, and the origin that links carry."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import Session
from chaguan.hall.addresses import shared_origin
from chaguan.hall.hall import Hall
from chaguan.hall.limits import household
from chaguan.hall.refusals import Refusal
from chaguan.hall.routes import cookie
from chaguan.hall.web.hosts import is_host


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def session_if_any(connection: HTTPConnection) -> Session | None:
    hall = await _hall(connection)
    return await hall.accounts.session(cookie.tokens(connection))


async def session_of(connection: HTTPConnection) -> Session:
    session = await session_if_any(connection)
    if session is None:
        raise ChaguanError(Refusal.NO_SESSION)
    return session


async def _address(connection: HTTPConnection) -> str:
    return household(connection.client.host if connection.client else "")


async def _shared_origin(connection: HTTPConnection) -> str | None:
    hall, host = await _hall(connection), connection.headers.get("host", "")
    scheme = "https" if cookie.over_https(connection) else "http"
    asked_at = f"{scheme}://{host}" if is_host(host) else None
    return shared_origin(hall.settings, hall.port, asked_at)


TheHall = Annotated[Hall, Depends(_hall)]
Caller = Annotated[Session, Depends(session_of)]
CallerIfAny = Annotated[Session | None, Depends(session_if_any)]
Address = Annotated[str, Depends(_address)]
SharedOrigin = Annotated[str | None, Depends(_shared_origin)]
