"""Shanghai Dou Dizhu and Wenling mahjong: engines, bots and a hall to play in."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from chaguan.core.errors import ChaguanError, IllegalAction

if TYPE_CHECKING:
    from chaguan.bots import new_bot
    from chaguan.core.game import Game, Record, View
    from chaguan.core.match import Match
    from chaguan.core.registry import new_game, replay, simulate
    from chaguan.learn.environments.aec import Env
    from chaguan.learn.environments.batch import BatchEnv

__all__ = [
    "BatchEnv",
    "ChaguanError",
    "Game",
    "IllegalAction",
    "Match",
    "Record",
    "View",
    "env",
    "new_bot",
    "new_game",
    "replay",
    "simulate",
]

# Loaded on first use, so that a command imports only what it needs.
_HOMES = {
    "BatchEnv": "learn.environments.batch",
    "Game": "core.game",
    "Match": "core.match",
    "Record": "core.game",
    "View": "core.game",
    "new_bot": "bots",
    "new_game": "core.registry",
    "replay": "core.registry",
    "simulate": "core.registry",
}
_SUBMODULES = ("bots", "client", "doudizhu", "verification", "wenling")


def env(name: str, *, rules: object = None, render_mode: str | None = None) -> "Env":
    """The named game as a PettingZoo AEC environment. It needs the extra ``chaguan[rl]``."""
    from chaguan.learn.environments.aec import Env

    return Env(name, rules=rules, render_mode=render_mode)


def __getattr__(name: str) -> Any:
    if name in _SUBMODULES:
        return import_module(f"chaguan.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'chaguan' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(f"chaguan.{_HOMES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return [*__all__, *_SUBMODULES]
