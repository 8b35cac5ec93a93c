"""Finding a bot by the name that a user gives it.

A name can open a file or import a module, so none may come from the network.
"""

import inspect
import pkgutil
from collections.abc import Callable
from types import FunctionType
from typing import Any, Protocol

from chaguan.bots import Bot, new_bot, roster
from chaguan.bots.random_bot import RandomBot
from chaguan.core.errors import ChaguanError, Reason, quoted


class Chooser(Protocol):
    def choose(self, view: Any, /) -> str: ...


Choose = Callable[[Any], str]
AnyBot = str | Chooser | type[Chooser] | Choose
"""A name that `load_bot` knows, or an object that such a name could give."""


class LoadFault(Reason, area="arena"):
    UNKNOWN_BOT = (
        "there is no bot {name}; choose from {choices}, or give expert@weights or module:object"
    )
    CANNOT_LOAD = "cannot load {name}: {cause}"
    NOT_A_BOT = "{name} is not a bot: give an object with a method choose(view), or a function"


def load_bot(game: str, bot: AnyBot, seed: int) -> Choose:
    """A name is a level, ``random``, ``greedy``, ``expert@weights`` or ``module:object``.

    The object is a bot, or a class or function that makes one, or itself a function of a view.
    """
    if isinstance(bot, str):
        return choose_of(_find(game, bot, seed), bot)
    return choose_of(_made(bot, seed))


def choose_of(bot: Any, name: str | None = None) -> Choose:
    """The bot's method ``choose``, or the bot itself if it is a function of a view."""
    choose: Choose = getattr(bot, "choose", bot)
    if isinstance(bot, type) or not callable(choose):
        raise ChaguanError(LoadFault.NOT_A_BOT, name=name or quoted(bot))
    return choose


def _find(game: str, name: str, seed: int) -> Any:
    bots = roster(game)
    built_in: dict[str, Callable[[int], Bot[Any] | RandomBot]]
    built_in = {"random": RandomBot, "greedy": bots.greedy, **bots.levels}
    if name in built_in:
        return built_in[name](seed)
    level, _, weights = name.partition("@")
    if weights:
        return new_bot(game, level, seed, weights=weights)
    if ":" not in name:
        choices = ", ".join(built_in)
        raise ChaguanError(LoadFault.UNKNOWN_BOT, name=quoted(name), choices=choices)
    try:
        return _made(pkgutil.resolve_name(name), seed)
    except (Exception, SystemExit) as error:  # the user's module may raise anything
        raise ChaguanError(LoadFault.CANNOT_LOAD, name=name, cause=repr(error)) from error


def _made(found: Any, seed: int) -> Any:
    if not isinstance(found, type | FunctionType):
        return found
    parameters = set(inspect.signature(found).parameters)
    if isinstance(found, FunctionType) and parameters - {"seed"}:
        return found
    seed %= 2**32  # users' bots may seed libraries that take only 32 bits
    return found(seed=seed) if "seed" in parameters else found()
