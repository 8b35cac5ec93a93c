"""Who sits where in each round of a contest."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import TypeVar

import numpy as np

from chaguan.contests.designs import SEATS, shifted_rounds
from chaguan.contests.search import Numbers, balance_seats, gather_neighbours, meetings, separate
from chaguan.core import checks

MAX_PLAYERS = 1_000
MAX_ROUNDS = 30

Player = TypeVar("Player", bound=Hashable)
Tables = Sequence[Sequence[Player | None]]


def draw(players: int, rounds: int, seed: int = 0) -> list[list[list[int]]]:
    """For each round its tables, each four numbers below ``players`` in seat order.

    Nobody meets twice, where such a draw is found, and seats are shared out evenly. Those left
    over sit out, each as seldom as possible.
    """
    players = checks.whole_number(players, "players", SEATS, MAX_PLAYERS)
    rounds = checks.whole_number(rounds, "rounds", 1, MAX_ROUNDS)
    plan: list[list[list[int]]] = _Field(range(players), [], seed).plan(rounds).tolist()
    return plan


def next_round(
    players: Sequence[Player],
    earlier: Sequence[Tables[Player]],
    rounds: int,
    *,
    seed: int = 0,
    swiss: bool = False,
    bots: bool = False,
) -> list[list[Player | None]]:
    """The tables of the round after those ``earlier``, in a contest of ``rounds`` in all.

    ``players`` are those present now; with ``swiss`` they are in order of standing, and neighbours
    meet unless they have met already. With ``bots`` nobody sits out, and a bot's seat is ``None``.
    """
    checks.whole_number(len(set(players)), "players", 1 if bots else SEATS, MAX_PLAYERS)
    rounds = checks.whole_number(rounds, "rounds", len(earlier) + 1, MAX_ROUNDS)
    seated = [*dict.fromkeys(players)]
    names = [*seated, *[None] * (-len(seated) % SEATS if bots else 0)]

    def named(tables: Numbers) -> list[list[Player | None]]:
        return [[names[number] for number in table] for table in tables]

    field = _Field(names, earlier, seed)
    if swiss:
        return named(field.by_standing())
    # A tight draw cannot be found again from its middle, so keep to it while nobody comes or goes.
    *past, coming = map(named, _Field(names, [], seed).plan(rounds)[: len(earlier) + 1])
    if past == [[list(table) for table in tables] for tables in earlier]:
        return coming
    return named(field.plan(rounds - len(earlier))[0])


class _Field:
    """Those to be seated, by number, with what they have had so far."""

    def __init__(
        self, names: Sequence[Hashable], earlier: Sequence[Tables[Hashable]], seed: int
    ) -> None:
        self.rng = np.random.default_rng(checks.whole_number(seed, "seed", 0, 2**64 - 1))
        self.size = gone = len(names)
        numbers = {name: number for number, name in enumerate(names)}
        rows = [
            [numbers.get(name, gone) for name in table] for tables in earlier for table in tables
        ]
        past = np.array(rows, np.int64).reshape(-1, SEATS)
        self.met = meetings(past, gone + 1)[:gone, :gone]
        self.seats = np.stack(
            [np.bincount(seat, minlength=gone + 1)[:gone] for seat in past.T], axis=1
        )
        self.played = Counter(past.ravel().tolist())
        # Bots count as having met often, which sends them to different tables.
        bots = np.array([name is None for name in names])
        self.met[np.outer(bots, bots)] = MAX_ROUNDS
        np.fill_diagonal(self.met, 0)

    def plan(self, rounds: int) -> Numbers:
        order = self.rng.permutation(self.size).tolist()
        places = self.size - self.size % SEATS
        designed = shifted_rounds(places // SEATS, rounds)
        designed += [self.rng.permutation(places).tolist() for _ in range(rounds - len(designed))]
        played = self.played.copy()
        lines = []
        for design in designed:
            resting = self._sitting_out(order, played)
            spare = (player for player in order[places:] if player not in resting)
            lines.append([next(spare) if order[at] in resting else order[at] for at in design])
            played.update(lines[-1])
        plan = separate(np.reshape(lines, (rounds, -1, SEATS)), self.met, self.rng)
        balance_seats(plan.reshape(-1, SEATS), self.seats, self.rng)
        return plan

    def by_standing(self) -> Numbers:
        resting = self._sitting_out(range(self.size), self.played)
        line = [player for player in range(self.size) if player not in resting]
        [tables] = separate(np.reshape(line, (1, -1, SEATS)), self.met, self.rng)
        gather_neighbours(tables, self.met)
        balance_seats(tables, self.seats, self.rng)
        return np.array(sorted(tables, key=min))

    def _sitting_out(self, order: Sequence[int], played: Counter[int]) -> list[int]:
        """Those who have played most rounds; of equals, the last in ``order``."""
        return sorted(order, key=played.__getitem__)[self.size - self.size % SEATS :]
