"""What a route can ask for: the hall, the caller, and the origin that links carry."""

from ipaddress import IPv6Address, ip_address, ip_network
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from chaguan.errors import ChaguanError
from chaguan.hall.accounts import Session
from chaguan.hall.addresses import shared_origin
from chaguan.hall.hall import Hall
from chaguan.hall.refusals import Refusal

COOKIE = "chaguan"


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def session_if_any(connection: HTTPConnection) -> Session | None:
    hall = await _hall(connection)
    return await hall.accounts.session(connection.cookies.get(COOKIE))


async def session_of(connection: HTTPConnection) -> Session:
    session = await session_if_any(connection)
    if session is None:
        raise ChaguanError(Refusal.NO_SESSION)
    return session


async def _address(connection: HTTPConnection) -> str:
    """Whom a limit counts against. With IPv6, one household has a whole /64."""
    try:
        address = ip_address(connection.client.host if connection.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


async def _shared_origin(connection: HTTPConnection) -> str | None:
    hall, url = await _hall(connection), connection.url
    return shared_origin(hall.settings, hall.port, f"{url.scheme}://{url.netloc}")


TheHall = Annotated[Hall, Depends(_hall)]
Caller = Annotated[Session, Depends(session_of)]
CallerIfAny = Annotated[Session | None, Depends(session_if_any)]
Address = Annotated[str, Depends(_address)]
SharedOrigin = Annotated[str | None, Depends(_shared_origin)]
