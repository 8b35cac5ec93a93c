"""The one address under examination. Nothing here contacts another, or follows a redirect."""

import re
import socket
import ssl
import time
import unicodedata
from dataclasses import dataclass
from ipaddress import ip_address

import httpx
from websockets.sync.client import connect
from websockets.typing import Origin

from chaguan.core.errors import ChaguanError, quoted
from chaguan.doctor.findings import Trouble
from chaguan.hall.api.hosts import is_host
from chaguan.hall.common.addresses import is_local

PATIENCE = 10  # seconds, for each step
_MOST_BYTES = 64 * 1024


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    text: str
    """Only its beginning, if it is long."""


class Site:
    def __init__(self, typed: str) -> None:
        address = _parse(typed)
        self.host = address.raw_host.decode()
        self.is_https = address.scheme == "https"
        self.port = address.port or (443 if self.is_https else 80)
        self.origin = f"{address.scheme}://{address.netloc.decode()}"
        path = address.raw_path.decode().partition("?")[0]
        self.url = self.origin + re.sub(r"/t/[0-9a-z]{16,}$", "", path.rstrip("/"))
        # Nothing secret is sent, so a bad certificate need not hide the other faults.
        self._tls = httpx.create_ssl_context(verify=False)

    def connect(self) -> socket.socket:
        return socket.create_connection((self.host, self.port), PATIENCE)

    def certificate_expiry(self) -> float:
        """Raises what a careful client would."""
        careful = httpx.create_ssl_context()
        with self.connect() as plain, careful.wrap_socket(plain, server_hostname=self.host) as tls:
            return ssl.cert_time_to_seconds(str((tls.getpeercert() or {})["notAfter"]))

    def get(self, url: str) -> Reply:
        assert url.startswith(f"{self.origin}/")
        deadline, body = time.monotonic() + PATIENCE, b""
        with (
            httpx.Client(verify=self._tls, timeout=PATIENCE, trust_env=False) as client,
            client.stream("GET", url, headers={"Accept-Encoding": "identity"}) as reply,
        ):
            for piece in reply.iter_raw():
                body += piece
                if len(body) > _MOST_BYTES or time.monotonic() > deadline:
                    break
        return Reply(reply.status_code, reply.headers, body.decode(errors="replace"))

    def hear_socket(self, url: str, *, as_page: bool) -> None:
        """Wait for one message. Given a socket, the library can follow no redirect."""
        with (
            self.connect() as plain,
            connect(
                "ws" + url.removeprefix("http"),
                sock=plain,
                ssl=self._tls if self.is_https else None,
                origin=Origin(self.origin) if as_page else None,
                open_timeout=PATIENCE,
            ) as opened,
        ):
            opened.recv(PATIENCE)


def is_numeric(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def _parse(typed: str) -> httpx.URL:
    """As people copy one: perhaps with no scheme, or from a Chinese keyboard."""
    text = unicodedata.normalize("NFKC", typed).replace("。", ".").strip()
    try:
        if "://" not in text:
            host = httpx.URL(f"//{text}").host
            text = f"{'http' if is_numeric(host) or is_local(host) else 'https'}://{text}"
        address = httpx.URL(text)
        address.raw_host.decode().encode("idna")  # as a socket will
    except (httpx.InvalidURL, UnicodeError):
        raise ChaguanError(Trouble.NOT_A_URL, url=quoted(typed)) from None
    is_web = address.scheme in ("http", "https") and is_host(address.netloc.decode())
    if not is_web or address.userinfo or (address.port or 0) > 65535:
        raise ChaguanError(Trouble.NOT_A_URL, url=quoted(typed.rpartition("@")[2]))
    return address
