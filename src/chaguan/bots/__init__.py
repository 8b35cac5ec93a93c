"""Computer players for every game."""

from typing import Any

from chaguan.bots.base import Adviser, Appraisal, Bot, Roster
from chaguan.core.errors import ChaguanError, Fault, quoted
from chaguan.core.registry import game_spec

__all__ = ["Adviser", "Appraisal", "Bot", "Roster", "new_bot", "roster"]


def roster(name: str) -> Roster:
    return game_spec(name).bots


def new_bot(name: str, level: str = "normal", seed: int = 0) -> Bot[Any]:
    """A bot for the named game. The same seed and view give the same action."""
    levels = roster(name).levels
    if not isinstance(level, str) or level not in levels:
        raise ChaguanError(Fault.UNKNOWN_LEVEL, name=quoted(level), choices=", ".join(levels))
    return levels[level](seed)
