"""A winner's count: every reading is tried, with the winning tile in every place."""

from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import NOBODY, SETS, How, Shape
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.scoring.readings import (
    copy_reading,
    group_size,
    is_wild_at,
    kind_at,
    next_reading,
)
from chaguan.wenling.scoring.tally import (
    award,
    clear,
    count_aside,
    count_group,
    count_melds,
    count_wilds,
    worth,
)
from chaguan.wenling.tiles import EAST, RANKS, includes, is_major

_HONOURS = 1 << EAST // RANKS  # in a mask of the suits
_FOUR_WINDS = 0b1111 << EAST
CHOWS_SELF_DRAWN = WenlingRules.code("all_chows", "self_draw")
CHOWS_ON_OPEN_WAIT = WenlingRules.code("all_chows", "open_wait")


@kernel
def count_winner(table: Struct, seat: int) -> None:
    """Leave the best reading and its tally in the table. With no reading, both are empty."""
    trial, reading = table["trial"], table["reading"]
    trial["size"] = reading["size"] = 0
    clear(table["tally"])
    award(table, Item.TUITU, table["how"] == How.TUITU)
    if table["how"] == How.TUITU:
        return
    best = 0
    while next_reading(trial, table["hands"][seat], wide(table["wilds"][seat])):
        for group in range(trial["size"]):
            for place in range(group_size(trial, group)):
                if _fits_winning_tile(table, trial, group, place):
                    trial["winning_group"], trial["winning_place"] = group, place
                    _count_reading(table, seat, trial)
                    if worth(table["tally"]) > best:
                        best = worth(table["tally"])
                        copy_reading(trial, reading)
    if best:
        _count_reading(table, seat, reading)


@kernel
def final_shape(table: Struct, reading: Struct, group: int) -> int:
    """A group's shape, given that a pung completed by a claimed tile is exposed."""
    shape = wide(reading["shapes"][group])
    claimed = group == reading["winning_group"] and table["giver"] != NOBODY
    return Shape.PUNG.value if claimed and shape == Shape.CONCEALED_PUNG else shape


@kernel
def _fits_winning_tile(table: Struct, reading: Struct, group: int, place: int) -> bool:
    tile = wide(table["winning_tile"])
    if is_wild_at(reading, group, place):
        return includes(table["wild_kinds"], tile)
    return bool(kind_at(reading, group, place) == tile)


@kernel
def _count_reading(table: Struct, seat: int, reading: Struct) -> None:
    """The condition of each of the winner's items, in the order of a bill's lines."""
    how, drawn = table["how"], table["giver"] == NOBODY
    suits, sets, chows, pungs = _survey(table, seat, reading)
    one_suit, honours = (suits & ~_HONOURS) in (0b001, 0b010, 0b100), suits & _HONOURS != 0
    closed, edge, open_wait, major_pair = _waits(reading)
    clear(table["tally"])
    award(table, Item.WIN, True)
    award(table, Item.SELF_DRAW, drawn)
    award(table, Item.CLOSED_WAIT, drawn and closed)
    award(table, Item.EDGE_WAIT, drawn and edge)
    award(table, Item.PAIR_WAIT, drawn and major_pair)
    count_melds(table, seat)
    for group in range(reading["size"]):
        shape = final_shape(table, reading, group)
        count_group(table, seat, shape, wide(reading["tiles"][group]))
    count_aside(table, seat)
    award(table, Item.TIANHU, how == How.TIANHU)
    award(table, Item.DIHU, how == How.DIHU)
    award(table, Item.FULL_FLUSH, one_suit and not honours)
    award(table, Item.ALL_HONOURS, suits == _HONOURS)
    award(table, Item.FOUR_WINDS, sets & _FOUR_WINDS == _FOUR_WINDS)
    award(table, Item.HALF_FLUSH, one_suit and honours)
    award(table, Item.ALL_PUNGS, pungs == SETS)
    award(table, Item.ALL_CHOWS, chows == SETS and _chows_count(table, drawn, open_wait))
    count_wilds(table, seat)
    award(table, Item.DRAWN_WILD, includes(table["wild_kinds"], wide(table["winning_tile"])))
    award(table, Item.WILD_AT_HOME, _has_kind(reading, wide(table["indicator"])))
    award(table, Item.AFTER_KONG, how == How.AFTER_KONG)
    award(table, Item.ROBBED_KONG, how == How.ROBBED_KONG)


@kernel
def _waits(reading: Struct) -> tuple[bool, bool, bool, bool]:
    """Whether the winning tile is 坎张, 边张, any other tile of a chow, or half of a major pair."""
    group, place = reading["winning_group"], reading["winning_place"]
    shape, lowest = reading["shapes"][group], wide(reading["tiles"][group])
    if shape != Shape.CHOW:
        return False, False, False, shape == Shape.PAIR and is_major(lowest)
    edge = (lowest % RANKS == 0 and place == 2) or (lowest % RANKS == RANKS - 3 and place == 0)
    return place == 1, edge, place != 1 and not edge, False


@kernel
def _chows_count(table: Struct, drawn: bool, open_wait: bool) -> bool:
    """Whether five chows were won as the house rule asks."""
    asked = table["rules"]["all_chows"]
    return (drawn or asked != CHOWS_SELF_DRAWN) and (open_wait or asked != CHOWS_ON_OPEN_WAIT)


@kernel
def _survey(table: Struct, seat: int, reading: Struct) -> tuple[int, int, int, int]:
    """Masks of the suits and of the kinds that begin a set; the numbers of chows and pungs."""
    suits = sets = chows = 0
    for meld in range(table["melds"][seat]):
        tile = int(table["meld_tiles"][seat, meld])
        suits |= 1 << tile // RANKS
        sets |= 1 << tile
        chows += table["meld_shapes"][seat, meld] == Shape.CHOW
    for group in range(reading["size"]):
        tile = int(reading["tiles"][group])
        suits |= 1 << tile // RANKS
        sets |= int(reading["shapes"][group] != Shape.PAIR) << tile
        chows += reading["shapes"][group] == Shape.CHOW
    return suits, sets, chows, table["melds"][seat] + reading["size"] - 1 - chows


@kernel
def _has_kind(reading: Struct, kind: int) -> bool:
    for group in range(reading["size"]):
        for place in range(group_size(reading, group)):
            if kind_at(reading, group, place) == kind:
                return True
    return False
