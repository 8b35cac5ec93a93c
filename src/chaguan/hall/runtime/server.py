"""Running a hall as a web server, from the first check to the last hand-over."""

import signal
import socket
import sys
import threading
from collections.abc import Callable
from functools import partial

import uvicorn
from sqlalchemy import Engine

from chaguan.hall.api.app import create_app
from chaguan.hall.api.proxies import Proxies
from chaguan.hall.common.ports import BACKLOG
from chaguan.hall.common.settings import Settings
from chaguan.hall.hall import Hall
from chaguan.hall.runtime.garbage import Collector
from chaguan.hall.runtime.transport.http import TimedHttp
from chaguan.hall.runtime.transport.websocket import LeanSocket
from chaguan.hall.runtime.warmup import Compilers, prepare_experts
from chaguan.hall.table.logic.game_services import GameServices

MAX_HEADER_BYTES = 32 * 1024
MAX_MESSAGE_BYTES = 4096
# uvloop accepts one connection from each listener in a turn of the loop, and a busy hall's turns
# are long. With all at once, as after a restart, none would be served before its client gave up.
_ACCEPTS_A_TURN = 1 if sys.platform == "win32" else 32


class Server(uvicorn.Server):
    def __init__(self, hall: Hall, on_open: Callable[[], None]) -> None:
        self.app = create_app(hall)
        config = uvicorn.Config(
            Proxies(self.app, hall.settings),
            http=TimedHttp,
            h11_max_incomplete_event_size=MAX_HEADER_BYTES,
            ws=LeanSocket,
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            proxy_headers=False,  # it would take any text for an address
            backlog=BACKLOG,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.hall = hall
        self._on_open = on_open

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self.hall.open()
        await super().startup(sockets)
        self._on_open()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.hall.tables.hand_over()
        await super().shutdown(sockets)
        await self.hall.close()


def run(
    settings: Settings,
    listener: socket.socket,
    engine: Engine,
    game_services: GameServices,
    compilers: Compilers,
    on_open: Callable[[], None],
) -> None:
    """Serve until SIGTERM or Ctrl-C."""

    def opened() -> None:
        server.hall.backups.start()
        on_open()
        Collector(lambda: server.app.total).start()
        warm_up = partial(prepare_experts, game_services, compilers)
        threading.Thread(target=warm_up, daemon=True).start()

    server = Server(Hall(settings, listener.getsockname()[1], engine, game_services), opened)
    # The writer needs the GIL a dozen times a commit, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.0005)
    # uvicorn raises the signal again when it has shut down, which would read as a crash.
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, server.handle_exit)
    server.run([listener, *(listener.dup() for _ in range(_ACCEPTS_A_TURN - 1))])
