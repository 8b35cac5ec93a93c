"""The wall: where the dice break it, which tiles are dealt, and drawing from its two ends."""

import numpy as np

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.core.rng import Generator, below, shuffle
from chaguan.wenling.engine.state import WALL_SIZE
from chaguan.wenling.notation.tiles import tiles_in
from chaguan.wenling.tiles import SUPPLY

DIE_FACES = 6
DEALT = 16  # to each seat; the dealer takes one more
DEALERS_EXTRA = SEATS * DEALT  # places, counted from the front
INDICATOR = DEALERS_EXTRA + 1
LATE = 16  # with fewer live tiles, the giver of the winning tile pays for all (包三家)

_STACKS_A_SEAT = 18
_AT_A_TIME = 4
_DEAD_TILES = 16
_UNSHUFFLED = np.array(tiles_in(SUPPLY), np.int8)


@kernel
def build_wall(state: Struct, rng: Generator) -> None:
    """Shuffle the tiles and throw the dice."""
    for place in range(WALL_SIZE):
        state["wall"][place] = _UNSHUFFLED[place]
    shuffle(rng, state["wall"])
    for throw in range(2):
        for die in range(2):
            state["dice"][throw, die] = 1 + below(rng, DIE_FACES)


@kernel
def named_wind(first_throw: int) -> int:
    """The wind that the sum of the dealer's two dice names."""
    return (first_throw - 1) % SEATS


@kernel
def break_wall(state: Struct) -> None:
    """Find the front by the dice, and count the deal and the indicator as taken."""
    dice = state["dice"]
    first_throw = wide(dice[0, 0] + dice[0, 1])
    # The walls are written clockwise, against the order of the winds.
    walls_before = -named_wind(int(first_throw)) % SEATS
    stack = walls_before * _STACKS_A_SEAT + first_throw + dice[1, 0] + dice[1, 1]
    state["wall_break"] = 2 * stack % WALL_SIZE
    state["from_front"] = INDICATOR + 1
    state["from_back"] = 0
    _count_live(state)


@kernel
def tile_at(state: Struct, place: int) -> int:
    """The tile so many places after the break, or before it if negative."""
    return wide(state["wall"][(state["wall_break"] + place) % WALL_SIZE])


@kernel
def dealt_tile(state: Struct, wind: int, number: int) -> int:
    """A tile of the deal, which goes clockwise, four at a time."""
    if number == DEALT:
        return tile_at(state, DEALERS_EXTRA)
    handful = number // _AT_A_TIME * SEATS + -wind % SEATS
    return tile_at(state, handful * _AT_A_TIME + number % _AT_A_TIME)


@kernel
def draw_front(state: Struct) -> int:
    tile = tile_at(state, state["from_front"])
    state["from_front"] += 1
    _count_live(state)
    return tile


@kernel
def draw_back(state: Struct) -> int:
    stacks, lower = divmod(state["from_back"], 2)
    state["from_back"] += 1
    _count_live(state)
    return tile_at(state, -2 * (stacks + 1) + lower)


@kernel
def _count_live(state: Struct) -> None:
    left = WALL_SIZE - state["from_front"] - state["from_back"]
    state["live"] = max(left - _DEAD_TILES - state["from_back"] % 2, 0)
