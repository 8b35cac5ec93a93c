"""A person's own mistakes as puzzles. One is named by its hand, and the number of its move."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from chaguan.bots.review import decisions, judge
from chaguan.core.errors import ChaguanError
from chaguan.core.registry import game_spec, replay
from chaguan.hall.points.queries import stored_record
from chaguan.hall.progress.queries import Mistake, latest_mistakes
from chaguan.hall.puzzles import queries
from chaguan.hall.puzzles.errors import PuzzleRefusal
from chaguan.hall.puzzles.models import OwnMistake
from chaguan.puzzles import Puzzle

_CLEAR = 4  # times the least loss that a review calls a mistake


@dataclass(frozen=True, slots=True)
class Source:
    """Where a mistake was made."""

    id: str
    record: dict[str, Any]
    number: int
    seat: int
    verdict: OwnMistake | None  # none until it is first answered

    def puzzle(self) -> Puzzle:
        """The coach's first verdict takes as long as one decision of a review."""
        verdict = self.verdict or self._judge()
        position = replay(self.record, upto=self.number - 1).record()
        return Puzzle(
            self.id, "mistake", position, self.seat, verdict.candidates, None, verdict.habit
        )

    def _judge(self) -> OwnMistake:
        [decision] = [
            each for each in decisions(self.record, self.seat) if each.number == self.number
        ]
        move = judge(replace(decision, stake=1))
        return OwnMistake(seat=self.seat, habit=move.habit, candidates=move.candidates)


def clear_mistakes(connection: Connection, user_id: str, game: str) -> dict[str, Mistake]:
    """By the id of their puzzles, the costliest first."""
    least = _CLEAR * game_spec(game).review.slight
    found = sorted(latest_mistakes(connection, user_id, game), key=lambda each: -each.loss)
    return {f"{each.hand_id}-{each.number}": each for each in found if each.loss >= least}


def hand_of(puzzle_id: str) -> str | None:
    """None for a puzzle of the bank."""
    hand_id, _, number = puzzle_id.partition("-")
    return hand_id if number else None


def source(connection: Connection, user_id: str, puzzle_id: str) -> Source:
    """Refuses all but whoever made the mistake."""
    hand_id, _, number = puzzle_id.partition("-")
    record = stored_record(connection, hand_id)
    if (answer := queries.answer(connection, user_id, puzzle_id)) and answer.mistake:
        return Source(puzzle_id, record, int(number), answer.mistake.seat, answer.mistake)
    if mistake := clear_mistakes(connection, user_id, record["game"]).get(puzzle_id):
        return Source(puzzle_id, record, mistake.number, mistake.seat, None)
    raise ChaguanError(PuzzleRefusal.NO_SUCH_PUZZLE)
