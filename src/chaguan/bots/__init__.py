"""Computer players for every game."""

from os import PathLike
from pathlib import Path
from typing import Any

from chaguan.bots.base import Adviser, Appraisal, Bot, Roster
from chaguan.bots.networks.weights import WeightsFault
from chaguan.core.errors import ChaguanError, Fault, quoted
from chaguan.core.registry import game_spec

__all__ = ["Adviser", "Appraisal", "Bot", "Roster", "new_bot", "roster"]


def roster(name: str) -> Roster:
    return game_spec(name).bots


def new_bot(
    name: str, level: str = "normal", seed: int = 0, *, weights: str | PathLike[str] | None = None
) -> Bot[Any]:
    """A bot for the named game. The same seed and view give the same action.

    The expert plays from the file of `weights`, if one is given, in place of the shipped one.
    """
    levels = roster(name).levels
    if not isinstance(level, str) or level not in levels:
        raise ChaguanError(Fault.UNKNOWN_LEVEL, name=quoted(level), choices=", ".join(levels))
    if weights is None:
        return levels[level](seed)
    if level != "expert":
        raise ChaguanError(WeightsFault.NO_WEIGHTS, level=level)
    if not isinstance(weights, str | PathLike):
        raise ChaguanError(Fault.NOT_TEXT, what="the path of the weights", value=quoted(weights))
    return roster(name).expert_from(Path(weights).expanduser(), seed)
