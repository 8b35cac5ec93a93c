"""The tiles in front of the four seats, as kernels read them. The engine's state embeds this."""

from enum import IntEnum
from functools import cache
from typing import get_args

import numpy as np

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scoring.bill import WenlingHow, WenlingShape
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.tiles import (
    ALL_KINDS,
    EAST,
    KINDS,
    NO_TILE,
    WHITE,
    bonus_kinds,
    includes,
    wild_kinds,
)

SETS = 5  # in a winning hand, beside its pair
FULL_HAND = 3 * SETS + 2
WILDS = 3
NOBODY = -1
MOST_LINES = 32

# By the rule `nao`: an indicator of this number or higher makes a hand 闹.
_NAO_FROM = {"dragons": WHITE, "honours": EAST, "always": NO_TILE, "never": ALL_KINDS}
_NAO_FROM_BY_CODE = np.array([_NAO_FROM[str(each)] for each in WenlingRules.choices()["nao"]])


class Shape(IntEnum):
    """What a group of tiles is. The first four can be declared as melds."""

    CHOW = 0
    PUNG = 1
    KONG = 2
    CONCEALED_KONG = 3
    CONCEALED_PUNG = 4
    PAIR = 5

    @property
    def word(self) -> WenlingShape:
        return _SHAPE_WORDS[self]


KONGS = (Shape.KONG, Shape.CONCEALED_KONG)


class How(IntEnum):
    """How a hand was won."""

    DISCARD = 0
    ROBBED_KONG = 1  # 抢杠
    SELF_DRAW = 2  # 自摸
    AFTER_KONG = 3  # 杠开
    TIANHU = 4  # 天胡
    DIHU = 5  # 地胡
    TUITU = 6  # 推土

    @property
    def word(self) -> WenlingHow:
        return _HOW_WORDS[self]


_SHAPE_WORDS: tuple[WenlingShape, ...] = get_args(WenlingShape)
_HOW_WORDS: tuple[WenlingHow, ...] = get_args(WenlingHow)

READING = np.dtype(
    [
        ("size", np.int8),
        ("shapes", np.int8, SETS + 1),
        ("tiles", np.int8, SETS + 1),  # each group's lowest
        ("wilds", np.int8, SETS + 1),  # a bit for each place in the group that a wild fills
        ("options", np.int8, SETS + 1),  # where the search for the next reading goes on
        ("winning_group", np.int8),
        ("winning_place", np.int8),
    ],
    align=True,
)
"""One way to group a seat's concealed tiles."""

TALLY = np.dtype(
    [
        ("hu", np.int16),
        ("tai", np.int16),
        ("limit", np.bool_),
        ("size", np.int8),
        ("line_items", np.int8, MOST_LINES),
        ("line_tiles", np.int8, MOST_LINES),
        ("line_hu", np.int8, MOST_LINES),
        ("line_tai", np.int8, MOST_LINES),
    ],
    align=True,
)
"""What one seat earns, line by line."""

WORTHS = np.dtype(
    [("hu", np.int8, len(Item)), ("tai", np.int8, len(Item)), ("limit", np.int8, len(Item))]
)
"""What each scoring item is worth under the house rules."""

TABLE = np.dtype(
    [
        # House rules, which `set_rules` writes.
        ("rules", WenlingRules.dtype()),
        ("worths", WORTHS),
        # What holds for the whole hand, which `lay_table` writes.
        ("dealer", np.int8),
        ("indicator", np.int8),
        ("nao", np.bool_),
        ("wild_kinds", np.int64),
        ("bonus_kinds", np.int64),
        # Each seat's tiles. A winner's include the winning tile.
        ("hands", np.int8, (SEATS, KINDS)),  # how many natural tiles of each kind
        ("wilds", np.int8, SEATS),
        ("wild_tiles", np.int8, (SEATS, WILDS)),  # their faces, which differ if they are flowers
        ("aside", np.int8, (SEATS, ALL_KINDS)),
        ("melds", np.int8, SEATS),
        ("meld_shapes", np.int8, (SEATS, SETS)),
        ("meld_tiles", np.int8, (SEATS, SETS)),  # each meld's lowest
        # The ending.
        ("winner", np.int8),  # NOBODY until then, and in a drawn hand
        ("how", np.int8),
        ("winning_tile", np.int8),  # its face; NO_TILE for 推土
        ("giver", np.int8),  # NOBODY for a drawn tile
        ("late", np.bool_),  # so few live tiles were left that 包三家 can apply
        # What scoring writes. The reading and the tally are of the seat that it counted last.
        ("totals", np.int16, SEATS),
        ("reading", READING),
        ("tally", TALLY),
        # Scoring's room to work in, since kernels allocate nothing.
        ("trial", READING),
        ("gains", np.int16, WILDS + 1),
        ("loans", np.int32, WILDS + 1),
    ],
    align=True,
)


def group_tiles(shape: int, lowest: int) -> list[int]:
    if shape == Shape.CHOW:
        return [lowest, lowest + 1, lowest + 2]
    return [lowest] * (2 if shape == Shape.PAIR else 4 if shape in KONGS else 3)


def set_rules(table: Struct, rules: WenlingRules) -> None:
    table["rules"], table["worths"] = _records_of(rules)


@cache
def _records_of(rules: WenlingRules) -> tuple[Struct, Struct]:
    columns = tuple(zip(*(item.worth(rules) for item in Item), strict=True))
    return np.array(rules.codes(), rules.dtype())[()], np.array(columns, WORTHS)[()]


@kernel
def lay_table(table: Struct, dealer: int, indicator: int) -> None:
    """Begin a hand in which nobody holds a tile yet. The house rules stay."""
    table["dealer"] = dealer
    table["indicator"] = indicator
    table["nao"] = indicator >= _NAO_FROM_BY_CODE[table["rules"]["nao"]]
    table["wild_kinds"] = wild_kinds(indicator)
    table["bonus_kinds"] = bonus_kinds(indicator, table["nao"])
    table["winner"] = table["giver"] = NOBODY
    table["winning_tile"] = NO_TILE
    table["late"] = False
    for seat in range(SEATS):
        table["wilds"][seat] = table["melds"][seat] = table["totals"][seat] = 0
        for tile in range(KINDS):
            table["hands"][seat, tile] = 0
        for tile in range(ALL_KINDS):
            table["aside"][seat, tile] = 0


@kernel
def take_tile(table: Struct, seat: int, tile: int) -> None:
    """Put a tile that is no bonus tile into a seat's hand."""
    if includes(table["wild_kinds"], tile):
        table["wild_tiles"][seat, table["wilds"][seat]] = tile
        table["wilds"][seat] += 1
    else:
        table["hands"][seat, tile] += 1


@kernel
def add_meld(table: Struct, seat: int, shape: int, tile: int) -> None:
    """Record a meld by its lowest tile. The caller takes its tiles from the hand."""
    table["meld_shapes"][seat, table["melds"][seat]] = shape
    table["meld_tiles"][seat, table["melds"][seat]] = tile
    table["melds"][seat] += 1
