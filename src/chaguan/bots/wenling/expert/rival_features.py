"""What each rival has shown, as the inputs of the rival network.

The honours count as a fourth suit. Changing anything here calls for new weights.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.house_rules import RULE_INPUTS, describe_rules, usual_tai
from chaguan.bots.wenling.routes import SUITS, count_shown
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.state import Event, Phase
from chaguan.wenling.engine.table import SETS, WILDS, Shape
from chaguan.wenling.engine.wall import LATE
from chaguan.wenling.scoring.tally import is_valued
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import ALL_KINDS, COPIES, EAST, KINDS, RANKS, includes

RIVALS = SEATS - 1
GROUPS = SUITS + 1

_FADING = 0.75  # of a discard's weight, with each turn that separates it from now or from the first
_DISCARD_MARKS = (1, 2, 4, 6, 9, 12)
_MOST_TAI = 3

_OF_A_TILE = np.dtype(
    [
        (name, np.float32)
        for name in (
            "unseen",
            "plentiful",  # a pair of it may be held
            "scarce",  # none can be held
            "shown",  # the copies that the rival can see too
            "discarded",
            "discarded_twice",
            "discarded_early",
            "discarded_lately",
            "discarded_last",
            "discarded_on_claiming",
            "melded",
            "claimed",  # lately, for a meld
            "chow_passed",  # lately, by not claiming the discard of the seat before it
            "pung_passed",
            "just_passed",  # since its hand last changed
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
        ("place", np.float32, RIVALS),
        ("rules", np.float32, RULE_INPUTS),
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
        _note_tiles(state["table"], seat, other, unseen, out["tiles"])
        turns = _note_history(state, other, out["tiles"])
        _note_melds(state["table"], other, out["tiles"])
        _note_seat(state, other, turns, out["seat"])
        out["seat"]["place"][rival] = 1
        out["seat"]["unseen_wilds"] = 1 - state["table"]["wilds"][seat] / WILDS


@kernel
def _note_tiles(table: Struct, seat: int, other: int, unseen: Counts, tiles: Struct) -> None:
    for tile in range(KINDS):
        out = tiles[tile]
        out["wild"] = includes(table["wild_kinds"], tile)
        if not includes(table["wild_kinds"] | table["bonus_kinds"], tile):
            out["unseen"], out["plentiful"] = unseen[tile] / COPIES, unseen[tile] >= 2
            out["scarce"] = unseen[tile] == 0
            out["shown"] = (COPIES - unseen[tile] - table["hands"][seat, tile]) / 2
        if tile >= EAST:
            out["honour"] = 1 + is_valued(table, other, tile)


@kernel
def _note_history(state: Struct, other: int, tiles: Struct) -> int:
    """What the other has discarded, claimed and let pass. Returns how often it has discarded."""
    turns = 0
    for number in range(state["event_count"]):
        event, actor, _ = noted(state, number)
        turns += event == Event.DISCARD and actor == other
    since = 0  # its discards after the event
    for number in range(state["event_count"] - 1, -1, -1):
        event, actor, tile = noted(state, number)
        if event == Event.DISCARD and actor == other:
            out = tiles[tile]
            out["discarded_twice"], out["discarded"] = out["discarded"], 1
            out["discarded_early"] += _FADING ** (turns - 1.0 - since)
            out["discarded_lately"] = max(out["discarded_lately"], _FADING**since)
            out["discarded_last"] += since == 0
            out["discarded_on_claiming"] += _is_claim(state, number - 1) * _FADING**since
            since += 1
        elif event == Event.DISCARD:
            _note_pass(state, number, other, since, tiles[tile])
        elif actor == other and _is_claim(state, number):
            tiles[tile]["claimed"] += _FADING**since
    return turns


@kernel
def _note_pass(state: Struct, number: int, other: int, since: int, out: Struct) -> None:
    """Another seat's discard, unless it is still on offer."""
    if number == state["event_count"] - 1 and state["phase"] == Phase.CLAIMS:
        return
    if since == 0:
        out["just_passed"] = 1
    if not _is_claim(state, number + 1):
        lately = _FADING ** max(since - 1, 0)
        if noted(state, number)[1] == (other - 1) % SEATS:
            out["chow_passed"] = max(out["chow_passed"], lately)
        else:
            out["pung_passed"] = max(out["pung_passed"], lately)


@kernel
def _is_claim(state: Struct, number: int) -> bool:
    happened = 0 <= number < state["event_count"]
    return bool(happened and Event.CHOW.value <= noted(state, number)[0] <= Event.KONG.value)


@kernel
def _note_melds(table: Struct, other: int, tiles: Struct) -> None:
    for meld in range(table["melds"][other]):
        shape, lowest = table["meld_shapes"][other, meld], wide(table["meld_tiles"][other, meld])
        for place in range(3 * (shape != Shape.CONCEALED_KONG)):
            tiles[lowest + place * (shape == Shape.CHOW)]["melded"] += 0.5


@kernel
def _note_seat(state: Struct, other: int, turns: int, out: Struct) -> None:
    table = state["table"]
    count_shown(table, other)
    for meld in range(table["melds"][other]):
        out["melds"][meld] = 1
    for place, mark in enumerate(_DISCARD_MARKS):
        out["discards"][place] = turns >= mark
    for tai in range(_MOST_TAI):
        out["tai"][tai] = min(max(usual_tai(table) - tai, 0), 1)
    describe_rules(state, out["rules"])
    out["hu"] = table["tally"]["hu"] / 32
    out["live"], out["late"], out["nao"] = state["live"] / 64, state["live"] < LATE, table["nao"]


@kernel
def noted(state: Struct, number: int) -> tuple[int, int, int]:
    """The event, seat and tile at this place in the history."""
    deed, tile = divmod(wide(state["events"][number]), ALL_KINDS + 1)
    return deed // SEATS, deed % SEATS, tile - 1
