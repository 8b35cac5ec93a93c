"""A view as the environments give it, so that a policy that learnt there is a bot anywhere."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from chaguan.core.determinize import with_state
from chaguan.core.errors import ChaguanError, Fault, quoted
from chaguan.core.game import View
from chaguan.core.registry import game_spec
from chaguan.core.view import LazyView
from chaguan.learn.environments.stepping import Codes
from chaguan.learn.errors import EnvFault


def action_names(name: str) -> tuple[str, ...]:
    """The action of each number in the named game's masks, as `Game.play` takes it."""
    return game_spec(name).environment.actions


def encode(view: View | Mapping[str, Any]) -> dict[str, Codes]:
    """The ``observation`` and ``action_mask`` of a seat's view, or of its JSON from a hall."""
    if isinstance(view, Mapping):
        view = _parsed(view)
    if not isinstance(view, LazyView):
        raise ChaguanError(Fault.WRONG_GAME, expected="a view", name=quoted(view))
    if (seat := view.seat) is None:
        raise ChaguanError(EnvFault.SPECTATOR)
    game = game_spec(view.game)
    spec = game.environment
    seen = spec.seen_by(spec.memory_of(with_state(view, game.engine)), seat)
    seen["action_mask"][:] = 0  # the view may offer fewer actions than the rules do
    seen["action_mask"][[spec.numbers[action] for action in view.legal_actions]] = 1
    return seen


def _parsed(data: Mapping[str, Any]) -> View:
    adapter = _adapter(game_spec(data.get("game")).view)
    try:
        view: View = adapter.validate_json(json.dumps(data))
    except (TypeError, ValueError) as error:
        raise ChaguanError(Fault.IMPOSSIBLE_VIEW) from error
    return view


@cache
def _adapter(kind: type) -> Any:
    from pydantic import TypeAdapter  # it is slow to import, and only JSON needs it

    return TypeAdapter(kind)
