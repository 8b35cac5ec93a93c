"""Undoing what a proxy did to a request, before anything else looks at it.

After this, the path has no prefix, and the client and the scheme are the visitor's own.
"""

import re
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import unquote

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from chaguan.hall.common.addresses import COOKIE_PATH
from chaguan.hall.common.settings import Settings

_LOOPBACK = IPv4Address("127.0.0.1"), IPv6Address("::1")
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


class Proxies:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._trusted = settings.trusted_proxy
        self._path = settings.public_path
        self._public_host = (settings.public_origin or "").partition("//")[2]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        self._remove_prefix(scope, headers)
        self._find_visitor(scope, headers)
        await self._app(scope, receive, send)

    def _remove_prefix(self, scope: Scope, headers: Headers) -> None:
        """Some proxies have done so already. A program on the home network never sends one."""
        prefix = unquote(self._path)
        if is_under_path := f"{scope['path']}/".startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix) or "/"
        is_under_path = is_under_path or headers.get("host") == self._public_host
        scope[COOKIE_PATH] = self._path if self._path and is_under_path else "/"

    def _find_visitor(self, scope: Scope, headers: Headers) -> None:
        """Each proxy adds whom it heard from. Anything before a stranger's entry may be forged."""
        peer, own = _ip(scope["client"][0]), _ip(scope["server"][0])

        def is_proxy(address: IPv4Address | IPv6Address) -> bool:
            is_here = address in (*_LOOPBACK, own)
            return is_here or any(address in network for network in self._trusted)

        if peer is None or not is_proxy(peer):
            return
        chain = ",".join(headers.getlist("x-forwarded-for")) or headers.get("x-real-ip", "")
        for entry in reversed(chain.split(",")):
            if (address := _ip(entry)) is None:
                break
            scope["client"] = str(address), 0
            if not is_proxy(address):
                break
        if headers.get("x-forwarded-proto", "").partition(",")[0].strip() in ("https", "wss"):
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"


@lru_cache(256)  # most are the hall's own and its proxy's
def _ip(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, and some write an IPv4 address as IPv6."""
    with suppress(ValueError):
        found = _WITH_PORT.fullmatch(text := text.strip())
        address = ip_address(found[1] or found[2] or "" if found else text)
        return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
    return None
