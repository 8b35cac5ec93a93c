"""Wenling mahjong (温岭麻将): scoring a finished table, and measuring a hand."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chaguan.wenling.analysis.hand import analyse
    from chaguan.wenling.scorer.score import score
    from chaguan.wenling.shapes.shanten import shanten, shanten_batch

__all__ = ["analyse", "score", "shanten", "shanten_batch"]

# Loaded on first use, so that importing a view or the bill loads no kernel.
_HOMES = {
    "analyse": "analysis.hand",
    "score": "scorer.score",
    "shanten": "shapes.shanten",
    "shanten_batch": "shapes.shanten",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
