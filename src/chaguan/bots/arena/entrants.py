"""Finding a bot by the name that a user gives it."""

import inspect
import pkgutil
import traceback
from collections.abc import Callable
from types import FunctionType
from typing import Any

from chaguan.bots import Bot, new_bot, roster
from chaguan.bots.arena.errors import ArenaFault
from chaguan.bots.random_bot import RandomBot
from chaguan.core.errors import ChaguanError, IllegalAction, quoted
from chaguan.core.game import Game, View

Entrant = Callable[[Game[View], int], None]
"""Makes this seat's move in this game."""


def load_entrant(game: str, name: str, seed: int) -> Entrant:
    """A level, ``random``, ``greedy``, ``expert@weights`` or ``module:object``.

    The object is a bot, or a class or function that makes one, or itself a function of a view.
    """
    choose = _find(game, name, seed)

    def move(hand: Game[View], seat: int) -> None:
        try:
            hand.play(seat, choose(hand.view(seat)))
        except Exception as error:  # a user's bot may raise anything
            cause = f"{type(error).__name__}: {error}"
            if not isinstance(error, IllegalAction):
                place = traceback.extract_tb(error.__traceback__)[-1]
                cause += f" at {place.filename}:{place.lineno}"
            raise ChaguanError(ArenaFault.BOT_FAILED, name=name, cause=cause) from error

    return move


def _find(game: str, name: str, seed: int) -> Callable[[View], str]:
    bots = roster(game)
    built_in: dict[str, Callable[[int], Bot[Any] | RandomBot]]
    built_in = {"random": RandomBot, "greedy": bots.greedy, **bots.levels}
    if name in built_in:
        return built_in[name](seed).choose
    level, _, weights = name.partition("@")
    if weights:
        return new_bot(game, level, seed, weights=weights).choose
    if ":" not in name:
        choices = ", ".join(built_in)
        raise ChaguanError(ArenaFault.UNKNOWN_BOT, name=quoted(name), choices=choices)
    try:
        found = _made(pkgutil.resolve_name(name), seed)
    except Exception as error:  # the user's module may raise anything
        raise ChaguanError(ArenaFault.CANNOT_LOAD, name=name, cause=repr(error)) from error
    choose: Callable[[View], str] = getattr(found, "choose", found)
    if not callable(choose):
        raise ChaguanError(ArenaFault.NOT_A_BOT, name=name)
    return choose


def _made(found: Any, seed: int) -> Any:
    if not isinstance(found, type | FunctionType):
        return found
    parameters = set(inspect.signature(found).parameters)
    if isinstance(found, FunctionType) and parameters - {"seed"}:
        return found
    return found(seed=seed) if "seed" in parameters else found()
