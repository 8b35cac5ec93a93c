"""The web application of a hall, and its OpenAPI document."""

from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI
from pydantic import TypeAdapter
from starlette.middleware.gzip import GZipMiddleware

from chaguan.core.checks import MAX_DOCUMENT_BYTES
from chaguan.hall.api.door import guard_door
from chaguan.hall.api.guards import Guards
from chaguan.hall.api.pages import Pages
from chaguan.hall.api.problems import handle_problems
from chaguan.hall.api.routers import ROUTERS
from chaguan.hall.api.socket_cap import SocketCap
from chaguan.hall.circles.messages import CircleNews
from chaguan.hall.common.messages import Problem
from chaguan.hall.contests.messages import ContestNews
from chaguan.hall.hall import Hall
from chaguan.hall.lobby.messages import Lobby
from chaguan.hall.table.messages.commands import COMMANDS
from chaguan.hall.table.messages.frames import FRAMES

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused; nothing has changed."},
    503: {"model": Problem, "description": "The hall is full, or its storage is failing."},
}


class Api(FastAPI):
    def __init__(self) -> None:
        # The interactive pages would load scripts from another host.
        super().__init__(
            title="Chaguan",
            version=version("chaguan"),
            openapi_url="/api/openapi.json",
            docs_url=None,
            redoc_url=None,
            dependencies=[Depends(guard_door)],
            responses=_PROBLEMS,
            max_body_size=MAX_DOCUMENT_BYTES,
        )
        for router in ROUTERS:
            self.include_router(router)

    def openapi(self) -> dict[str, Any]:
        """FastAPI's document, and the messages of the sockets, which it leaves out."""
        document = super().openapi()
        schemas = document.setdefault("components", {}).setdefault("schemas", {})
        messages, shared = TypeAdapter.json_schemas(
            [
                ("Command", "validation", COMMANDS),
                ("Frame", "serialization", FRAMES),
                ("CircleNews", "serialization", TypeAdapter(CircleNews)),
                ("ContestNews", "serialization", TypeAdapter(ContestNews)),
                ("Lobby", "serialization", TypeAdapter(Lobby)),
            ],
            ref_template="#/components/schemas/{model}",
        )
        named = {name: schema for (name, _), schema in messages.items()}
        for name, schema in (named | shared["$defs"]).items():
            schemas.setdefault(name, schema)
        return document


def create_app(hall: Hall) -> SocketCap:
    app = Api()
    app.state.hall = hall
    if hall.settings.public_path:
        app.servers = [{"url": hall.settings.public_path}]
    app.router.default = Pages(hall.settings.public_path)
    handle_problems(app)
    app.add_middleware(GZipMiddleware, minimum_size=256, compresslevel=6)
    return SocketCap(Guards(app, hall.settings.public_origin))
