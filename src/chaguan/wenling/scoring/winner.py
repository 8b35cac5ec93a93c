"""A winner's count: every reading is tried, with the winning tile in every place."""

from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import NOBODY, How, Shape
from chaguan.wenling.scoring.items import (
    Item,
    award,
    clear,
    count_aside,
    count_group,
    count_melds,
    worth,
)
from chaguan.wenling.scoring.readings import (
    copy_reading,
    group_size,
    is_wild_at,
    kind_at,
    next_reading,
)
from chaguan.wenling.tiles import EAST, RANKS, includes, is_major

_HONOURS = 1 << EAST // RANKS  # in a mask of the suits
_FOUR_WINDS = 0b1111 << EAST


@kernel
def count_winner(table: Struct, seat: int) -> None:
    """Leave the best reading and its tally in the table. With no reading, both are empty."""
    trial, reading = table["trial"], table["reading"]
    trial["size"] = reading["size"] = 0
    clear(table["tally"])
    award(table["tally"], Item.TUITU, table["how"] == How.TUITU)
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
    tally, how, wilds = table["tally"], table["how"], table["wilds"][seat]
    suits, sets = _survey(table, seat, reading)
    one_suit = (suits & ~_HONOURS) in (0b001, 0b010, 0b100)
    clear(tally)
    award(tally, Item.TIANHU, how == How.TIANHU)
    award(tally, Item.DIHU, how == How.DIHU)
    award(tally, Item.FULL_FLUSH, one_suit and not suits & _HONOURS)
    award(tally, Item.ALL_HONOURS, suits == _HONOURS)
    award(tally, Item.FOUR_WINDS, sets & _FOUR_WINDS == _FOUR_WINDS)
    if tally["limit"]:
        return
    award(tally, Item.WIN, True)
    if table["giver"] == NOBODY:
        _count_draw(tally, reading)
    count_melds(table, seat)
    for group in range(reading["size"]):
        shape = final_shape(table, reading, group)
        count_group(table, seat, shape, wide(reading["tiles"][group]))
    count_aside(table, seat)
    award(tally, Item.HALF_FLUSH, one_suit)
    award(tally, Item.NO_WILDS, wilds == 0)
    award(tally, Item.TWO_WILDS, wilds == 2)
    award(tally, Item.DRAWN_WILD, includes(table["wild_kinds"], wide(table["winning_tile"])))
    award(tally, Item.WILD_AT_HOME, _has_kind(reading, wide(table["indicator"])))
    award(tally, Item.AFTER_KONG, how == How.AFTER_KONG)
    award(tally, Item.ROBBED_KONG, how == How.ROBBED_KONG)


@kernel
def _count_draw(tally: Struct, reading: Struct) -> None:
    group, place = reading["winning_group"], reading["winning_place"]
    shape, lowest = reading["shapes"][group], wide(reading["tiles"][group])
    edge = (lowest % RANKS == 0 and place == 2) or (lowest % RANKS == RANKS - 3 and place == 0)
    award(tally, Item.SELF_DRAW, True)
    award(tally, Item.CLOSED_WAIT, shape == Shape.CHOW and place == 1)
    award(tally, Item.EDGE_WAIT, shape == Shape.CHOW and edge)
    award(tally, Item.PAIR_WAIT, shape == Shape.PAIR and is_major(lowest))


@kernel
def _survey(table: Struct, seat: int, reading: Struct) -> tuple[int, int]:
    """Masks of the suits that the groups are in, and of the kinds that begin a set."""
    suits = sets = 0
    for meld in range(table["melds"][seat]):
        tile = int(table["meld_tiles"][seat, meld])
        suits |= 1 << tile // RANKS
        sets |= 1 << tile
    for group in range(reading["size"]):
        tile = int(reading["tiles"][group])
        suits |= 1 << tile // RANKS
        sets |= int(reading["shapes"][group] != Shape.PAIR) << tile
    return suits, sets


@kernel
def _has_kind(reading: Struct, kind: int) -> bool:
    for group in range(reading["size"]):
        for place in range(group_size(reading, group)):
            if kind_at(reading, group, place) == kind:
                return True
    return False
