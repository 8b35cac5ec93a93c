"""Every bot against every other on the same deals, and a rating for each."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations

import numpy as np

from chaguan.bots.arena.contest import MAX_DEALS, Contest, Estimate
from chaguan.bots.arena.entrants import name_of
from chaguan.bots.arena.errors import ArenaFault
from chaguan.bots.arena.formats import Format, format_for
from chaguan.bots.loading import AnyBot, load_bot
from chaguan.bots.workers import Workers
from chaguan.core import checks
from chaguan.core.errors import ChaguanError
from chaguan.core.house_rules import Setting

MAX_BOTS = 32


@dataclass(frozen=True)
class Rating:
    name: str
    points: Estimate  # a hand, above the average of the field
    win_rate: Estimate  # in the place that is swapped, against all the others
    gains: dict[str, Estimate]  # points a hand, on each of the others


@dataclass(frozen=True)
class Ratings:
    format: Format
    deals: int
    table: tuple[Rating, ...]  # the best first

    def __str__(self) -> str:
        width = max(len(row.name) for row in self.table) + 2
        lines = [f"{'':{width + 4}}{'Rating, points a hand':32}Wins"]
        for place, row in enumerate(self.table, 1):
            points, wins = row.points, row.win_rate
            rating = f"{points.mean:+.2f} ({points.low:+.2f} to {points.high:+.2f})"
            share = f"{wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})"
            lines.append(f"{place:2}  {row.name:{width}}{rating:32}{share}")
        return "\n".join(lines)


@dataclass(frozen=True)
class RoundRobin:
    """The ratings sum to zero, and their differences fit the pairs' gains by least squares.

    All that a deal showed is one sample, so the intervals allow for the deals being shared.
    """

    game: str
    bots: Sequence[AnyBot] | Mapping[str, AnyBot]  # a dict names them
    format: Format | None = None
    bidder: AnyBot = "normal"
    rules: Mapping[str, Setting] = field(default_factory=dict)
    seed: int = 0

    @property
    def pairings(self) -> list[tuple[int, int]]:
        """One of A among three of B is another contest than the reverse. Swapping sides is not."""
        is_symmetric = format_for(self.game, self.format) is Format.SIDES
        return list((combinations if is_symmetric else permutations)(range(len(self._named())), 2))

    def run(
        self,
        deals: int,
        workers: Workers | None = None,
        on_progress: Callable[[int], None] = lambda deals: None,
    ) -> Ratings:
        """Each pairing plays so many deals."""
        names, bots = zip(*self._named().items(), strict=True)
        chosen_format, count = format_for(self.game, self.format), len(bots)
        checks.whole_number(deals, "deals", 2, MAX_DEALS // count**2)
        for bot in bots:
            load_bot(self.game, bot, self.seed)  # a wrong name fails before any is played

        gains, wins = np.zeros((2, count, count, deals))
        for a, b in self.pairings:
            contest = Contest(
                self.game, bots[a], bots[b], chosen_format, self.bidder, self.rules, self.seed
            )
            wins[a, b], b_wins, gains[a, b] = contest.play(deals, workers, on_progress)
            if chosen_format is Format.SIDES:
                wins[b, a], gains[b, a] = b_wins, -gains[a, b]
        gains = (gains - gains.transpose(1, 0, 2)) / 2
        table = [
            Rating(
                name,
                Estimate.of(gains[a].mean(axis=0)),
                Estimate.of_share(wins[a].sum(axis=0) / (count - 1)),
                {other: Estimate.of(gains[a, b]) for b, other in enumerate(names) if b != a},
            )
            for a, name in enumerate(names)
        ]
        return Ratings(chosen_format, deals, tuple(sorted(table, key=lambda row: -row.points.mean)))

    def _named(self) -> Mapping[str, AnyBot]:
        if isinstance(self.bots, str) or not 2 <= len(self.bots) <= MAX_BOTS:
            raise ChaguanError(ArenaFault.FIELD_SIZE, most=MAX_BOTS)
        if isinstance(self.bots, Mapping):
            return self.bots
        [(name, times)] = Counter(map(name_of, self.bots)).most_common(1)
        if times > 1:
            raise ChaguanError(ArenaFault.ENTERED_TWICE, name=name)
        return {name_of(bot): bot for bot in self.bots}
