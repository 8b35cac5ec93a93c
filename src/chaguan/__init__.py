"""Shanghai Dou Dizhu and Wenling mahjong: engines, bots and a hall to play in."""

from typing import TYPE_CHECKING

from chaguan.core.errors import ChaguanError, IllegalAction
from chaguan.core.lazy import lazy_names

if TYPE_CHECKING:
    from chaguan.bots import new_bot
    from chaguan.bots.loading import AnyBot
    from chaguan.core.game import Game, Record, View
    from chaguan.core.match import Match
    from chaguan.core.registry import determinize, new_game, replay, simulate
    from chaguan.learn.environments.aec import Env
    from chaguan.learn.environments.batch import BatchEnv
    from chaguan.learn.environments.encoding import action_names, encode
    from chaguan.learn.environments.gym import GymEnv
    from chaguan.learn.rows import training_rows

__all__ = [
    "BatchEnv",
    "ChaguanError",
    "Game",
    "IllegalAction",
    "Match",
    "Record",
    "View",
    "action_names",
    "determinize",
    "encode",
    "env",
    "gym_env",
    "new_bot",
    "new_game",
    "replay",
    "simulate",
    "training_rows",
]

__getattr__, __dir__ = lazy_names(
    __name__,
    BatchEnv="chaguan.learn.environments.batch:BatchEnv",
    Game="chaguan.core.game:Game",
    Match="chaguan.core.match:Match",
    Record="chaguan.core.game:Record",
    View="chaguan.core.game:View",
    action_names="chaguan.learn.environments.encoding:action_names",
    determinize="chaguan.core.registry:determinize",
    encode="chaguan.learn.environments.encoding:encode",
    new_bot="chaguan.bots:new_bot",
    new_game="chaguan.core.registry:new_game",
    replay="chaguan.core.registry:replay",
    simulate="chaguan.core.registry:simulate",
    training_rows="chaguan.learn.rows:training_rows",
    bots="chaguan.bots",
    client="chaguan.client",
    contests="chaguan.contests",
    doudizhu="chaguan.doudizhu",
    puzzles="chaguan.puzzles",
    verification="chaguan.verification",
    wenling="chaguan.wenling",
)


def env(name: str, *, rules: object = None, render_mode: str | None = None) -> "Env":
    """The named game as a PettingZoo AEC environment. It needs the extra ``chaguan[rl]``."""
    from chaguan.learn.environments.aec import Env

    return Env(name, rules=rules, render_mode=render_mode)


def gym_env(
    name: str,
    opponents: "AnyBot" = "normal",
    rules: object = None,
    *,
    strict: bool = False,
    render_mode: str | None = None,
) -> "GymEnv":
    """One learner among three bots, as a Gymnasium environment. It needs ``chaguan[rl]``."""
    from chaguan.learn.environments.gym import GymEnv

    return GymEnv(name, opponents, rules, strict=strict, render_mode=render_mode)
