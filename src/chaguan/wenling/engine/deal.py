"""A deal as data: ``{"dealer": 0, "dice": [[3, 4], [2, 6]], "wall": "5m1z3f…"}``."""

from collections import Counter
from typing import Any

from chaguan.core import checks
from chaguan.core.errors import ChaguanError
from chaguan.core.game import SEATS, Deal
from chaguan.core.jit import Struct
from chaguan.wenling.engine.state import WALL_SIZE
from chaguan.wenling.engine.wall import DIE_FACES
from chaguan.wenling.notation.tiles import parse_tiles, tiles_in
from chaguan.wenling.refusals import Refusal
from chaguan.wenling.tiles import NAMES, NUMBERS, SUPPLY

_EVERY_TILE = tiles_in(SUPPLY)
DECK = tuple(NAMES[tile] for tile in _EVERY_TILE)


def read_deal(state: Struct, deal: Deal) -> int:
    """Check a deal, put its wall and dice into the state, and return its dealer."""
    found = checks.fields(deal, "the deal", ("dealer", "dice", "wall"))
    dealer = checks.whole_number(found["dealer"], "the dealer", 0, SEATS - 1)
    state["dice"] = [
        [
            checks.whole_number(die, "a die", 1, DIE_FACES)
            for die in checks.entries(throw, "a throw", 2)
        ]
        for throw in checks.entries(found["dice"], "the dice", 2)
    ]
    state["wall"] = _read_wall(checks.text(found["wall"], "the wall"))
    return dealer


def write_deal(state: Struct) -> dict[str, Any]:
    return {
        "dealer": int(state["table"]["dealer"]),
        "dice": state["dice"].tolist(),
        "wall": "".join([NAMES[tile] for tile in state["wall"].tolist()]),
    }


def _read_wall(text: str) -> list[int]:
    # Records name each tile in full, which reads ten times as fast as the general notation.
    wall = [NUMBERS.get(text[at : at + 2], -1) for at in range(0, 2 * WALL_SIZE, 2)]
    if len(text) == 2 * WALL_SIZE and sorted(wall) == _EVERY_TILE:
        return wall

    wall = parse_tiles(text, "the wall")
    if len(wall) != WALL_SIZE:
        raise ChaguanError(Refusal.WALL_SIZE, expected=WALL_SIZE, count=len(wall))
    counts = Counter(wall)
    for tile, copies in enumerate(SUPPLY):
        if counts[tile] != copies:
            raise ChaguanError(
                Refusal.WALL_COPIES, expected=copies, tile=NAMES[tile], count=counts[tile]
            )
    return wall
