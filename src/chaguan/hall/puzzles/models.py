"""A person's latest answer to a puzzle, as it is stored."""

from dataclasses import dataclass

from pydantic import BaseModel

from chaguan.bots.review import Candidate
from chaguan.puzzles import Grade


@dataclass(frozen=True, slots=True)
class Schedule:
    """When a puzzle comes back, and FSRS's model of how well it is known."""

    due: float
    stability: float
    difficulty: float


class OwnMistake(BaseModel):
    """The coach's verdict at the first answer. It stands, whichever expert the hall has later."""

    seat: int
    habit: str | None
    candidates: tuple[Candidate, ...]


class Answer(BaseModel):
    moves: tuple[str, ...]
    grade: Grade
    first_answered_at: float
    answered_at: float
    schedule: Schedule | None  # none for a puzzle of the bank that was never missed
    mistake: OwnMistake | None
