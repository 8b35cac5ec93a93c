"""What every game offers. The hall, the bots and the environments know no more than this."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, Self, TypedDict, TypeVar

import numpy as np
from numpy.typing import NDArray

from chaguan.core.errors import Fault, IllegalAction, quoted
from chaguan.core.house_rules import HouseRules, Setting

SEATS = 4
RECORD_FORMAT = 1

Deal = Mapping[str, Any]
Scores = tuple[int, ...]
Memory = NDArray[np.uint8]
"""The bytes of an engine's state. Python passes these to kernels, as a record costs far more."""

_WHOLE = int, np.integer


def checked_seat(seat: object) -> int:
    if isinstance(seat, _WHOLE) and not isinstance(seat, bool) and 0 <= seat < SEATS:
        return int(seat)
    raise IllegalAction(Fault.NO_SUCH_SEAT, value=quoted(seat))


class Record(TypedDict):
    """A hand, whole: all else about it is rebuilt from this."""

    format: int
    game: str
    rules: dict[str, Setting]
    rules_revision: int  # the first release wrote none, and played by revision 1
    deal: dict[str, Any]
    actions: list[list[int | str]]  # each is [seat, action]


class View(Protocol):
    """All that one seat may know, and nothing else. Each game's is a `LazyView` dataclass."""

    @property
    def game(self) -> str: ...

    @property
    def seat(self) -> int | None:
        """Whose view this is; ``None`` for a spectator."""

    @property
    def turn(self) -> int | None:
        """The seat that all can see is to act; ``None`` while claims are open, and at the end."""

    @property
    def legal_actions(self) -> tuple[str, ...]: ...

    @property
    def history(self) -> tuple[Any, ...]:
        """What this seat saw happen, oldest first. A later view only adds to it."""

    @property
    def scores(self) -> Scores | None: ...

    def as_dict(self, history_from: int = 0) -> dict[str, Any]:
        """The fields by name, with the history from this entry on."""

    def restricted_to(self, actions: Iterable[str]) -> Self:
        """This view, with a choice among only these of its legal actions."""


ViewT_co = TypeVar("ViewT_co", bound=View, covariant=True)


@dataclass(frozen=True, slots=True)
class Opening:
    """What a match carries into a hand from the one before."""

    dealer: int
    multiplier: int = 1  # of the base stake


class Game(ABC, Generic[ViewT_co]):
    """One hand, from the deal to the score."""

    __slots__ = ()

    name: ClassVar[str]
    house_rules: ClassVar[type[HouseRules]]
    deck: ClassVar[tuple[str, ...]]
    """Every card or tile, in the order from which a verifiable shuffle starts."""

    rules: HouseRules
    waiting: tuple[int, ...]
    """The seats that owe a decision, ascending; empty once the hand is over."""
    memory: Memory
    """The engine's state, secrets included, for this package's kernels. It is never stored."""

    @abstractmethod
    def __init__(self, seed: int | None, deal: Deal | None, rules: object) -> None:
        """Start from the deal if there is one, and else deal from the seed."""

    @abstractmethod
    def legal_actions(self, seat: int) -> Sequence[str]:
        """What this seat may do now; nothing if it is not waited for."""

    @abstractmethod
    def play(self, seat: int, action: str) -> None:
        """Take the action, or raise `IllegalAction` and change nothing.

        The reason given depends only on what the seat may know.
        """

    @abstractmethod
    def view(self, seat: int | None) -> ViewT_co:
        """What this seat may know; ``None`` is a spectator."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent copy."""

    @property
    @abstractmethod
    def scores(self) -> Scores | None:
        """Four numbers that sum to zero, at a stake of 1; ``None`` until the hand is over."""

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """The seat that ended the hand by winning; ``None`` before that, or if nobody did."""

    @property
    def turn(self) -> int | None:
        """As in every view. A game in which seats answer unseen overrides this."""
        return self.waiting[0] if self.waiting else None

    @property
    def winners(self) -> tuple[int, ...]:
        """The winner and any partners. A loser can gain points too, so scores do not tell."""
        return () if self.winner is None else (self.winner,)

    @property
    @abstractmethod
    def deal(self) -> dict[str, Any]:
        """The deal in the form that `chaguan.new_game` takes. It holds every secret."""

    @property
    @abstractmethod
    def actions(self) -> Sequence[tuple[int, str]]:
        """Every seat and action so far, the unseen ones included."""

    @property
    @abstractmethod
    def last_action(self) -> str:
        """As `actions` writes it, at a cost that does not grow with them. There must be one."""

    @classmethod
    @abstractmethod
    def deal_from(
        cls, shuffled: Sequence[str], below: Callable[[int], int], opening: Opening
    ) -> dict[str, Any]:
        """The deal of a shuffled deck; ``below(n)`` draws any other chance, from 0 to n - 1."""

    @classmethod
    @abstractmethod
    def guess(cls, view: Any, chance: random.Random) -> Self:
        """Deal what the view hides at random, and replay what it shows, for `determinize`.

        A guess that does not fit raises `IllegalAction`, or gives another view.
        """

    @classmethod
    @abstractmethod
    def next_opening(cls, opening: Opening, winner: int | None, rules: Any) -> Opening:
        """How a match goes on after a hand with this opening and winner."""

    @classmethod
    @abstractmethod
    def play_out(cls, seed: np.uint64, first: int, scores: NDArray[np.int64]) -> int:
        """Play a random hand for each row of scores, without the GIL, and count the decisions.

        Row ``i`` is dealt and played from ``rng.branch(seed, first + i)``.
        """

    def record(self) -> Record:
        """The hand so far as JSON-ready data, for `chaguan.replay`."""
        return {
            "format": RECORD_FORMAT,
            "game": self.name,
            "rules": self.rules.settings(),
            "rules_revision": self.rules.revision,
            "deal": self.deal,
            "actions": [[seat, action] for seat, action in self.actions],
        }

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        state = f"waiting for {self.waiting}" if self.waiting else f"scores {self.scores}"
        return f"<{self.name} game, {len(self.actions)} actions, {state}>"
