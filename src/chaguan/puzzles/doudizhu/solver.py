"""Exact play of a Dou Dizhu endgame in which every hand lies open."""

import math
from typing import Any

import numpy as np

from chaguan.bots.review import Candidate
from chaguan.core.game import Game
from chaguan.core.view import locate
from chaguan.doudizhu.engine.driver import fields_of
from chaguan.doudizhu.engine.state import STATE
from chaguan.puzzles.puzzle import Line

_DECISIVE_FIELDS = ("hands", "shown", "bombs_left", "turn", "to_beat", "leader")
_DECISIVE_BYTES = np.concatenate(
    [
        offset + np.arange(kind.itemsize)
        for offset, kind in (locate(STATE, name) for name in _DECISIVE_FIELDS)
    ]
)


class TooLong(Exception):
    """The solver has seen as many positions as it may."""


class Solver:
    """A depth-first search of one hand's positions, which remembers them all."""

    def __init__(self, game: Game[Any], most_positions: float = math.inf) -> None:
        self._landlord = int(fields_of(game.memory)["landlord"])
        self._most_positions = most_positions
        self._proofs: dict[bytes, int] = {}

    def candidates(self, game: Game[Any]) -> tuple[Candidate, ...]:
        """Each action of the seat to act, with the score that best play then gives it."""
        seat = game.waiting[0]
        priced = []
        for action in _longest_first(game):
            end = _after(game, action)
            self.play_on(end)
            assert end.scores
            priced.append(Candidate(action, end.scores[seat], close=seat in end.winners))
        return tuple(sorted(priced, key=lambda each: not each.close))

    def play_on(self, game: Game[Any], until: int | None = None) -> Line:
        """Play every seat's best, to the end or until this seat has more to do than pass."""
        line = []
        while game.waiting:
            seat = game.waiting[0]
            if seat == until and game.legal_actions(seat) != ("pass",):
                break
            line.append((seat, self._choose(game)))
            game.play(*line[-1])
        return tuple(line)

    def _choose(self, game: Game[Any]) -> str:
        """A winning action, or else the one that is hardest to refute."""
        side, proofs = self._side(game.waiting[0]), {}
        for action in _longest_first(game):
            proofs[action] = side * self._proof(_after(game, action))
            if proofs[action] > 0:
                return action
        return min(proofs, key=proofs.__getitem__)

    def _proof(self, game: Game[Any]) -> int:
        """How many positions show who wins from here; negative if the farmers do."""
        if not game.waiting:
            return self._side(game.winner)
        key = game.memory[_DECISIVE_BYTES].tobytes()
        if key not in self._proofs:
            if len(self._proofs) >= self._most_positions:
                raise TooLong
            side, refutations = self._side(game.waiting[0]), 0
            for action in _longest_first(game):
                proof = self._proof(_after(game, action))
                if side * proof > 0:
                    self._proofs[key] = proof + side
                    break
                refutations += proof
            else:
                self._proofs[key] = refutations - side
        return self._proofs[key]

    def _side(self, seat: int | None) -> int:
        return 1 if seat == self._landlord else -1


def _longest_first(game: Game[Any]) -> list[str]:
    """And of those the highest, which leave the fewest replies. A pass is last."""
    return sorted(game.legal_actions(game.waiting[0]), key=len)[::-1]


def _after(game: Game[Any], action: str) -> Game[Any]:
    twin = game.copy()
    twin.play(game.waiting[0], action)
    return twin
