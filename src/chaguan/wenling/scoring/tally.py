"""Counting a seat's hu and tai, line by line, into the table's tally."""

import numpy as np

from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.scoring.items import MAJOR_FACTOR, Item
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

_OUTRIGHT = 1 << 40  # above any hu × 2 ** tai
_ITEM_OF_SHAPE = {
    Shape.PUNG: Item.EXPOSED_PUNG,
    Shape.KONG: Item.EXPOSED_KONG,
    Shape.CONCEALED_KONG: Item.CONCEALED_KONG,
    Shape.CONCEALED_PUNG: Item.CONCEALED_PUNG,
    Shape.PAIR: Item.HONOUR_PAIR,
}
_GROUP_CODES = np.array([_ITEM_OF_SHAPE.get(shape, -1) for shape in Shape])  # a chow is no item


@kernel
def clear(tally: Struct) -> None:
    tally["hu"] = tally["tai"] = tally["size"] = 0
    tally["limit"] = False


@kernel
def worth(tally: Struct) -> int:
    """hu × 2 ** tai, neither rounded nor cut."""
    return _OUTRIGHT if tally["limit"] else wide(tally["hu"]) << wide(tally["tai"])


@kernel
def total(table: Struct) -> int:
    """What the table's tally comes to."""
    return min((worth(table["tally"]) + 9) // 10 * 10, wide(table["rules"]["limit"]))


@kernel
def hu_of(table: Struct, item: Item) -> int:
    return wide(table["worths"]["hu"][item.value])


@kernel
def tai_of(table: Struct, item: Item) -> int:
    return wide(table["worths"]["tai"][item.value])


@kernel
def is_limit_hand(table: Struct, item: Item) -> bool:
    return bool(table["worths"]["limit"][item.value])


@kernel
def award(table: Struct, item: Item, earned: bool) -> None:
    """Add a line that is about no one kind, if it was earned. A limit hand displaces the rest."""
    if not earned:
        return
    tally = table["tally"]
    if is_limit_hand(table, item):
        if not tally["limit"]:
            clear(tally)
            tally["limit"] = True
        _write_line(tally, item.value, wide(NO_TILE), wide(0), wide(0))
    else:
        _add_line(tally, item.value, wide(NO_TILE), hu_of(table, item), tai_of(table, item))


@kernel
def is_valued(table: Struct, seat: int, tile: int) -> bool:
    """Whether this is 中, 发 or the seat's own wind."""
    return tile >= GREEN or tile == EAST + seat_wind(seat, wide(table["dealer"]))


@kernel
def group_value(table: Struct, seat: int, shape: int, tile: int) -> tuple[int, int]:
    """The hu and the tai of a set or a pair."""
    valued = is_valued(table, seat, tile)
    if shape == Shape.CHOW or (shape == Shape.PAIR and not valued):
        return 0, 0
    hu = wide(table["worths"]["hu"][_GROUP_CODES[shape]])
    if shape == Shape.PAIR:
        return hu, 0
    return hu * (MAJOR_FACTOR if is_major(tile) else 1), valued * tai_of(table, Item.VALUED_SET)


@kernel
def bonus_item(table: Struct, seat: int, tile: int) -> Item:
    """What this tile is to the seat that sets it aside."""
    if tile < FIRST_FLOWER:
        return Item.DRAGON_ASIDE
    own = (tile - FIRST_FLOWER) % FLOWER_GROUP == seat_wind(seat, wide(table["dealer"]))
    return Item.OWN_FLOWER if own else Item.FLOWER


@kernel
def count_group(table: Struct, seat: int, shape: int, tile: int) -> None:
    hu, tai = group_value(table, seat, shape, tile)
    _add_line(table["tally"], _GROUP_CODES[shape], tile, hu, tai)


@kernel
def count_melds(table: Struct, seat: int) -> None:
    shapes, tiles = table["meld_shapes"][seat], table["meld_tiles"][seat]
    for meld in range(table["melds"][seat]):
        count_group(table, seat, wide(shapes[meld]), wide(tiles[meld]))


@kernel
def count_aside(table: Struct, seat: int) -> None:
    for tile in range(WHITE, ALL_KINDS):
        copies = table["aside"][seat, tile]
        if copies:
            item = bonus_item(table, seat, tile)
            hu, tai = hu_of(table, item) * copies, tai_of(table, item) * copies
            _add_line(table["tally"], item.value, tile, hu, tai)


@kernel
def count_wilds(table: Struct, seat: int) -> None:
    """What a winner earns by the number of its wilds."""
    award(table, Item.NO_WILDS, table["wilds"][seat] == 0)
    award(table, Item.TWO_WILDS, table["wilds"][seat] == 2)


@kernel
def _add_line(tally: Struct, code: int, tile: int, hu: int, tai: int) -> None:
    """What earns nothing at this table gets no line."""
    if (hu or tai) and not tally["limit"]:
        _write_line(tally, code, tile, hu, tai)


@kernel
def _write_line(tally: Struct, code: int, tile: int, hu: int, tai: int) -> None:
    line = tally["size"]
    tally["line_items"][line], tally["line_tiles"][line] = code, tile
    tally["line_hu"][line], tally["line_tai"][line] = hu, tai
    tally["size"] += 1
    tally["hu"] += hu
    tally["tai"] += tai
