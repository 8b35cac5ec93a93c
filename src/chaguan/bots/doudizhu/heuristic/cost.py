"""What it takes to be rid of some cards, as one integer that adds up.

A tally counts turns, singles, pairs, triples, runs and bombs in six bits each. Above them is its
cost, in hundredths of a turn, so the smaller of two tallies is the cheaper.
"""

import numpy as np

from chaguan.core.jit import kernel, wide
from chaguan.doudizhu.cards import RANKS
from chaguan.doudizhu.plays import ACTION_NUMBERS, PLAYS, Play

TURNS, SINGLES, PAIRS, TRIPLES, RUNS, BOMBS, COST = map(wide, range(0, 42, 6))

# The two scales of cost. Plainly, every play is one turn. To a club player, a low play is a burden
# and a high one an asset, since it wins the lead with which to shed another.
PLAIN, CLUB = wide(0), wide(1)

_CLUB_COSTS = {  # from 3 upwards
    "single": (118, 115, 112, 108, 104, 100, 95, 89, 82, 73, 61, 44, 15, -20, -60),
    "pair": (108, 105, 101, 97, 92, 86, 79, 70, 59, 45, 26, 0, -40, -65, -110),
    "triple": (88, 83, 77, 70, 62, 53, 43, 31, 18, 2, -16, -38, -68),
}
_SHORTEST_RUN_COSTS = {"straight": 85, "pair_run": 70, "plane": 40, "plane_wings": 25}
_COUNTED_AS = {"single": SINGLES, "pair": PAIRS, "triple": TRIPLES, "triple_pair": TRIPLES}


def _club_cost(play: Play) -> int:
    if play.kind == "four_jokers":
        return -240
    if play.kind == "bomb":
        return -(90 + 4 * play.height + 40 * (len(play.body) - 4))
    if play.kind in _SHORTEST_RUN_COSTS:
        top = play.height + len(set(play.body))
        return max(_SHORTEST_RUN_COSTS[play.kind] - 4 * top - 2 * len(play.body) + 25, -10)
    return _CLUB_COSTS[play.kind.removesuffix("_pair")][play.height]


def _tally(play: Play, cost: int) -> int:
    counter = RUNS if play.kind in _SHORTEST_RUN_COSTS else _COUNTED_AS.get(play.kind, BOMBS)
    return (cost << COST) + (1 << counter) + (1 << TURNS)


PLAY_TALLIES = np.array(
    [[_tally(play, 100) for play in PLAYS], [_tally(play, _club_cost(play)) for play in PLAYS]],
    np.int64,
)


def _rank_tallies(scale: int, rank: str, largest_play: int) -> list[int]:
    """The cheapest way to play each number of cards of one rank."""
    plays = [ACTION_NUMBERS.get(f"play {rank * size}") for size in range(1, largest_play + 1)]
    sizes = {size: PLAY_TALLIES[scale, n] for size, n in enumerate(plays, 1) if n is not None}
    best = [0]
    for count in range(1, 9):
        best.append(min(best[count - size] + sizes[size] for size in sizes if size <= count))
    return best


# A club player sets aside the bombs that it may play, so for it the rest are ordinary cards.
RANK_TALLIES = np.array(
    [[_rank_tallies(scale, rank, most) for rank in RANKS] for scale, most in enumerate((8, 3))],
    np.int64,
)


@kernel
def counted(tally: int, counter: int) -> int:
    return tally >> counter & 63


@kernel
def cost_of(tally: int) -> float:
    """In turns."""
    return (tally >> COST) / 100
