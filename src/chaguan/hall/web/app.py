"""The web application of a hall."""

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from chaguan.hall.hall import Hall
from chaguan.hall.openapi import Api
from chaguan.hall.web.guards import Guards
from chaguan.hall.web.pages import Pages
from chaguan.hall.web.problems import handle_problems


def create_app(hall: Hall) -> FastAPI:
    app = Api()
    app.state.hall = hall
    app.router.default = Pages()
    handle_problems(app)
    app.add_middleware(GZipMiddleware, minimum_size=1024, compresslevel=6)
    app.add_middleware(Guards, public_origin=hall.settings.public_origin)
    return app
