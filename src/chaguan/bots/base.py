"""What every bot offers, and what each game's package of bots provides."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from chaguan.core import rng
from chaguan.core.errors import ChaguanError, Fault, quoted
from chaguan.core.game import View

ViewT = TypeVar("ViewT", bound=View)


def require_possible(view: View) -> None:
    """Refuse a view that no hand could give. Each game's module ``possible`` is the judge."""
    is_possible = import_module(f"chaguan.bots.{view.game}.possible").is_possible
    try:
        possible = is_possible(view)
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
        raise ChaguanError(Fault.IMPOSSIBLE_VIEW) from error  # a field holds the wrong thing
    if not possible:
        raise ChaguanError(Fault.IMPOSSIBLE_VIEW)


class Bot(ABC, Generic[ViewT]):
    """A player that decides from a view alone.

    It keeps nothing between calls, so one bot may serve any seats, hands and threads.
    """

    game: ClassVar[str]

    def __init__(self, seed: int = 0) -> None:
        self._seed = rng.generator(seed)[0]

    def choose(self, view: ViewT) -> str:
        """One of the view's legal actions."""
        self._require_decision(view)
        actions = view.legal_actions
        return actions[0] if len(actions) == 1 else self._decide(view)

    @abstractmethod
    def _decide(self, view: ViewT) -> str:
        """The choice between two or more legal actions."""

    def _generator(self, view: ViewT) -> rng.Generator:
        """Randomness that repeats for this seed and this decision."""
        generator = rng.generator(0)
        decision = f"{view.seat} {len(view.history)} {view.legal_actions}"
        rng.branch(generator, self._seed, zlib.crc32(decision.encode()))
        return generator

    def _require_decision(self, view: ViewT) -> None:
        if (game := getattr(view, "game", None)) != self.game:
            raise ChaguanError(Fault.WRONG_GAME, expected=self.game, name=game or quoted(view))
        if not view.legal_actions:
            raise ChaguanError(Fault.NOT_YOUR_TURN, seat=str(view.seat))
        require_possible(view)


@dataclass(frozen=True, slots=True)
class Appraisal:
    """What an action is expected to score for its seat, at a stake of 1."""

    action: str
    expected: float
    noise: float  # the standard error of its difference from the best action


class Adviser(Bot[ViewT]):
    """A bot that prices every action, for hints and reviews."""

    def __init__(self, seed: int = 0, effort: float = 1.0) -> None:
        """The effort scales the work spent on a decision; it is never counted in time."""
        super().__init__(seed)
        self.effort = effort

    def appraise(self, view: ViewT) -> list[Appraisal]:
        """Every legal action, the best first."""
        self._require_decision(view)
        return sorted(self._price(view), key=lambda appraisal: -appraisal.expected)

    @abstractmethod
    def _price(self, view: ViewT) -> Sequence[Appraisal]:
        """Every legal action, in any order."""

    def _decide(self, view: ViewT) -> str:
        return self.appraise(view)[0].action


@dataclass(frozen=True)
class Roster:
    """A game's bots."""

    levels: Mapping[str, Callable[[int], Bot[Any]]]
    """How to make the bot of each level from a seed, the weakest first."""
    autopilot: Callable[[int], Bot[Any]]
    """The stand-in for an absent player (托管), which takes no risk in that player's name."""
    greedy: Callable[[int], Bot[Any]]
    """The arena's plain baseline, which is no level."""
    aids: Callable[[Any, Adviser[Any] | None], Any]
    """The help that a player's page shows for a view; an adviser, if given, ranks the hints."""
    landlord: Callable[[Any], int | None] | None = None
    """In a game of one against three: that one seat, or ``None`` while stakes are still being set.

    It is asked about the view of the seat that is to act.
    """
