"""The bodies of puzzles. Nothing of an answer is outside `PuzzleResult`."""

from datetime import date
from typing import Annotated, Any

from pydantic import Field

from chaguan.bots.review import Candidate
from chaguan.hall.common.games import AnyView
from chaguan.hall.common.messages import Face, Inbound, Outbound
from chaguan.puzzles import Grade
from chaguan.puzzles.puzzle import Kind

PuzzleId = Annotated[str, Field(max_length=37, pattern=r"^[0-9a-z]{1,32}(-[1-9][0-9]{0,3})?$")]
Move = Annotated[str, Field(max_length=128)]
_Changes = tuple[dict[str, Any], ...]


class PuzzleMoves(Inbound):
    moves: tuple[Move, ...] = Field(
        min_length=1, max_length=32, description="All the caller's own, from the first."
    )


class PuzzleResult(Outbound):
    grade: Grade
    judged: int = Field(description="How many of `changes` came before the move that is judged.")
    played: str
    candidates: tuple[Candidate, ...] = Field(description="For that move, at a stake of 1.")
    solution: _Changes = Field(description="With open hands: best play, in the form of `changes`.")
    habit: str | None = Field(description="What the puzzle is a lesson in.")
    hand: str | None = Field(description="Where the caller made this mistake.")
    due: float | None = Field(description="When the puzzle comes back, if it does.")


class PuzzleState(Outbound):
    id: str
    game: str
    kind: Kind
    difficulty: int | None = Field(description="From 1 to 3; null for an own mistake.")
    seat: int
    views: tuple[AnyView, ...] = Field(
        description="That seat's alone, or all four if hands are open."
    )
    changes: _Changes = Field(description="With open hands: the play so far, as in a replay.")
    result: PuzzleResult | None


class NextPuzzle(Outbound):
    id: str | None = Field(description="Null if there is none.")


class DailyPuzzle(Outbound):
    id: str
    game: str
    kind: Kind
    difficulty: int | None
    day: date
    grade: Grade | None = Field(description="Of the caller's first answer.")


class PuzzleSolver(Outbound):
    name: str
    face: Face


class CirclePuzzle(Outbound):
    daily: DailyPuzzle
    solvers: tuple[PuzzleSolver, ...] = Field(description="The first first.")


class GamePuzzles(Outbound):
    daily: DailyPuzzle
    kinds: tuple[Kind, ...] = Field(description="Those in the bank.")
    due: int = Field(description="Own mistakes and missed puzzles that wait now.")
    next_due_at: float | None
