"""Sharing a contest's deals out to workers, and summing up what they show."""

from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from chaguan.bots import roster
from chaguan.bots.arena.entrants import load_entrant, name_of
from chaguan.bots.arena.errors import ArenaFault
from chaguan.bots.arena.formats import (
    Format,
    Mirrored,
    bidding_only,
    format_for,
    swap_seat,
    swap_sides,
)
from chaguan.bots.loading import AnyBot
from chaguan.bots.workers import Workers
from chaguan.core import checks, rng
from chaguan.core.errors import ChaguanError
from chaguan.core.game import SEATS
from chaguan.core.house_rules import Setting
from chaguan.core.registry import game_spec, new_game

MAX_DEALS = 10_000_000
_DEALS_PER_TASK = 20
_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, samples: NDArray[np.float64]) -> "Estimate":
        mean, freedom = float(samples.mean()), len(samples) - 1
        # Student's t by its Cornish-Fisher series, which is within 1% from four samples on.
        t = _Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
        margin = t * float(samples.std(ddof=1)) / len(samples) ** 0.5
        return cls(mean, mean - margin, mean + margin)

    @classmethod
    def of_share(cls, samples: NDArray[np.float64]) -> "Estimate":
        """Wilson's interval, over as many coin tosses as would vary as little as these samples."""
        mean, variance = float(samples.mean()), float(samples.var())
        tosses = len(samples) * (mean * (1 - mean) / variance if variance else 1)
        pull = _Z_95**2 / tosses
        centre = (mean + pull / 2) / (1 + pull)
        margin = (pull * mean * (1 - mean) + pull**2 / 4) ** 0.5 / (1 + pull)
        return cls(mean, max(centre - margin, 0.0), min(centre + margin, 1.0))


@dataclass(frozen=True)
class Verdict:
    """How bot A did against bot B. The two games of a deal count as one sample."""

    format: Format
    deals: int
    win_rate: Estimate
    opponent_win_rate: Estimate
    points: Estimate  # that A gained, a hand


@dataclass(frozen=True)
class Contest:
    """Bot A against bot B. The same seed gives the same verdict on any workers."""

    game: str
    a: AnyBot
    b: AnyBot
    format: Format | None = None  # sides where the game has them, else seat
    bidder: AnyBot = "normal"  # for all four seats, in the sides format
    rules: Mapping[str, Setting] = field(default_factory=dict)
    seed: int = 0

    def run(
        self,
        deals: int,
        workers: Workers | None = None,
        on_progress: Callable[[int], None] = lambda deals: None,
    ) -> Verdict:
        """With no workers it plays in this process, and the bots need not pickle."""
        a_wins, b_wins, points = self.play(deals, workers, on_progress)
        shares = Estimate.of_share(a_wins), Estimate.of_share(b_wins)
        return Verdict(format_for(self.game, self.format), deals, *shares, Estimate.of(points))

    def play(
        self, deals: int, workers: Workers | None, on_progress: Callable[[int], None]
    ) -> NDArray[np.float64]:
        """A row for each field of `Mirrored`, and a column for each deal."""
        checks.whole_number(deals, "deals", 2, MAX_DEALS)
        game_spec(self.game).rules.parse(self.rules)
        format_for(self.game, self.format)
        for bot in (self.a, self.b, self.bidder):
            load_entrant(self.game, bot, self.seed)  # a wrong name fails here, not on a worker

        tasks = [range(deals)[n : n + _DEALS_PER_TASK] for n in range(0, deals, _DEALS_PER_TASK)]
        results: list[Mirrored] = []
        try:
            for batch in (workers.executor.map if workers else map)(self._play, tasks):
                results += batch
                on_progress(len(batch))
        except BrokenExecutor as error:  # a bot crashed it, or the system ran out of memory
            a, b = name_of(self.a), name_of(self.b)
            raise ChaguanError(ArenaFault.WORKER_LOST, a=a, b=b) from error
        return np.array(results, np.float64).T

    def _play(self, numbers: range) -> list[Mirrored]:
        seed = self._seed_for(numbers.start)
        a, b, bidder = (load_entrant(self.game, bot, seed) for bot in (self.a, self.b, self.bidder))
        find_landlord = roster(self.game).landlord
        chosen_format = format_for(self.game, self.format)
        games = [new_game(self.game, self._seed_for(n), rules=self.rules) for n in numbers]
        if find_landlord and chosen_format is Format.SIDES:
            return [swap_sides(game, a, b, bidder, find_landlord) for game in games]
        if find_landlord and chosen_format is Format.BIDDING:
            a = bidding_only(a, b, find_landlord)
        return [
            swap_seat(game, number % SEATS, a, b)
            for number, game in zip(numbers, games, strict=True)
        ]

    def _seed_for(self, deal: int) -> int:
        generator = rng.generator(self.seed)
        rng.branch(generator, generator[0], deal)
        return int(generator[0]) >> 32  # users' bots may seed libraries that take only 32 bits
