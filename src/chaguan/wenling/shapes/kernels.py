"""How near concealed tiles are to a winning shape.

``hand`` counts the natural tiles of each of the 34 kinds, none above four. ``sets`` is how many
sets they and the wilds must make beside the pair: five less the melds.
"""

import numpy as np

from chaguan.core.jit import kernel, wide
from chaguan.wenling.shapes.tables import Counts, build_tables
from chaguan.wenling.tiles import COPIES, EAST, KINDS, RANKS

NOT_HELD = 99  # in place of the steps after discarding a kind that the hand lacks

_ARROWS, _FIRST_NODES, _COMBINED, _USED = build_tables()
_SUIT_NODE, _HONOUR_NODE = _FIRST_NODES
_EMPTY = 0  # the profile of no tiles sorts first


@kernel
def steps(hand: Counts, wilds: int, sets: int) -> int:
    """Shanten (向听): 0 is ready and -1 complete. A wild fills any one gap."""
    first_half = _combine(_profile(hand, wide(0)), _profile(hand, wide(RANKS)))
    second_half = _combine(_profile(hand, wide(2 * RANKS)), _profile(hand, wide(EAST)))
    return _steps(_combine(first_half, second_half), wilds, sets)


@kernel
def is_complete(hand: Counts, wilds: int, sets: int) -> bool:
    return steps(hand, wilds, sets) < 0


@kernel
def completes(hand: Counts, wilds: int, sets: int, tile: int) -> bool:
    """Whether one more natural tile of this kind would complete the hand."""
    if hand[tile] == COPIES:
        return False
    hand[tile] += 1
    complete = is_complete(hand, wilds, sets)
    hand[tile] -= 1
    return complete


@kernel
def useful_kinds(hand: Counts, wilds: int, sets: int) -> int:
    """The kinds of which one more natural tile is a step nearer: a ready hand's waits."""
    useful = 0
    for first in range(0, KINDS, RANKS):
        others = _profile_without(hand, first)
        now = _steps(_combine(others, _profile(hand, first)), wilds, sets)
        for tile in range(first, min(first + RANKS, KINDS)):
            if hand[tile] < COPIES:
                after = _combine(others, _changed_profile(hand, first, tile, wide(1)))
                useful |= int(_steps(after, wilds, sets) < now) << tile
    return useful


@kernel
def steps_after_discards(hand: Counts, wilds: int, sets: int, out: Counts) -> None:
    """For each kind, the steps once one of it is discarded, or `NOT_HELD`."""
    for first in range(0, KINDS, RANKS):
        others = _profile_without(hand, first)
        for tile in range(first, min(first + RANKS, KINDS)):
            out[tile] = NOT_HELD
            if hand[tile]:
                after = _combine(others, _changed_profile(hand, first, tile, wide(-1)))
                out[tile] = _steps(after, wilds, sets)


@kernel
def _changed_profile(hand: Counts, first: int, changed: int, change: int) -> int:
    """The profile of the suit, or the honours, that begins at ``first``, with one count changed."""
    node = _HONOUR_NODE if first == EAST else _SUIT_NODE
    for tile in range(first, first + (KINDS - EAST if first == EAST else RANKS)):
        count = hand[np.uint64(tile)] + (change if tile == changed else 0)
        node = _ARROWS[node + np.uint8(count)]  # unsigned, so with no test for a negative index
    return wide(node)


@kernel
def _profile(hand: Counts, first: int) -> int:
    return _changed_profile(hand, first, first, wide(0))


@kernel
def _profile_without(hand: Counts, left_out: int) -> int:
    """The profile of the other three of the suits and honours."""
    others = wide(_EMPTY)
    for first in range(0, KINDS, RANKS):
        if first != left_out:
            others = _combine(others, _profile(hand, first))
    return others


@kernel
def _combine(profile: int, other: int) -> int:
    return wide(_COMBINED[profile, other])


@kernel
def _steps(profile: int, wilds: int, sets: int) -> int:
    return 3 * sets + 1 - wilds - wide(_USED[profile, sets])
