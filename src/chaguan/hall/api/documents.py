"""Reading a body that people write themselves, as the commands read a file."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from chaguan.core import checks


class DocumentRoute(APIRoute):
    """FastAPI's own reading keeps the last of a repeated field, and names no cause."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_document(request: Request) -> Response:
            return await handle(_DocumentRequest(request.scope, request.receive))

        return handle_document


class _DocumentRequest(Request):
    async def json(self) -> Any:
        return checks.document(await self.body())
