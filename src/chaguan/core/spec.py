"""`GameSpec`: all the parts of one game, for the code that serves every game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from chaguan.core.game import Game, Scores, View
from chaguan.core.house_rules import HouseRules

if TYPE_CHECKING:
    from chaguan.bots.base import Roster
    from chaguan.bots.review.spec import ReviewSpec
    from chaguan.learn.environments.stepping import EnvironmentSpec
    from chaguan.learn.training.run import Run
    from chaguan.puzzles.finders import Finder
    from chaguan.puzzles.puzzle import Kind


class Bill(Protocol):
    """What every game's itemised result has."""

    @property
    def scores(self) -> Scores: ...


class GameSpec(ABC):
    """Each game has one in `chaguan.games`, which `chaguan.core.registry` finds by name.

    A part is imported when it is first read, so a program that only plays loads no bot, and only
    training loads PyTorch.
    """

    name: ClassVar[str]
    counts: ClassVar[Mapping[str, str]]
    """What a circle's results count for each player, and each count's heading in a spreadsheet."""

    @property
    @abstractmethod
    def engine(self) -> type[Game[Any]]:
        """The class of one hand."""

    @property
    def rules(self) -> type[HouseRules]:
        return self.engine.house_rules

    @property
    @abstractmethod
    def view(self) -> type[View]:
        """The class of what one seat may know."""

    @property
    @abstractmethod
    def scorer(self) -> Callable[[object], Bill]:
        """Scores a hand that was played at a real table."""

    @property
    @abstractmethod
    def counted(self) -> Callable[[Any], Iterator[tuple[int, str]]]:
        """From a bill, each seat and name of `counts` that the hand adds one to."""

    @property
    @abstractmethod
    def bots(self) -> "Roster": ...

    @property
    @abstractmethod
    def aids(self) -> type:
        """The class of the hints and counters that `Roster.aids` makes."""

    @property
    @abstractmethod
    def review(self) -> "ReviewSpec": ...

    @property
    @abstractmethod
    def puzzle_finders(self) -> "Mapping[Kind, Finder]": ...

    @property
    @abstractmethod
    def environment(self) -> "EnvironmentSpec": ...

    @property
    @abstractmethod
    def trainer(self) -> "Callable[[Run], None]":
        """Trains the expert."""
