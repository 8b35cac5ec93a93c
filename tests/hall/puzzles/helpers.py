"""Answering puzzles, and the clock by which they come back."""

from datetime import UTC, datetime
from types import SimpleNamespace

from chaguan.core.registry import NAMES
from chaguan.hall.puzzles import routes
from chaguan.hall.puzzles.queries import DAY
from chaguan.puzzles import bank
from tests.puzzles.samples import winning_moves, wrong_move


class Clock:
    """The time for the puzzles of every hall in this process. It starts at noon in Shanghai."""

    def __init__(self, monkeypatch):
        self.now = datetime(2030, 3, 1, 4, tzinfo=UTC).timestamp()
        monkeypatch.setattr(routes, "time", SimpleNamespace(time=lambda: self.now))

    def pass_days(self, days):
        self.now += days * DAY


def shipped(id):
    return next(bank(game)[id] for game in NAMES if id in bank(game))


def next_id(visitor, game="wenling", **query):
    return visitor.get("/api/puzzles/next", game=game, **query)["id"]


def answer(visitor, id, *moves):
    return visitor.put(f"/api/puzzles/{id}/answer", moves=moves)


def solve(visitor, id):
    puzzle = shipped(id)
    moves = winning_moves(puzzle) if puzzle.open_hands else [puzzle.candidates[0].action]
    return answer(visitor, id, *moves)["result"]


def miss(visitor, id):
    return answer(visitor, id, wrong_move(shipped(id)))["result"]


def overview(visitor, game="wenling", **query):
    return next(
        each for each in visitor.get("/api/puzzles", **query) if each["daily"]["game"] == game
    )
