"""The small tables from which `shapes` reads how near a hand is to winning.

The *profile* of some tiles says how many of them 0 to 5 sets can use, without a pair and with one.
A hand's profile follows from those of its suits, and only 287 profiles exist. So a minimal
automaton reads a suit's nine counts and ends on its profile's number, and a square table combines
two such numbers. Together they fit in a processor's cache, and NumPy builds them at import.

In every array of profiles here, the last axis runs over the hands.
"""

from itertools import product
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from chaguan.wenling.tiles import COPIES, EAST, KINDS, RANKS

Counts = NDArray[np.int8]
Numbers = NDArray[np.intp]
Value = TypeVar("Value", bound=np.generic)

_SET_COUNTS = 6  # none to five
_CHOW_COUNTS = 3  # none to two alike, since three are also three pungs
_TILE_COUNTS = COPIES + 1
_IMPOSSIBLE = -64


class Tables(NamedTuple):
    arrows: NDArray[np.uint16]  # [node + count] is the next node, or at last a profile's number
    first_nodes: NDArray[np.uint16]  # for a suit, and for the honours
    combined: NDArray[np.uint16]  # [profile, profile]
    used: Counts  # [profile, sets], with a pair


def build_tables() -> Tables:
    suit_layers, suit_profiles = _explore(range(RANKS))
    honour_layers, honour_profiles = _explore(range(EAST, KINDS))
    simple = np.concatenate([suit_profiles, honour_profiles], axis=-1)
    profiles = _distinct(simple)[0]
    while True:
        known = profiles.shape[-1]
        profiles, combined = _distinct(_combinations(profiles))
        if profiles.shape[-1] == known:
            break
    # `_distinct` sorts, so numbering known profiles along with more of the same changes no number.
    numbers = _distinct(np.concatenate([simple, profiles], axis=-1))[1]
    arrows: list[int] = []
    first_nodes = [
        _add_minimal(arrows, suit_layers, numbers),
        _add_minimal(arrows, honour_layers, numbers[suit_profiles.shape[-1] :]),
    ]
    return Tables(
        np.array(arrows, np.uint16),
        np.array(first_nodes, np.uint16),
        combined.reshape(known, known).astype(np.uint16),
        np.ascontiguousarray(profiles[:, 1].T),
    )


def most_used(hands: Counts) -> Counts:
    """[hand, sets]: the tiles that sets and a pair can use. Slow, but for any number of copies."""
    progress = _no_progress(len(hands))
    for tile in range(KINDS):
        progress = _advance(progress, tile, hands[:, tile])
    return progress[0, 0, :, 1].T


def _no_progress(hands: int) -> Counts:
    """Tiles used so far, by [chows that lack one rank, chows that lack two, sets, pairs, hand]."""
    progress = np.full((_CHOW_COUNTS, _CHOW_COUNTS, _SET_COUNTS, 2, hands), _IMPOSSIBLE, np.int8)
    progress[0, 0] = 0
    return progress


def _advance(progress: Counts, tile: int, counts: Counts) -> Counts:
    """The progress after one more kind, of which each hand holds so many."""
    after = np.full_like(progress, _IMPOSSIBLE)
    chows = range(_CHOW_COUNTS)
    new_chows = chows if tile < EAST and tile % RANKS < RANKS - 2 else range(1)
    new_pungs = range((int(counts.max()) + 2) // 3 + 1)
    for ending, going, new, pungs, pairs in product(chows, chows, new_chows, new_pungs, range(2)):
        if (sets := new + pungs) < _SET_COUNTS:
            before = progress[ending, going, : _SET_COUNTS - sets, : 2 - pairs]
            taken = np.minimum(counts, ending + going + new + 3 * pungs + 2 * pairs)
            best = after[going, new, sets:, pairs:]
            np.maximum(best, before + taken, out=best)
    after[after < 0] = _IMPOSSIBLE
    return after


def _explore(tiles: range) -> tuple[list[Numbers], Counts]:
    """For each kind, [state, count] is the next state; and the profiles of the last states."""
    progress, layers = _no_progress(1), []
    for tile in tiles:
        counts = np.tile(np.arange(_TILE_COUNTS, dtype=np.int8), progress.shape[-1])
        progress, states = _distinct(_advance(progress.repeat(_TILE_COUNTS, -1), tile, counts))
        layers.append(states.reshape(-1, _TILE_COUNTS))
    return layers, progress[0, 0]


def _add_minimal(arrows: list[int], layers: list[Numbers], endings: Numbers) -> int:
    """Add one node for all states of a layer that lead the same ways. Returns the first node."""
    targets = endings
    for layer in reversed(layers):
        nodes, node_of_state = _distinct(targets[layer].T)
        targets = len(arrows) + _TILE_COUNTS * node_of_state
        arrows += nodes.T.ravel().tolist()
    return int(targets[0])


def _combinations(profiles: Counts) -> Counts:
    """The profile of each two together."""
    count = profiles.shape[-1]
    together = np.zeros((_SET_COUNTS, 2, count, count), np.int8)
    for sets, pairs in product(range(_SET_COUNTS), range(2)):
        rest = profiles[: _SET_COUNTS - sets, : 2 - pairs, None, :]
        best = together[sets:, pairs:]
        np.maximum(best, profiles[sets, pairs, :, None] + rest, out=best)
    return together.reshape(_SET_COUNTS, 2, -1)


def _distinct(values: NDArray[Value]) -> tuple[NDArray[Value], Numbers]:
    """The different values along the last axis, sorted, and which of them each one is."""
    rows = np.ascontiguousarray(values.reshape(-1, values.shape[-1]).T)
    keys = rows.view(f"V{rows[0].nbytes}").ravel()
    _, firsts, which = np.unique(keys, return_index=True, return_inverse=True)
    return values.take(firsts, axis=-1), which
