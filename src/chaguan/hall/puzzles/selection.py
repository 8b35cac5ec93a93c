"""Which puzzle a person is given next."""

import zlib

from sqlalchemy import Connection

from chaguan.hall.puzzles import queries
from chaguan.hall.puzzles.mistakes import clear_mistakes
from chaguan.hall.puzzles.queries import DAY
from chaguan.puzzles import Puzzle, bank

NEW_MISTAKES_A_DAY = 5  # in each game, so that a long evening leaves no heap
_RIGHT_FOR_A_LEVEL = 3  # among the last six answers


class Selection:
    """All that one person may be given in one game."""

    def __init__(self, connection: Connection, user_id: str, game: str, now: float) -> None:
        self._game, self._now = game, now
        self._bank = bank(game)
        self._answers = {
            name: answer
            for name, answer in queries.answers(connection, user_id, game).items()
            if answer.mistake or name in self._bank
        }
        mistakes = clear_mistakes(connection, user_id, game)
        self._new = {name: each for name, each in mistakes.items() if name not in self._answers}

    def due(self) -> list[str]:
        """What has come back, the longest overdue first; then the day's share of new mistakes."""
        begun = sum(
            bool(answer.mistake) and self._now < answer.first_answered_at + DAY
            for answer in self._answers.values()
        )
        return self._overdue() + list(self._new)[: max(NEW_MISTAKES_A_DAY - begun, 0)]

    def next_due_at(self) -> float | None:
        return min((due for due, _ in self._scheduled() if due > self._now), default=None)

    def to_practise(self, kind: str | None, habit: str | None) -> str | None:
        """For a habit: an own mistake, or else a puzzle of it, or else any."""
        if habit:
            habits = {name: self._habit_of(name) for name in self._overdue()}
            habits |= {name: each.habit for name, each in self._new.items()}
            if own := [name for name in habits if habits[name] == habit]:
                return own[0]
        latest = list(self._answers.values())[-2 * _RIGHT_FOR_A_LEVEL :]
        level = 1 + sum(answer.grade != "wrong" for answer in latest) // _RIGHT_FOR_A_LEVEL

        def order(puzzle: Puzzle) -> tuple[float, ...]:
            answer = self._answers.get(puzzle.id)
            return (
                answer.answered_at if answer else 0,
                habit not in (None, puzzle.habit),
                abs((puzzle.difficulty or 0) - level),
                zlib.crc32(puzzle.id.encode()),  # not in the order of the daily ones
            )

        dailies = queries.dailies_now(self._game, self._now)
        fitting = (p for p in self._bank.values() if kind in (None, p.kind) and p.id not in dailies)
        chosen = min(fitting, key=order, default=None)
        return chosen.id if chosen else None

    def _scheduled(self) -> list[tuple[float, str]]:
        return sorted((a.schedule.due, name) for name, a in self._answers.items() if a.schedule)

    def _overdue(self) -> list[str]:
        return [name for due, name in self._scheduled() if due <= self._now]

    def _habit_of(self, answered: str) -> str | None:
        return (self._answers[answered].mistake or self._bank[answered]).habit
