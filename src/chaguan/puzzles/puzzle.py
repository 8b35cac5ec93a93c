"""A position, and the worth of each answer to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from chaguan.bots.review import Candidate
from chaguan.core.game import Game, Record
from chaguan.core.registry import replay

Kind = Literal["discard", "claim", "bid", "endgame", "mistake"]
"""A ``discard`` is 何切. A ``mistake`` is a player's own, and is in no bank."""
Line = tuple[tuple[int, str], ...]
"""Actions in order, each with its seat."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    kind: Kind
    record: Record  # up to the decision; it holds every secret
    seat: int
    candidates: tuple[Candidate, ...]  # every legal action, the best first
    difficulty: int | None = None  # how many of `easy`, `greedy` and `normal` get it wrong
    habit: str | None = None  # what the tempting wrong answer would show

    @property
    def game(self) -> str:
        return self.record["game"]

    @property
    def open_hands(self) -> bool:
        """Whether the answer takes all four hands to find, so that they are to be shown."""
        return self.kind == "endgame"

    def position(self, after: Iterable[tuple[int, str]] = ()) -> Game[Any]:
        """The game at the decision, or after these further actions."""
        game = replay(self.record)
        for seat, action in after:
            game.play(seat, action)
        return game
