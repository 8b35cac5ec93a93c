"""Why not this one? What can be counted of any legal move, with no help from the expert."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from chaguan.bots.review.reasons import Fact
from chaguan.core.determinize import with_state
from chaguan.core.errors import ChaguanError, Reason, quoted
from chaguan.core.game import View
from chaguan.core.registry import game_spec

MOST_REASONS = 2


class ReviewFault(Reason, area="review"):
    NO_SUCH_OPTION = "{action} was not one of the choices"
    NO_SUCH_MOVE = "this hand has no move {number}"


@dataclass(frozen=True, slots=True)
class Explanation:
    action: str
    reasons: tuple[Fact, ...]  # that speak for the best move against this one; there may be none
    outlook: Any  # the game's own account of where it leaves the hand


def explain(view: View, actions: Iterable[str], best: str, stake: int = 1) -> list[Explanation]:
    """One for each of these legal actions."""
    spec, actions = game_spec(view.game).review, list(actions)
    position = _position(view, *actions, best)

    def explained(action: str) -> Explanation:
        facts = spec.facts(position, action, best, stake) if action != best else ()
        reasons = tuple(islice(facts, MOST_REASONS))
        return Explanation(action, reasons, spec.outlook(position, action))

    return list(map(explained, actions))


def habit_of(view: View, played: str, best: str) -> str | None:
    """The habit that a move would show, given that the other is better."""
    position = _position(view, played, best)
    habit = game_spec(view.game).review.habit(position, played, best) if played != best else None
    return habit.name.lower() if habit else None


def _position(view: View, *actions: str) -> Any:
    for action in actions:
        if action not in view.legal_actions:
            raise ChaguanError(ReviewFault.NO_SUCH_OPTION, action=quoted(action))
    game = game_spec(view.game)
    return game.review.position(with_state(view, game.engine))
