"""What every bot offers, and what each game's package of bots provides."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from chaguan.bots.networks.blas import one_blas_thread
from chaguan.core import rng
from chaguan.core.determinize import with_state
from chaguan.core.errors import ChaguanError, Fault, quoted
from chaguan.core.game import Game, View

ViewT = TypeVar("ViewT", bound=View)


class Bot(ABC, Generic[ViewT]):
    """A player that decides from a view alone.

    It keeps nothing between calls, so one bot may serve any seats, hands and threads.
    """

    engine: ClassVar[type[Game[Any]]]

    def __init__(self, seed: int = 0) -> None:
        self._seed = rng.generator(seed)[0]

    def choose(self, view: ViewT) -> str:
        """One of the view's legal actions."""
        view = self._checked(view)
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

    def _checked(self, view: ViewT) -> ViewT:
        if (game := getattr(view, "game", None)) != self.engine.name:
            raise ChaguanError(
                Fault.WRONG_GAME, expected=self.engine.name, name=game or quoted(view)
            )
        if not view.legal_actions:
            raise ChaguanError(Fault.NOT_YOUR_TURN, seat=str(view.seat))
        return with_state(view, self.engine)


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
        with one_blas_thread():
            appraisals = self._price(self._checked(view))
        return sorted(appraisals, key=lambda appraisal: -appraisal.expected)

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
    expert_from: Callable[[Path, int], Adviser[Any]]
    """The `expert` level with the weights in this file, and a seed."""
    autopilot: Callable[[int], Bot[Any]]
    """The stand-in for an absent player (托管), which takes no risk in that player's name."""
    greedy: Callable[[int], Bot[Any]]
    """The arena's plain baseline, which is no level."""
    aids: Callable[[Any, Adviser[Any] | None], Any]
    """The help that a player's page shows for a view; an adviser, if given, ranks the hints."""
    aids_hold: Callable[[Any, Sequence[Any]], bool]
    """Whether a seat's aids are sure to outlast this new history, if it has had no decision."""
    landlord: Callable[[Any], int | None] | None = None
    """In a game of one against three: that one seat, or ``None`` while stakes are still being set.

    It is asked about the view of the seat that is to act.
    """
