"""Decisions with hidden pieces, on which the expert and rollouts agree that one answer is best."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots import Adviser, new_bot
from chaguan.bots.review import Candidate
from chaguan.core.game import Game
from chaguan.core.rng import Generator, generator
from chaguan.puzzles.finders import Find

_MOST_RIGHT = 2  # the best answer, and one that is close
_STANDARD_ERRORS = 2.5  # by which rollouts must put each wrong answer behind
_ROUND = 32  # deals


@dataclass(frozen=True)
class Estimator:
    """It judges the decision of the first seat that is waited for. Gaps are in points."""

    close: float  # within this of the best, an answer is right
    clear: float  # all the others must be this far behind
    roll_out: Callable[[Game[Any], str, int, Generator], NDArray[np.int64]]
    most_deals: int

    def find(self, game: Game[Any]) -> Iterator[Find]:
        if candidates := self._candidates(game):
            yield Find(game, candidates, partial(self.confirms, game, candidates))

    def _candidates(self, game: Game[Any]) -> tuple[Candidate, ...] | None:
        """The expert's prices, if they part the right answers clearly from the wrong."""
        expert = new_bot(game.name, "expert")
        assert isinstance(expert, Adviser)
        ranked = expert.appraise(game.view(game.waiting[0]))
        gaps = [ranked[0].expected - each.expected for each in ranked]
        right = sum(gap <= self.close for gap in gaps)
        if right > _MOST_RIGHT or right == len(gaps) or gaps[right] < self.clear:
            return None
        return tuple(
            Candidate(each.action, round(each.expected, 1), close=place < right)
            for place, each in enumerate(ranked)
        )

    def confirms(self, game: Game[Any], candidates: Sequence[Candidate]) -> bool:
        """Whether rollouts prove each wrong answer worse, and do not part the right ones."""
        seed, best = zlib.crc32(game.memory.tobytes()), candidates[0].action

        @cache
        def scores(action: str, rounds: int) -> NDArray[np.int64]:
            """Every action meets the same deals."""
            latest = self.roll_out(game, action, _ROUND, generator(seed << 16 | rounds))
            return np.hstack([scores(action, rounds - 1), latest]) if rounds > 1 else latest

        def gap(action: str, rounds: int) -> tuple[float, float]:
            gaps = scores(best, rounds) - scores(action, rounds)
            return gaps.mean(), gaps.std() / len(gaps) ** 0.5

        def is_worse(action: str) -> bool:
            for rounds in range(2, most + 1):
                mean, error = gap(action, rounds)
                if mean > max(_STANDARD_ERRORS * error, self.clear / 2):
                    return True
                if mean + error < _STANDARD_ERRORS * error * (rounds / most) ** 0.5:
                    break  # even a lucky run would fall short at the last deal
            return False

        def is_as_good(action: str) -> bool:
            mean, error = gap(action, most)
            return abs(mean) <= 2 * error

        most, others = self.most_deals // _ROUND, candidates[1:]
        return all(is_worse(each.action) for each in others if not each.close) and all(
            is_as_good(each.action) for each in others if each.close
        )
