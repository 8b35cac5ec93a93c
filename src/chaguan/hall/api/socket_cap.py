"""How many WebSockets may be open. uvicorn's own limit would refuse the pages and not these."""

from collections import Counter

from starlette.types import ASGIApp, Receive, Scope, Send

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.problems import response_to
from chaguan.hall.common.addresses import is_local
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.limits import network_of

MAX_SOCKETS = 50_000
MAX_SOCKETS_AN_ADDRESS = 1000


class SocketCap:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self.total = 0
        self._by_address: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
            return
        address = network_of(scope["client"][0] if scope["client"] else "")
        # All who come through a tunnel that was not declared have this machine's own address.
        greedy = self._by_address[address] >= MAX_SOCKETS_AN_ADDRESS and not is_local(address)
        if greedy or self.total >= MAX_SOCKETS:
            await response_to(ChaguanError(Refusal.TOO_MANY_SOCKETS))(scope, receive, send)
            return
        self._count(address, 1)
        try:
            await self._app(scope, receive, send)
        finally:
            self._count(address, -1)

    def _count(self, address: str, change: int) -> None:
        self.total += change
        self._by_address[address] += change
        if not self._by_address[address]:
            del self._by_address[address]
