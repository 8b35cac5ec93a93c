"""What every request passes: an origin check, and headers that protect the page."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from chaguan.core.checks import MAX_DOCUMENT_BYTES
from chaguan.core.errors import ChaguanError
from chaguan.hall.api.hosts import is_host
from chaguan.hall.api.problems import response_to, too_large
from chaguan.hall.common.errors import Refusal

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; "
    "connect-src 'self'{sockets}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class Guards:
    def __init__(self, app: ASGIApp, public_origin: str | None) -> None:
        self._app = app
        self._public_origin = public_origin

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        app = self._app
        if scope["type"] == "websocket":
            if not self._from_our_page(headers):
                app = WebSocketClose()
        else:
            send = self._protecting(headers, send)
            # Every body is JSON, whatever curl calls it. The origin check keeps out foreign forms.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
            if scope["method"] not in ("GET", "HEAD") and not self._from_our_page(headers):
                app = response_to(ChaguanError(Refusal.FOREIGN_ORIGIN))
            elif int(headers.get("content-length", 0)) > MAX_DOCUMENT_BYTES:
                app = response_to(too_large())  # the app's own limit would answer in plain text
        await app(scope, receive, send)

    def _from_our_page(self, headers: Headers) -> bool:
        """Browsers name the origin of every write and socket. Programs name none, and may pass."""
        host = headers.get("host")
        ours = None, self._public_origin, f"http://{host}", f"https://{host}"
        return headers.get("origin") in ours

    def _protecting(self, request: Headers, send: Send) -> Send:
        # Before iOS 15.4, 'self' does not cover a page's own sockets.
        hosts = {request.get("host", ""), (self._public_origin or "").partition("//")[2]}
        named = [host for host in sorted(hosts) if is_host(host) and "[" not in host]  # no IPv6
        sockets = "".join(f" ws://{host} wss://{host}" for host in named)

        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = _POLICY.format(sockets=sockets)
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "same-origin"
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        return send_protected
