"""The fixed action space: each action's number, and its text."""

import re

from chaguan.core.errors import ChaguanError, Fault, IllegalAction, quoted
from chaguan.core.jit import kernel
from chaguan.wenling.notation.tiles import parse_tiles, write_tiles
from chaguan.wenling.refusals import Refusal
from chaguan.wenling.tiles import EAST, KINDS, NAMES, RANKS

_CHOWS_IN_SUIT = RANKS - 2
_CHOW_STARTS = [tile for tile in range(EAST) if tile % RANKS < _CHOWS_IN_SUIT]

# The first number of each verb. A discard's number is its tile.
CHOW = KINDS
PUNG = CHOW + len(_CHOW_STARTS)
KONG = PUNG + KINDS
WIN = KONG + KINDS
PASS = WIN + 1
NO_ACTION = -1

ACTIONS = (
    *(f"discard {name}" for name in NAMES[:KINDS]),
    *(f"chow {write_tiles(range(start, start + 3))}" for start in _CHOW_STARTS),
    *(f"pung {name}" for name in NAMES[:KINDS]),
    *(f"kong {name}" for name in NAMES[:KINDS]),
    "win",
    "pass",
)
ACTION_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}

_WITH_TILES = re.compile(r"\s*(discard|chow|pung|kong)\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_TILES_IN_MELD = {"pung": 3, "kong": 4}


@kernel
def chow_action(start: int) -> int:
    """The number of the chow whose lowest tile this is."""
    return CHOW + start // RANKS * _CHOWS_IN_SUIT + start % RANKS


@kernel
def chow_start(action: int) -> int:
    """The lowest tile of a chow."""
    return (action - CHOW) // _CHOWS_IN_SUIT * RANKS + (action - CHOW) % _CHOWS_IN_SUIT


def parse_action(action: object) -> int:
    """The number of an action in any spelling, such as ``chow 5m3m4m`` or ``Pung 555m``."""
    text = action.strip().lower() if isinstance(action, str) else ""
    if text in ACTION_NUMBERS:
        return ACTION_NUMBERS[text]
    if not (parts := _WITH_TILES.fullmatch(text)):
        raise IllegalAction(Fault.UNKNOWN_ACTION, value=quoted(action))
    try:
        verb, tiles = parts[1], sorted(parse_tiles(parts[2]))
    except ChaguanError as error:
        raise IllegalAction(error.reason, **error.arguments) from None
    if len(set(tiles)) == 1 and len(tiles) == _TILES_IN_MELD.get(verb):
        del tiles[1:]
    written = write_tiles(tiles)
    if f"{verb} {written}" in ACTION_NUMBERS:
        return ACTION_NUMBERS[f"{verb} {written}"]
    if verb == "chow":
        raise IllegalAction(Refusal.NOT_A_RUN)
    if len(tiles) == 1:
        raise IllegalAction(Refusal.FLOWER, tile=written)
    raise IllegalAction(Refusal.ONE_KIND)
