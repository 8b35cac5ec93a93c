"""One hand's whole state as a flat record, which kernels read by name."""

from enum import IntEnum

import numpy as np

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import Struct, kernel
from chaguan.wenling.engine.table import SETS, TABLE, set_rules
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.tiles import ALL_KINDS, SUPPLY

WALL_SIZE = sum(SUPPLY)
MOST_LEGAL = 24  # 17 discards and a win; kongs mean fewer kinds
MOST_DISCARDS = 48  # of one seat, should every claim bring its turn round early
MOST_EVENTS = 256  # 78 draws, 20 bonus tiles, 83 discards, 40 melds and kongs, and a win


class Phase(IntEnum):
    TURN = 0
    CLAIMS = 1
    OVER = 2


class Event(IntEnum):
    DRAW = 0
    REPLACEMENT = 1
    ASIDE = 2
    DISCARD = 3
    CHOW = 4
    PUNG = 5
    KONG = 6
    ADDED_KONG = 7
    CONCEALED_KONG = 8
    WIN = 9


STATE = np.dtype(
    [
        ("table", TABLE),
        ("scores", np.int64, SEATS),
        # The wall, as a deal writes it.
        ("wall", np.int8, WALL_SIZE),
        ("dice", np.int8, (2, 2)),
        ("wall_break", np.int64),  # the place of the first tile dealt
        ("from_front", np.int64),  # how many tiles have left each end
        ("from_back", np.int64),
        ("live", np.int64),
        # The decision at hand.
        ("phase", np.int64),
        ("actor", np.int64),  # whose turn it is, or who gave the tile on offer
        ("drawn", np.int64),  # the actor's newest tile; NO_TILE after a chow or pung
        ("barred", np.int64),  # the kind that the actor just chowed, or NO_TILE
        ("offer", np.int64),  # the tile on offer, or NO_TILE
        ("how", np.int64),  # how a win now would be won
        ("waiting", np.int64),  # a bit for each seat that owes a decision
        ("answers", np.int8, SEATS),  # to the open claim; NO_ACTION where none was given
        ("legal_count", np.uint8, SEATS),
        ("legal", np.uint8, (SEATS, MOST_LEGAL)),  # ascending
        # What lies on the table, beyond what scoring needs.
        ("newest_discard", np.int64),  # its seat, or NOBODY once it is claimed
        ("discard_count", np.int8, SEATS),
        ("discards", np.int8, (SEATS, MOST_DISCARDS)),  # less those that were claimed
        ("meld_sources", np.int8, (SEATS, SETS)),  # NOBODY for a concealed kong
        ("meld_claims", np.int8, (SEATS, SETS)),
        ("meld_added", np.int8, (SEATS, SETS)),
        ("event_count", np.int64),
        ("events", np.int16, MOST_EVENTS),
    ],
    align=True,
)


def state_in(memory: Memory) -> Struct:
    """The record that these bytes hold, for Python to read and write. Kernels use ``view``."""
    return np.frombuffer(memory, STATE)[0]


def blank_memory(rules: WenlingRules) -> Memory:
    """A state with its house rules, and no tiles yet."""
    memory = np.zeros(STATE.itemsize, np.uint8)
    set_rules(state_in(memory)["table"], rules)
    return memory


@kernel
def note(state: Struct, event: Event, seat: int, tile: int) -> None:
    """Add to the history. Codes count through events, then seats, then NO_TILE and the tiles."""
    state["events"][state["event_count"]] = (event * SEATS + seat) * (ALL_KINDS + 1) + tile + 1
    state["event_count"] += 1
