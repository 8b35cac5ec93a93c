"""Local searches that mend a seating: first who meets whom, then who takes which seat."""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]

_PATIENCE = 2_000  # swaps without a gain before the search settles
_MOST_SWAPS = 4_000
_CANDIDATES = 16  # players weighed for each swap
_REPEAT = 1 << 32  # outweighs any distances
_BARRED = 1 << 60


def meetings(tables: Numbers, players: int) -> Numbers:
    """How often each pair shares one of these tables."""
    met = np.zeros((players, players), np.int64)
    np.add.at(met, (tables[..., :, None], tables[..., None, :]), 1)
    np.fill_diagonal(met, 0)
    return met


def separate(rounds: Numbers, met: Numbers, rng: np.random.Generator) -> Numbers:
    """Swap players within their rounds until no pair meets twice, or as few as can be found.

    A tabu search. ``rounds`` is indexed by round, table and seat, and ``met`` counts earlier
    meetings.
    """
    rounds, met = rounds.copy(), met + meetings(rounds, len(met))
    others = 1 - np.eye(4, dtype=np.int64)
    resting_until = np.zeros((len(rounds), len(met)), np.int64)
    best, cost, least, last_gain = rounds.copy(), 0, 0, 0

    for step in range(1, _MOST_SWAPS):
        repeats = _borne(rounds, met) - 3
        troubled = np.flatnonzero(repeats.any(axis=(1, 2)))
        if not len(troubled) or step > last_gain + _PATIENCE:
            break
        number = rng.choice(troubled)
        tables, line = rounds[number], rounds[number].reshape(-1)
        movers = rng.permutation(np.flatnonzero(repeats[number]))[:_CANDIDATES]
        change = _swap_costs(tables, movers, met, repeats[number])
        resting = resting_until[number, line] > step
        barred = (resting | resting[movers, None]) & (cost + change >= least)
        barred |= movers[:, None] // 4 == np.arange(len(line)) // 4
        if barred.all():
            continue
        change[barred] = _BARRED
        mover, second = divmod(rng.choice(np.flatnonzero(change == change.min())), len(line))
        pair = [movers[mover], second]
        for sign in (-1, 1):
            for table in (tables[place // 4] for place in pair):
                met[table[:, None], table] += sign * others
            if sign < 0:
                line[pair] = line[pair[::-1]]
        resting_until[number, line[pair]] = step + rng.integers(2, 3 * len(rounds) + 3)
        cost += int(change[mover, second])
        if cost < least:
            best, least, last_gain = rounds.copy(), cost, step
    return best


def gather_neighbours(tables: Numbers, met: Numbers) -> None:
    """Swap players while that brings near numbers together, without adding a second meeting."""
    line, numbers = tables.reshape(-1), np.arange(len(met))
    cost = met * _REPEAT + (numbers[:, None] - numbers) ** 2
    improved = True
    while improved:
        improved = False
        for place in range(len(line)):
            [change] = _swap_costs(tables, np.array([place]), cost, _borne(tables, cost))
            change.reshape(-1, 4)[place // 4] = 0
            if change[other := int(change.argmin())] < 0:
                line[[place, other]] = line[[other, place]]
                improved = True


def _borne(tables: Numbers, pair_cost: Numbers) -> Numbers:
    """What each player's three neighbours cost."""
    return np.asarray(pair_cost[tables[..., :, None], tables[..., None, :]].sum(-1))


def _swap_costs(tables: Numbers, movers: Numbers, pair_cost: Numbers, now: Numbers) -> Numbers:
    """What each mover's swap with each place would add, where each player now bears ``now``."""
    line, now = tables.reshape(-1), now.reshape(-1)
    with_each = pair_cost[line[movers, None], line]
    going = with_each.reshape(len(movers), -1, 4).sum(-1).repeat(4, axis=1)
    coming = pair_cost[tables[movers // 4][:, :, None], line].sum(1)
    return np.asarray(going + coming - 2 * with_each - now[movers, None] - now)


def balance_seats(tables: Numbers, taken: Numbers, rng: np.random.Generator) -> None:
    """Reorder each table so that everybody has each seat equally often, or as nearly as found.

    ``taken`` counts each player's earlier seats. Swaps that leave the whole no worse are taken too:
    they pass an excess along until it meets its opposite.
    """
    rows, counts = tables.tolist(), taken.tolist()
    rows_of: list[list[list[int]]] = [[] for _ in counts]
    for row in rows:
        for seat, player in enumerate(row):
            counts[player][seat] += 1
            rows_of[player].append(row)

    uneven = [player for player, own in enumerate(rows_of) if own]
    for first, second, third in rng.random((100 * len(rows) + 2_000, 3)).tolist():
        if not uneven:
            break
        index = int(first * len(uneven))
        player = uneven[index]
        mine, row = counts[player], rows_of[player][int(second * len(rows_of[player]))]
        if max(mine) - min(mine) <= 1:
            uneven.pop(index)
            continue
        old, new = row.index(player), int(third * 4)
        other, theirs = row[new], counts[row[new]]
        if old != new and mine[old] - mine[new] + theirs[new] - theirs[old] >= 2:
            row[old], row[new] = other, player
            mine[old], mine[new] = mine[old] - 1, mine[new] + 1
            theirs[old], theirs[new] = theirs[old] + 1, theirs[new] - 1
            if other not in uneven:
                uneven.append(other)
    tables[:] = rows
