"""What answers on the hall's port while the games are being compiled."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from string import Template

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import HTMLResponse, JSONResponse
from starlette.types import Receive, Scope, Send

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.messages import Problem

_HEADERS = {"Retry-After": "1", "Cache-Control": "no-store"}


@contextmanager
def waiting_page(
    listener: socket.socket, public_path: str, percent: Callable[[], int]
) -> Iterator[None]:
    """Every address answers 503. The listener stays open afterwards, so nobody is turned away."""
    page = Template(files(__package__).joinpath("waiting.html").read_text(encoding="utf-8"))

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if "text/html" in Headers(scope=scope).get("accept", ""):
            text = page.substitute(root=public_path, percent=percent())
            await HTMLResponse(text, 503, _HEADERS)(scope, receive, send)
        else:
            problem = Problem.of(ChaguanError(Refusal.STARTING, percent=percent()))
            await JSONResponse(problem.model_dump(), 503, _HEADERS)(scope, receive, send)

    config = uvicorn.Config(
        answer,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    with listener.dup() as borrowed:
        thread = threading.Thread(target=server.run, args=[[borrowed]], daemon=True)
        thread.start()
        try:
            yield
        finally:
            server.should_exit = True
            thread.join()
