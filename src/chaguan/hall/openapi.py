"""The API and its OpenAPI document, which ``python -m chaguan.hall.openapi`` prints."""

import json
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from chaguan.core.checks import MAX_DOCUMENT_BYTES
from chaguan.hall.protocol.api import Lobby
from chaguan.hall.protocol.commands import COMMANDS
from chaguan.hall.protocol.common import Problem
from chaguan.hall.protocol.frames import FRAMES
from chaguan.hall.routes import routers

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
            responses=_PROBLEMS,
            max_body_size=MAX_DOCUMENT_BYTES,
        )
        for router in routers():
            self.include_router(router)

    def openapi(self) -> dict[str, Any]:
        """FastAPI's document, and the messages of the sockets, which it leaves out."""
        document = super().openapi()
        schemas = document.setdefault("components", {}).setdefault("schemas", {})
        messages, shared = TypeAdapter.json_schemas(
            [
                ("Command", "validation", COMMANDS),
                ("Frame", "serialization", FRAMES),
                ("Lobby", "serialization", TypeAdapter(Lobby)),
            ],
            ref_template="#/components/schemas/{model}",
        )
        named = {name: schema for (name, _), schema in messages.items()}
        for name, schema in (named | shared["$defs"]).items():
            schemas.setdefault(name, schema)
        return document


if __name__ == "__main__":
    print(json.dumps(Api().openapi(), indent=1))
