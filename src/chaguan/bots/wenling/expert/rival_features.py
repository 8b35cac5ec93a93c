"""What each rival has shown, as the inputs of the rival network.

The honours count as a fourth suit. Changing anything here calls for new weights.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.routes import SUITS, count_shown
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import SETS, WILDS, Shape
from chaguan.wenling.engine.wall import LATE
from chaguan.wenling.scoring.tally import is_valued
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import COPIES, EAST, KINDS, RANKS, includes

RIVALS = SEATS - 1
GROUPS = SUITS + 1

_FADING = 0.75  # of a discard's weight, with each one that separates it from now or from the first
_DISCARD_MARKS = (1, 2, 4, 6, 9, 12)
_MOST_TAI = 3

_OF_A_TILE = np.dtype(
    [
        (name, np.float32)
        for name in (
            "unseen",
            "plentiful",  # a pair of it may be held
            "discarded",
            "discarded_early",
            "discarded_lately",
            "discarded_last",
            "melded",
            "chow_passed",  # lately, by not claiming the discard of the seat before it
            "pung_passed",
            "wild",
            "honour",  # 2 if it earns this rival a tai
        )
    ]
)
_OF_THE_SEAT = np.dtype(
    [
        ("melds", np.float32, SETS),  # these three rise in steps
        ("discards", np.float32, len(_DISCARD_MARKS)),
        ("tai", np.float32, _MOST_TAI),
        ("hu", np.float32),
        ("live", np.float32),
        ("late", np.float32),
        ("unseen_wilds", np.float32),
        ("nao", np.float32),
    ]
)
RIVAL_FEATURES = np.dtype([("tiles", _OF_A_TILE, GROUPS * RANKS), ("seat", _OF_THE_SEAT)])
TILE_INPUTS, SEAT_INPUTS = _OF_A_TILE.itemsize // 4, _OF_THE_SEAT.itemsize // 4
RIVAL_WIDTH = RIVAL_FEATURES.itemsize // 4

RivalRows = NDArray[np.float32]
"""A row of `RIVAL_WIDTH` numbers for each rival, in their order of play."""


@kernel
def describe_rivals(state: Struct, seat: int, unseen: Counts, rows: RivalRows) -> None:
    """The table's tally is used for scratch."""
    for rival in range(RIVALS):
        for column in range(RIVAL_WIDTH):
            rows[rival, column] = 0
        out, other = rows[rival].view(RIVAL_FEATURES)[0], (seat + 1 + rival) % SEATS
        _note_tiles(state["table"], other, unseen, out["tiles"])
        _note_discards(state, other, out["tiles"])
        _note_melds(state, other, out["tiles"])
        _note_seat(state, other, out["seat"])
        out["seat"]["unseen_wilds"] = 1 - state["table"]["wilds"][seat] / WILDS


@kernel
def _note_tiles(table: Struct, other: int, unseen: Counts, tiles: Struct) -> None:
    for tile in range(KINDS):
        out = tiles[tile]
        out["wild"] = includes(table["wild_kinds"], tile)
        if not includes(table["wild_kinds"] | table["bonus_kinds"], tile):
            out["unseen"], out["plentiful"] = unseen[tile] / COPIES, unseen[tile] >= 2
        if tile >= EAST:
            out["honour"] = 1 + is_valued(table, other, tile)


@kernel
def _note_discards(state: Struct, other: int, tiles: Struct) -> None:
    for distance in range(SEATS):
        giver = (other - distance) % SEATS
        count = state["discard_count"][giver]
        early, lately = 1.0, _FADING ** (count - 1.0)
        for place in range(count):
            out = tiles[state["discards"][giver, place]]
            if distance == 0:
                out["discarded"] = 1
                out["discarded_early"] += early
                out["discarded_lately"], out["discarded_last"] = lately, place == count - 1
            elif distance == 1:
                out["chow_passed"] = lately
            else:
                out["pung_passed"] = max(out["pung_passed"], lately)
            early, lately = early * _FADING, lately / _FADING


@kernel
def _note_melds(state: Struct, other: int, tiles: Struct) -> None:
    table = state["table"]
    for seat in range(SEATS):
        for meld in range(table["melds"][seat]):
            shape, lowest = table["meld_shapes"][seat, meld], wide(table["meld_tiles"][seat, meld])
            if state["meld_sources"][seat, meld] == other:
                tiles[state["meld_claims"][seat, meld]]["discarded"] = 1
            elif seat == other and shape != Shape.CONCEALED_KONG:
                for place in range(3):
                    tiles[lowest + place * (shape == Shape.CHOW)]["melded"] += 0.5


@kernel
def _note_seat(state: Struct, other: int, out: Struct) -> None:
    table = state["table"]
    count_shown(table, other)
    for meld in range(table["melds"][other]):
        out["melds"][meld] = 1
    for place, mark in enumerate(_DISCARD_MARKS):
        out["discards"][place] = state["discard_count"][other] >= mark
    for tai in range(min(table["tally"]["tai"], _MOST_TAI)):
        out["tai"][tai] = 1
    out["hu"] = table["tally"]["hu"] / 32
    out["live"], out["late"], out["nao"] = state["live"] / 64, state["live"] < LATE, table["nao"]
