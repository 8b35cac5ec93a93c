"""The built client. Any address that is neither a file nor part of the API is one of its pages."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

FOLDER = Path(__file__).parent.parent / "static"
_PAGE = "index.html"

# Windows may have other ideas in its registry, and browsers use a file only under its own type.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Pages(StaticFiles):
    def __init__(self, public_path: str) -> None:
        super().__init__(directory=FOLDER if FOLDER.is_dir() else None)  # the API needs no client
        self._public_path = public_path
        for suffix, media_type in _TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = super().__call__ if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/api/"):
            raise HTTPException(404)
        hashed = scope["path"].startswith("/assets/")
        try:
            is_page = path == _PAGE
            response = self._page() if is_page else await super().get_response(path, scope)
        except HTTPException as error:
            if hashed or error.status_code != 404:
                raise
            response = self._page()
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        return response

    def _page(self) -> Response:
        """It is built with addresses that start with ``./``, but is shown at any depth."""
        try:
            built = (FOLDER / _PAGE).read_text(encoding="utf-8")
        except FileNotFoundError:
            raise HTTPException(404) from None
        return HTMLResponse(built.replace('="./', f'="{self._public_path}/'))
