"""The ways to group a winner's concealed tiles into sets and a pair."""

import numpy as np

from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import KINDS, RANKS, starts_chow

# The groups that the lowest tile left can be in: the shape, that tile's place, the wilds' places.
_OPTIONS = np.array(
    [
        (Shape.CONCEALED_PUNG, 0, 0b000),
        (Shape.CHOW, 0, 0b000),
        (Shape.PAIR, 0, 0b00),
        (Shape.CONCEALED_PUNG, 0, 0b100),
        (Shape.CHOW, 0, 0b010),
        (Shape.CHOW, 0, 0b100),
        (Shape.CHOW, 1, 0b001),
        (Shape.PAIR, 0, 0b10),
        (Shape.CONCEALED_PUNG, 0, 0b110),
        (Shape.CHOW, 0, 0b110),
        (Shape.CHOW, 1, 0b101),
        (Shape.CHOW, 2, 0b011),
    ]
)


@kernel
def group_size(reading: Struct, group: int) -> int:
    return 2 if reading["shapes"][group] == Shape.PAIR else 3


@kernel
def kind_at(reading: Struct, group: int, place: int) -> int:
    """The kind of the tile at a place in a group, or the kind that a wild there stands for."""
    lowest = wide(reading["tiles"][group])
    return lowest + place if reading["shapes"][group] == Shape.CHOW else lowest


@kernel
def is_wild_at(reading: Struct, group: int, place: int) -> bool:
    return bool((reading["wilds"][group] >> place) & 1)


@kernel
def next_reading(reading: Struct, hand: Counts, wilds: int) -> bool:
    """Move on to the next way to make sets and a pair of all the tiles, with at most two wilds.

    Begin with a reading of size 0. The hand lends its tiles to the reading, and has them all back
    once there is no next way.
    """
    option = _drop_group(reading, hand) + 1 if reading["size"] else 0
    while True:
        lowest = 0
        while lowest < KINDS and not hand[lowest]:
            lowest += 1
        spare = wilds - _wilds_used(reading)
        if lowest == KINDS and not spare:
            return True
        if _add_group(reading, hand, spare, lowest, option):
            option = 0
        elif reading["size"]:
            option = _drop_group(reading, hand) + 1
        else:
            return False


@kernel
def copy_reading(source: Struct, target: Struct) -> None:
    target["size"] = source["size"]
    target["winning_group"] = source["winning_group"]
    target["winning_place"] = source["winning_place"]
    for group in range(source["size"]):
        target["shapes"][group] = source["shapes"][group]
        target["tiles"][group] = source["tiles"][group]
        target["wilds"][group] = source["wilds"][group]


@kernel
def _add_group(reading: Struct, hand: Counts, spare: int, lowest: int, first_option: int) -> bool:
    """Add the first group that fits, from this option on."""
    group = wide(reading["size"])
    if group == len(reading["shapes"]):
        return False
    # Once only wilds are left they are the pair, and the options are what it stands for.
    for option in range(first_option, len(_OPTIONS) if lowest < KINDS else KINDS):
        if lowest < KINDS:
            shape, tile, wilds = (
                _OPTIONS[option, 0],
                lowest - _OPTIONS[option, 1],
                _OPTIONS[option, 2],
            )
        else:
            shape, tile, wilds = Shape.PAIR.value, option, 0b11
        reading["shapes"][group], reading["tiles"][group] = shape, tile
        reading["wilds"][group], reading["options"][group] = wilds, option
        if _count_places(wilds) <= spare and _is_allowed(reading, group, lowest):
            if _move_tiles(reading, group, hand, wide(-1)):
                reading["size"] += 1
                return True
            _move_tiles(reading, group, hand, wide(1))
    return False


@kernel
def _drop_group(reading: Struct, hand: Counts) -> int:
    """Give the last group's tiles back, and tell which option it was."""
    reading["size"] -= 1
    group = wide(reading["size"])
    _move_tiles(reading, group, hand, wide(1))
    return wide(reading["options"][group])


@kernel
def _is_allowed(reading: Struct, group: int, lowest: int) -> bool:
    """A chow stays within its suit, and there is one pair."""
    tile = wide(reading["tiles"][group])
    if reading["shapes"][group] == Shape.CHOW:
        return starts_chow(tile) and tile // RANKS == lowest // RANKS
    for earlier in range(group):
        if reading["shapes"][earlier] == reading["shapes"][group] == Shape.PAIR:
            return False
    return True


@kernel
def _move_tiles(reading: Struct, group: int, hand: Counts, change: int) -> bool:
    """Change the hand by the group's natural tiles. Returns whether it had enough."""
    enough = True
    for place in range(group_size(reading, group)):
        if not is_wild_at(reading, group, place):
            kind = kind_at(reading, group, place)
            hand[kind] += change
            enough &= hand[kind] >= 0
    return enough


@kernel
def _wilds_used(reading: Struct) -> int:
    used = 0
    for group in range(reading["size"]):
        used += _count_places(wide(reading["wilds"][group]))
    return used


@kernel
def _count_places(places: int) -> int:
    return (places & 1) + (places >> 1 & 1) + (places >> 2)
