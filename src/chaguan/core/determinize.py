"""From a seat's view to a whole game that could lie behind it."""

import random
from typing import Any, TypeVar

from chaguan.core.errors import ChaguanError, Fault, IllegalAction
from chaguan.core.game import Game, View
from chaguan.core.view import LazyView

ViewT = TypeVar("ViewT", bound=View)

_TRIES = 200  # a guess seldom fails, and each fails by itself


def game_behind(view: ViewT, engine: type[Game[ViewT]], chance: random.Random) -> Game[ViewT]:
    """Guess until a game gives this view. The engine is the only judge of what is possible."""
    if not view.legal_actions and view.scores is None:
        raise ChaguanError(Fault.NOT_YOUR_TURN, seat=str(view.seat))
    for _ in range(_TRIES):
        try:
            game = engine.guess(view, chance)
            if _fits(game.view(view.seat), view):
                return game
        except IllegalAction:
            continue  # with these hidden pieces the hand would have gone otherwise
        except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
            raise ChaguanError(Fault.IMPOSSIBLE_VIEW) from error  # a field holds the wrong thing
    raise ChaguanError(Fault.IMPOSSIBLE_VIEW)


def with_state(view: ViewT, engine: type[Game[ViewT]]) -> ViewT:
    """The view as an engine gives it, which is the only kind that kernels can trust.

    One that was built field by field, as `Client` does, is replayed, and refused if no hand fits.
    """
    if isinstance(view, LazyView) and view.has_state:
        return view
    game = game_behind(view, engine, random.Random(0))
    return game.view(view.seat).restricted_to(view.legal_actions)


def _fits(real: Any, view: Any) -> bool:
    """The given view may offer fewer actions than the rules do."""
    rest = real.__dataclass_fields__.keys() - real.fields_offering(())
    return set(view.legal_actions) <= set(real.legal_actions) and all(
        getattr(real, name) == getattr(view, name) for name in rest
    )
