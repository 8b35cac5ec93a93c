"""Shanghai Dou Dizhu and Wenling mahjong: engines, bots and a hall to play in."""

from typing import TYPE_CHECKING

from chaguan.core.errors import ChaguanError, IllegalAction
from chaguan.core.lazy import lazy_names

if TYPE_CHECKING:
    from chaguan.bots import new_bot
    from chaguan.core.game import Game, Record, View
    from chaguan.core.match import Match
    from chaguan.core.registry import determinize, new_game, replay, simulate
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
    "determinize",
    "env",
    "new_bot",
    "new_game",
    "replay",
    "simulate",
]

__getattr__, __dir__ = lazy_names(
    __name__,
    BatchEnv="chaguan.learn.environments.batch:BatchEnv",
    Game="chaguan.core.game:Game",
    Match="chaguan.core.match:Match",
    Record="chaguan.core.game:Record",
    View="chaguan.core.game:View",
    determinize="chaguan.core.registry:determinize",
    new_bot="chaguan.bots:new_bot",
    new_game="chaguan.core.registry:new_game",
    replay="chaguan.core.registry:replay",
    simulate="chaguan.core.registry:simulate",
    bots="chaguan.bots",
    client="chaguan.client",
    contests="chaguan.contests",
    doudizhu="chaguan.doudizhu",
    verification="chaguan.verification",
    wenling="chaguan.wenling",
)


def env(name: str, *, rules: object = None, render_mode: str | None = None) -> "Env":
    """The named game as a PettingZoo AEC environment. It needs the extra ``chaguan[rl]``."""
    from chaguan.learn.environments.aec import Env

    return Env(name, rules=rules, render_mode=render_mode)
