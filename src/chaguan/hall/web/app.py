"""The web application of a hall."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from chaguan.hall.hall import Hall
from chaguan.hall.openapi import Api
from chaguan.hall.web.capacity import SocketCap
from chaguan.hall.web.guards import Guards
from chaguan.hall.web.pages import Pages
from chaguan.hall.web.problems import handle_problems


def create_app(hall: Hall) -> ASGIApp:
    app = Api()
    app.state.hall = hall
    app.router.default = Pages()
    handle_problems(app)
    app.add_middleware(GZipMiddleware, minimum_size=1024, compresslevel=6)
    return SocketCap(Guards(app, hall.settings.public_origin))
