"""The HTTP and WebSocket routes. A module here that has a ``router`` is found by itself."""

import pkgutil
from importlib import import_module

from fastapi import APIRouter


def routers() -> list[APIRouter]:
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return [module.router for module in modules if hasattr(module, "router")]
