"""The session cookie.

Browsers keep cookies by host and not by port, so all the halls on one machine get the same one.
It therefore holds several tokens, and a hall leaves alone those that are not its own.
"""

import re
from collections.abc import Collection

from starlette.requests import HTTPConnection
from starlette.responses import Response

from chaguan.hall.accounts.service import SESSION_SECONDS
from chaguan.hall.common.addresses import COOKIE_PATH

_NAME = "chaguan"
_MOST_TOKENS = 8
_VALUE = re.compile(rf"(?:^|;) ?{_NAME}=([^;]*)")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def tokens(connection: HTTPConnection) -> list[str]:
    """The latest first."""
    # A hall under a path gets its own cookie first, and then any that the whole site has.
    values = _VALUE.findall(";".join(connection.headers.getlist("cookie")))
    parts = list(dict.fromkeys(".".join(values).split(".")))[:_MOST_TOKENS]
    return list(filter(_TOKEN.fullmatch, parts))


def update(
    request: HTTPConnection, response: Response, *, add: str = "", drop: Collection[str] = ()
) -> None:
    path = request.scope[COOKIE_PATH]
    others = [token for token in tokens(request) if token != add and token not in drop]
    if kept := [add, *others][:_MOST_TOKENS] if add else others:
        value, secure = ".".join(kept), over_https(request)
        response.set_cookie(
            _NAME, value, SESSION_SECONDS, path=path, httponly=True, samesite="lax", secure=secure
        )
    else:
        response.delete_cookie(_NAME, path)


def over_https(connection: HTTPConnection) -> bool:
    """A tunnel may speak HTTPS to the browser without saying so; the page's own address does."""
    page = connection.headers.get("origin") or connection.headers.get("referer", "")
    return connection.scope["scheme"] == "https" or page.startswith("https:")
