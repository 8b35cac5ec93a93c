"""The checks, from the outside in. A fault is raised if it hides all that lies behind it."""

import re
import socket
import ssl
from collections.abc import Iterator
from datetime import UTC, datetime
from ipaddress import ip_address
from urllib.parse import urljoin

import httpx
from pydantic import ValidationError
from websockets.exceptions import InvalidStatus, WebSocketException

from chaguan.core.errors import Argument, ChaguanError, Reason
from chaguan.doctor.findings import Note, Sound, Trouble
from chaguan.doctor.site import Reply, Site, is_numeric
from chaguan.hall.api.connection import Connection
from chaguan.hall.common.addresses import is_local
from chaguan.hall.common.keys import new_key

Finding = ChaguanError
"""A reason with its arguments. The class of the reason says how grave it is."""

_CERTIFICATE_FAULTS = {10: Trouble.EXPIRED, 62: Trouble.WRONG_NAME, 64: Trouble.WRONG_NAME}
_NO_UPSTREAM = 502, 503, 504, 521, 522, 523, 530  # the last four are Cloudflare's
_SCRIPT = re.compile(r'<script[^>]* src="([^"]+)"')


def examine(site: Site) -> Iterator[Finding]:
    try:
        server = _reach(site)
        if site.is_https:
            yield _certificate(site)
        reply = site.get(f"{site.url}/api/connection")
        seen = _connection_in(reply, site)
        # The hall itself speaks no HTTPS, and names no server. A tunnel comes from its machine.
        is_proxied = (
            site.is_https
            or "server" in reply.headers
            or seen.forwarded
            or (is_local(seen.address) and not is_local(server))
        )
        yield _page(site)
        yield _socket(site)
        yield from _forwarding(site, seen, server) if is_proxied else [Finding(Sound.DIRECT)]
        yield _invitations(site, seen, is_proxied)
        if not site.is_https and ip_address(server).is_global:
            yield Finding(Note.UNENCRYPTED)
        if is_numeric(site.host) and not is_local(site.host):
            yield Finding(Note.BARE_ADDRESS)
    except Finding as fault:
        yield fault
    except (OSError, httpx.HTTPError) as error:
        yield _finding(Trouble.CUT_OFF, detail=str(error) or type(error).__name__)


def _reach(site: Site) -> str:
    """The numeric address that answered."""
    try:
        with site.connect() as connection:
            return str(connection.getpeername()[0])
    except socket.gaierror:
        raise _finding(Trouble.NO_SUCH_NAME, host=site.host) from None
    except ConnectionRefusedError:
        raise _finding(Trouble.REFUSED, host=site.host, port=site.port) from None
    except OSError:
        raise _finding(Trouble.SILENT, host=site.host, port=site.port) from None


def _certificate(site: Site) -> Finding:
    try:
        expiry = datetime.fromtimestamp(site.certificate_expiry(), UTC)
    except ssl.SSLCertVerificationError as error:
        fault = _CERTIFICATE_FAULTS.get(error.verify_code, Trouble.UNTRUSTED)
        return _finding(fault, host=site.host, detail=error.verify_message)
    except ssl.SSLError as error:
        if re.search("WRONG_VERSION|RECORD_LAYER|LENGTH_TOO_LONG", str(error)):
            raise _finding(Trouble.NOT_TLS, port=site.port) from None
        if re.search("INTERNAL_ERROR|UNRECOGNIZED_NAME", str(error)):
            raise _finding(Trouble.NO_CERTIFICATE, host=site.host) from None
        raise
    return _finding(Sound.CERTIFICATE, until=f"{expiry:%Y-%m-%d}")


def _connection_in(reply: Reply, site: Site) -> Connection:
    try:
        seen = Connection.model_validate_json(reply.text)
    except ValidationError:
        raise _why_no_hall(reply, site) from None
    if site.get(f"{site.url}/healthz").status == 503:
        raise Finding(Trouble.UNWELL)
    return seen


def _why_no_hall(reply: Reply, site: Site) -> Finding:
    if 300 <= reply.status < 400 and "location" in reply.headers:
        other = reply.headers["location"].removesuffix("/api/connection")
        return _finding(Trouble.REDIRECT, other=other)
    if reply.status == 503 and '"hall.errors.' in reply.text:
        return Finding(Trouble.UNWELL)
    if reply.status in _NO_UPSTREAM:
        return _finding(Trouble.NO_UPSTREAM, status=reply.status)
    if reply.status in (401, 403, 407):
        return _finding(Trouble.BARRED, status=reply.status)
    return _finding(Trouble.NOT_A_HALL, status=reply.status, url=site.url)


def _page(site: Site) -> Finding:
    page = site.get(address := f"{site.url}/")
    if page.status != 200 or not (named := _SCRIPT.search(page.text)):
        return _finding(Trouble.NO_PAGE, status=page.status)
    if (script := urljoin(address, named[1])).startswith(f"{site.origin}/"):
        reply = site.get(script)
        if reply.status == 200 and "javascript" in reply.headers.get("content-type", ""):
            return Finding(Sound.PAGE)
    return _finding(Trouble.NO_SCRIPT, path=script.removeprefix(site.origin), url=site.url)


def _socket(site: Site) -> Finding:
    def failure(*, as_page: bool) -> str | None:
        try:
            site.hear_socket(f"{site.url}/api/connection/socket", as_page=as_page)
        except InvalidStatus as error:
            return f"HTTP {error.response.status_code}"
        except (OSError, ValueError, WebSocketException) as error:  # ValueError: a redirect
            return str(error)
        return None

    if (detail := failure(as_page=True)) is None:
        return Finding(Sound.SOCKET)
    if detail == "HTTP 403" and failure(as_page=False) is None:
        return _finding(Trouble.FOREIGN_ORIGIN, url=site.url)
    return _finding(Trouble.NO_UPGRADE, detail=detail)


def _forwarding(site: Site, seen: Connection, server: str) -> Iterator[Finding]:
    if seen.forwarded and not seen.believed:
        yield _finding(Trouble.PROXY_NOT_TRUSTED, address=seen.address)
        return
    if not seen.forwarded or (is_local(seen.address) and ip_address(server).is_global):
        yield _finding(Trouble.NOT_FORWARDED, address=seen.address)
    else:
        yield _finding(Sound.FORWARDED, address=seen.address)
    if site.is_https and seen.scheme != "https":
        yield Finding(Trouble.NO_SCHEME)


def _invitations(site: Site, seen: Connection, is_proxied: bool) -> Finding:
    other = seen.invitations or seen.public_url
    if other != site.url:
        if not is_proxied and (is_local(site.host) or seen.public_url):
            return (
                _finding(Note.INVITED_ELSEWHERE, other=other) if other else Finding(Note.ONLY_HERE)
            )
        fault = Trouble.WRONG_INVITATIONS if other else Trouble.NO_INVITATIONS
        return _finding(fault, other=other or "", url=site.url)
    page = site.get(f"{site.url}/t/{new_key()}")
    if page.status != 200 or not _SCRIPT.search(page.text):
        return _finding(Trouble.DEAD_INVITATIONS, status=page.status)
    return (
        _finding(Sound.INVITATIONS, url=site.url) if seen.invitations else Finding(Note.ONLY_HERE)
    )


def _finding(reason: Reason, **arguments: Argument) -> Finding:
    """Whatever a server sent is cut short, and stripped of what could steer a terminal."""
    plain = {
        name: "".join(filter(str.isprintable, str(each)))[:200] for name, each in arguments.items()
    }
    return Finding(reason, **plain)
