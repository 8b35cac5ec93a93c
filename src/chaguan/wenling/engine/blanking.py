"""The one door for secrets: a copy of the state that holds only what one seat may know."""

from functools import cache

import numpy as np

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import Struct, kernel
from chaguan.core.view import SPECTATOR, copy_masked, locate, mask_of
from chaguan.wenling.engine.actions import ACTION_NUMBERS, NO_ACTION, WIN
from chaguan.wenling.engine.driver import count_legal
from chaguan.wenling.engine.state import MOST_LEGAL, STATE, Event, Phase, blank_memory
from chaguan.wenling.engine.table import WILDS, How, Shape
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.tiles import ALL_KINDS, KINDS, NO_TILE
from chaguan.wenling.view import WenlingView

_PUBLIC_IN_TABLE = (
    *("rules", "worths"),
    *("dealer", "indicator", "nao", "wild_kinds", "bonus_kinds", "aside", "melds", "meld_shapes"),
    *("winner", "how", "winning_tile", "giver", "late"),
)
_PUBLIC = (
    *(f"table.{name}" for name in _PUBLIC_IN_TABLE),
    *("scores", "dice", "wall_break", "from_front", "from_back", "live"),
    *("phase", "actor", "barred", "offer", "newest_discard", "discard_count", "discards"),
    *("meld_sources", "meld_claims", "meld_added", "event_count"),
)
_MASK = mask_of(STATE, _PUBLIC)
_SECRET_EVENTS = (Event.DRAW, Event.REPLACEMENT, Event.CONCEALED_KONG)

# For each viewer, the spectator last, what each code of `note` becomes.
_SEEN_EVENTS = np.array(
    [
        [
            (event * SEATS + seat) * (ALL_KINDS + 1)
            + (0 if event in _SECRET_EVENTS and seat != viewer else tile)
            for event in Event
            for seat in range(SEATS)
            for tile in range(ALL_KINDS + 1)
        ]
        for viewer in range(SEATS + 1)
    ],
    np.int16,
)

SEEN = np.dtype([("state", STATE), ("tile_counts", np.int8, SEATS)])
SEEN_AT = STATE.itemsize
_LEGAL, _LEGAL_COUNT = (locate(STATE, name)[0] for name in ("legal", "legal_count"))


@kernel
def blank(buffer: Memory, viewer: int) -> int:
    """Write what this seat, or the `SPECTATOR`, may know into the end of a game's buffer.

    Returns how many legal actions the viewer has.
    """
    state, out = buffer[:SEEN_AT].view(STATE)[0], buffer[SEEN_AT:]
    copy_masked(buffer, _MASK, out)
    seen = out.view(SEEN)[0]
    known, table = seen["state"], state["table"]
    for seat in range(SEATS):
        count = table["wilds"][seat]
        for tile in range(KINDS):
            count += table["hands"][seat, tile]
        seen["tile_counts"][seat] = count
        face_up = seat == viewer or state["phase"] == Phase.OVER
        for meld in range(table["melds"][seat]):
            shown = face_up or table["meld_shapes"][seat, meld] != Shape.CONCEALED_KONG
            known["table"]["meld_tiles"][seat, meld] = (
                table["meld_tiles"][seat, meld] if shown else NO_TILE
            )
        if face_up:
            _show_hand(table, known["table"], seat)
    if viewer != SPECTATOR and state["phase"] != Phase.OVER:
        _sort(known["table"]["wild_tiles"][viewer, : table["wilds"][viewer]])
    events = _SEEN_EVENTS[SEATS if viewer == SPECTATOR else viewer]
    for number in range(state["event_count"]):
        known["events"][number] = events[state["events"][number]]
    return _show_decision(state, known, viewer)


@kernel
def _show_hand(table: Struct, known: Struct, seat: int) -> None:
    for tile in range(KINDS):
        known["hands"][seat, tile] = table["hands"][seat, tile]
    known["wilds"][seat] = table["wilds"][seat]
    for wild in range(WILDS):
        known["wild_tiles"][seat, wild] = table["wild_tiles"][seat, wild]


@kernel
def _sort(wilds: Struct) -> None:
    """Until the bill, nothing tells in which order they were dealt."""
    for last in range(1, len(wilds)):
        for place in range(last):
            if wilds[place] > wilds[last]:
                wilds[place], wilds[last] = wilds[last], wilds[place]


@kernel
def _show_decision(state: Struct, known: Struct, viewer: int) -> int:
    """Nothing tells who else is asked, what they answered, or that another could win."""
    claims = state["phase"] == Phase.CLAIMS
    robbing = state["how"] == How.ROBBED_KONG
    known["how"] = (How.ROBBED_KONG if robbing else How.DISCARD) if claims else How.SELF_DRAW
    known["drawn"] = state["drawn"] if state["actor"] == viewer else NO_TILE
    for seat in range(SEATS):
        known["answers"][seat] = state["answers"][seat] if seat == viewer else NO_ACTION
    count = 0 if viewer == SPECTATOR else count_legal(state, viewer)
    if count:
        known["waiting"], known["legal_count"][viewer] = 1 << viewer, count
        for place in range(count):
            known["legal"][viewer, place] = state["legal"][viewer, place]
            if state["legal"][viewer, place] == WIN:
                known["how"] = state["how"]
    return count


def new_buffer(rules: WenlingRules) -> Memory:
    """The memory of a game that is not dealt yet, with room for `blank`."""
    return _empty_buffer(rules).copy()


@cache
def _empty_buffer(rules: WenlingRules) -> Memory:
    return np.pad(blank_memory(rules), (0, SEEN.itemsize))


def memory_of(view: WenlingView) -> Memory:
    """A copy of the view's state, for the engine's kernels to read and to play on."""
    memory = bytearray(view.blanked[:SEEN_AT])
    if view.legal_actions and (seat := view.seat) is not None:
        # The view may be restricted to fewer actions than the state lists.
        first, count = _LEGAL + seat * MOST_LEGAL, len(view.legal_actions)
        memory[first : first + count] = map(ACTION_NUMBERS.__getitem__, view.legal_actions)
        memory[_LEGAL_COUNT + seat] = count
    return np.frombuffer(memory, np.uint8)
