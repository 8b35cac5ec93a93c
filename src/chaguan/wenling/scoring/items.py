"""What things earn in hu (胡) and tai (台), written line by line into the table's tally."""

from enum import IntEnum

import numpy as np

from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.tiles import (
    ALL_KINDS,
    EAST,
    FIRST_FLOWER,
    FLOWER_GROUP,
    GREEN,
    NO_TILE,
    WHITE,
    is_major,
    seat_wind,
)

LIMIT = 500
LEAST_WIN = 20


class Item(IntEnum):
    """A line's code. `bill.WenlingItem` has the same names, and their Chinese."""

    EXPOSED_PUNG = Shape.PUNG
    EXPOSED_KONG = Shape.KONG
    CONCEALED_KONG = Shape.CONCEALED_KONG
    CONCEALED_PUNG = Shape.CONCEALED_PUNG
    HONOUR_PAIR = Shape.PAIR
    FLOWER = 6
    OWN_FLOWER = 7
    DRAGON_ASIDE = 8
    WIN = 9
    SELF_DRAW = 10
    CLOSED_WAIT = 11
    EDGE_WAIT = 12
    PAIR_WAIT = 13
    HALF_FLUSH = 14
    NO_WILDS = 15
    TWO_WILDS = 16
    DRAWN_WILD = 17
    WILD_AT_HOME = 18
    AFTER_KONG = 19
    ROBBED_KONG = 20
    TUITU = 21  # from here on, each is worth the limit outright
    TIANHU = 22
    DIHU = 23
    FULL_FLUSH = 24
    ALL_HONOURS = 25
    FOUR_WINDS = 26


_HU_AND_TAI = {
    Item.EXPOSED_PUNG: (2, 0),
    Item.CONCEALED_PUNG: (4, 0),
    Item.EXPOSED_KONG: (8, 0),
    Item.CONCEALED_KONG: (16, 0),
    Item.HONOUR_PAIR: (2, 0),
    Item.FLOWER: (4, 0),
    Item.OWN_FLOWER: (4, 1),
    Item.DRAGON_ASIDE: (4, 1),
    Item.WIN: (LEAST_WIN, 0),
    Item.SELF_DRAW: (2, 0),
    Item.CLOSED_WAIT: (2, 0),
    Item.EDGE_WAIT: (2, 0),
    Item.PAIR_WAIT: (2, 0),
    Item.HALF_FLUSH: (0, 2),
    Item.NO_WILDS: (0, 1),
    Item.TWO_WILDS: (0, 1),
    Item.DRAWN_WILD: (0, 1),
    Item.WILD_AT_HOME: (0, 1),
    Item.AFTER_KONG: (0, 1),
    Item.ROBBED_KONG: (0, 1),
}
_HU, _TAI = np.zeros((2, max(Item) + 1), np.int64)
_HU[list(_HU_AND_TAI)], _TAI[list(_HU_AND_TAI)] = zip(*_HU_AND_TAI.values(), strict=True)
_OUTRIGHT = 1 << 40  # above any hu × 2 ** tai


@kernel
def clear(tally: Struct) -> None:
    tally["hu"] = tally["tai"] = tally["size"] = 0
    tally["limit"] = False


@kernel
def worth(tally: Struct) -> int:
    """hu × 2 ** tai, neither rounded nor cut."""
    return _OUTRIGHT if tally["limit"] else wide(tally["hu"]) << wide(tally["tai"])


@kernel
def total(tally: Struct) -> int:
    return min((worth(tally) + 9) // 10 * 10, LIMIT)


@kernel
def award(tally: Struct, item: Item, earned: bool) -> None:
    """Add a line that is about no one kind, if it was earned."""
    if earned:
        _add_line(tally, item.value, wide(NO_TILE), _HU[item.value], _TAI[item.value])


@kernel
def is_valued(table: Struct, seat: int, tile: int) -> bool:
    """Whether this is 中, 发 or the seat's own wind."""
    return tile >= GREEN or tile == EAST + seat_wind(seat, wide(table["dealer"]))


@kernel
def group_value(table: Struct, seat: int, shape: int, tile: int) -> tuple[int, int]:
    """The hu and the tai of a set or a pair."""
    valued = is_valued(table, seat, tile)
    if shape == Shape.CHOW or (shape == Shape.PAIR and not (valued and table["pair_hu"])):
        return 0, 0
    if shape == Shape.PAIR:
        return _HU[shape], 0
    return _HU[shape] * (2 if is_major(tile) else 1), int(valued)


@kernel
def count_group(table: Struct, seat: int, shape: int, tile: int) -> None:
    hu, tai = group_value(table, seat, shape, tile)
    if hu:
        _add_line(table["tally"], shape, tile, hu, tai)


@kernel
def count_melds(table: Struct, seat: int) -> None:
    shapes, tiles = table["meld_shapes"][seat], table["meld_tiles"][seat]
    for meld in range(table["melds"][seat]):
        count_group(table, seat, wide(shapes[meld]), wide(tiles[meld]))


@kernel
def count_aside(table: Struct, seat: int) -> None:
    wind = seat_wind(seat, wide(table["dealer"]))
    for tile in range(WHITE, ALL_KINDS):
        copies = table["aside"][seat, tile]
        if copies:
            code = _bonus_item(tile, wind).value
            _add_line(table["tally"], code, tile, _HU[code] * copies, _TAI[code] * copies)


@kernel
def _bonus_item(tile: int, wind: int) -> Item:
    if tile < FIRST_FLOWER:
        return Item.DRAGON_ASIDE
    return Item.OWN_FLOWER if (tile - FIRST_FLOWER) % FLOWER_GROUP == wind else Item.FLOWER


@kernel
def _add_line(tally: Struct, code: int, tile: int, hu: int, tai: int) -> None:
    line = tally["size"]
    tally["line_items"][line], tally["line_tiles"][line] = code, tile
    tally["line_hu"][line], tally["line_tai"][line] = hu, tai
    tally["size"] += 1
    tally["hu"] += hu
    tally["tai"] += tai
    tally["limit"] |= code >= Item.TUITU
