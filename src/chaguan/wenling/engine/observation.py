"""What a seat knows, as a row of small whole numbers for learning programs.

Seats are counted from the observer: 0 is itself, 1 the next to play, 3 the one that it may chow
from. Tiles are numbered as in `chaguan.wenling.tiles`.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.wenling.engine.state import Phase
from chaguan.wenling.engine.table import How, Shape
from chaguan.wenling.tiles import (
    ALL_KINDS,
    COPIES,
    EAST,
    KINDS,
    NO_TILE,
    WHITE,
    includes,
    seat_wind,
)

VERSION = 2
HIGHEST = 62  # no entry is larger than the live tiles before any is drawn

LAYOUT = np.dtype(
    [
        ("hand", np.int8, KINDS),  # natural tiles of each kind
        ("wilds", np.int8),
        ("drawn", np.int8, ALL_KINDS),  # marks the tile just drawn, which is counted above
        ("unseen", np.int8, ALL_KINDS),  # copies in the wall or hidden by others
        ("indicator", np.int8, ALL_KINDS),
        ("bonus_dragons", np.int8, 3),  # whether 白, 发 and 中 are set aside
        ("live", np.int8),
        ("lone_back_tile", np.int8),  # the next replacement then costs no live tile, and else two
        ("wind", np.int8, SEATS),
        ("rules", np.int8, 2),  # honour_kong_tuitu, pair_hu
        ("actor", np.int8, SEATS),  # whose turn it is, or who gave the tile on offer
        ("offer", np.int8, KINDS),
        ("robbing", np.int8),  # the tile on offer is being added to a pung
        ("barred", np.int8, KINDS),  # the kind just chowed
        ("aside", np.int8, (SEATS, ALL_KINDS - WHITE)),  # 5z to 8f
        ("chows", np.int8, (SEATS, EAST)),  # by the lowest tile
        ("pungs", np.int8, (SEATS, KINDS)),
        ("kongs", np.int8, (SEATS, KINDS)),  # less other seats' concealed ones
        ("concealed_kongs", np.int8, SEATS),  # how many
        ("own_concealed_kongs", np.int8, KINDS),
        ("discards", np.int8, (SEATS, KINDS)),  # claimed ones included
        ("discard_ages", np.int8, (SEATS, KINDS)),  # 1 for a seat's newest on the table, and so on
        ("scoring_rules", np.int8, 5),
    ]
)
"""The parts of an observation, in order: ``observation.view(LAYOUT)["hand"]`` reads one."""

SIZE = LAYOUT.itemsize


@kernel
def observe(state: Struct, seat: int, out: NDArray[np.int8]) -> None:
    for place in range(SIZE):
        out[place] = 0
    seen, table = out.view(LAYOUT)[0], state["table"]
    for tile in range(KINDS):
        seen["hand"][tile] = table["hands"][seat, tile]
    seen["wilds"] = table["wilds"][seat]
    count_unseen(state, seat, seen["unseen"])
    seen["indicator"][table["indicator"]] = 1
    for dragon in range(3):
        seen["bonus_dragons"][dragon] = includes(table["bonus_kinds"], WHITE + dragon)
    seen["live"] = state["live"]
    seen["lone_back_tile"] = state["from_back"] % 2
    seen["wind"][seat_wind(seat, table["dealer"])] = 1
    _observe_rules(table["rules"], seen)
    if state["phase"] != Phase.OVER:
        _observe_decision(state, seat, seen)
    for place in range(SEATS):
        _observe_shown(state, seat, place, seen)


@kernel
def count_unseen(state: Struct, seat: int, unseen: NDArray[np.int8]) -> None:
    """How many copies of each kind the seat cannot see."""
    table = state["table"]
    for tile in range(KINDS):
        unseen[tile] = COPIES - table["hands"][seat, tile]
    for tile in range(KINDS, ALL_KINDS):
        unseen[tile] = 1
    unseen[table["indicator"]] -= 1
    for wild in range(table["wilds"][seat]):
        unseen[table["wild_tiles"][seat, wild]] -= 1
    if state["phase"] == Phase.CLAIMS and state["how"] == How.ROBBED_KONG:
        unseen[state["offer"]] -= 1
    for other in range(SEATS):
        for tile in range(WHITE, ALL_KINDS):
            unseen[tile] -= table["aside"][other, tile]
        for place in range(state["discard_count"][other]):
            unseen[state["discards"][other, place]] -= 1
        for meld in range(table["melds"][other]):
            shape, lowest = table["meld_shapes"][other, meld], table["meld_tiles"][other, meld]
            if shape == Shape.CHOW:
                for tile in range(lowest, lowest + 3):
                    unseen[tile] -= 1
            elif shape != Shape.CONCEALED_KONG or other == seat:
                unseen[lowest] -= 3 if shape == Shape.PUNG else COPIES


@kernel
def _observe_rules(rules: Struct, seen: Struct) -> None:
    seen["rules"][0], seen["rules"][1] = rules["honour_kong_tuitu"], rules["pair_hu"]
    scoring = seen["scoring_rules"]
    scoring[0], scoring[1] = rules["all_pungs_tai"], rules["all_chows"]
    scoring[2], scoring[3] = rules["full_flush"], rules["limit"] // 100
    scoring[4] = rules["pay_for_all"]


@kernel
def _observe_decision(state: Struct, seat: int, seen: Struct) -> None:
    seen["actor"][(state["actor"] - seat) % SEATS] = 1
    if state["actor"] == seat and state["drawn"] != NO_TILE:
        seen["drawn"][state["drawn"]] = 1
    if state["barred"] != NO_TILE:
        seen["barred"][state["barred"]] = 1
    if state["phase"] == Phase.CLAIMS:
        seen["offer"][state["offer"]] = 1
        seen["robbing"] = state["how"] == How.ROBBED_KONG


@kernel
def _observe_shown(state: Struct, seat: int, place: int, seen: Struct) -> None:
    """What lies in front of the seat so many places after the observer."""
    table, other = state["table"], (seat + place) % SEATS
    for tile in range(WHITE, ALL_KINDS):
        seen["aside"][place, tile - WHITE] = table["aside"][other, tile]
    count = state["discard_count"][other]
    for number in range(count):
        tile = state["discards"][other, number]
        seen["discards"][place, tile] += 1
        seen["discard_ages"][place, tile] = count - number
    for meld in range(table["melds"][other]):
        shape, lowest = table["meld_shapes"][other, meld], table["meld_tiles"][other, meld]
        if shape == Shape.CONCEALED_KONG:
            seen["concealed_kongs"][place] += 1
            if other == seat:
                seen["own_concealed_kongs"][lowest] = 1
            continue
        source = (state["meld_sources"][other, meld] - seat) % SEATS
        seen["discards"][source, state["meld_claims"][other, meld]] += 1
        if shape == Shape.CHOW:
            seen["chows"][place, lowest] += 1
        elif shape == Shape.PUNG:
            seen["pungs"][place, lowest] = 1
        else:
            seen["kongs"][place, lowest] = 1
