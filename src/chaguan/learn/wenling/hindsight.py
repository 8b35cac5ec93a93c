"""What the learner could not see at a choice: the rivals' hands, and the tiles that come next.

Each seat's next draw is reserved, so that it is the same however claims fall.
"""

from chaguan.bots.wenling.expert.odds import Guesses
from chaguan.bots.wenling.expert.reader import GUESS, GUESS_WIDTH, NEAR_STEPS
from chaguan.bots.wenling.habits import Style, choose_by_habit
from chaguan.bots.wenling.routes import (
    ANY_SHAPE,
    CHOWED,
    PUNGED,
    best_claim,
    steps_along,
    useful_along,
)
from chaguan.jit import Struct, kernel, wide
from chaguan.rng import Generator
from chaguan.wenling.actions import CHOW
from chaguan.wenling.automaton import Counts
from chaguan.wenling.scoring import win_value
from chaguan.wenling.state import WALL_SIZE
from chaguan.wenling.table import WILDS, How, Shape
from chaguan.wenling.tally import LIMIT
from chaguan.wenling.tiles import KINDS, includes
from chaguan.wenling.turns import draw

_RESERVE_DEPTH = 14  # tiles from the back, which is within the dead wall


@kernel
def new_reserve(state: Struct) -> int:
    """A place in the wall at which to keep the four seats' next draws."""
    return wide(state["wall_break"] - state["from_back"] - _RESERVE_DEPTH)


@kernel
def reserved_place(state: Struct, reserve: int, seat: int) -> int:
    place = (reserve + seat) % WALL_SIZE
    if (state["wall_break"] - place) % WALL_SIZE <= state["from_back"] + 1:
        return front_place(state)  # replacements have reached the reserve
    return place


@kernel
def front_place(state: Struct) -> int:
    return wide((state["wall_break"] + state["from_front"]) % WALL_SIZE)


@kernel
def reveal_hand(
    table: Struct, seat: int, other: int, unseen: Counts, kept: Counts, truth: Guesses
) -> None:
    """Write the `GUESS` of one who sees the other's hand, all but its next discard."""
    for column in range(GUESS_WIDTH):
        truth[column] = 0
    out = truth.view(GUESS)[0]
    distance = steps_along(table, other, wide(ANY_SHAPE), kept)
    useful = useful_along(table, other, wide(ANY_SHAPE), kept) & ~table["wild_kinds"]
    for tile in range(KINDS):
        fact = out["tiles"][tile]
        fact["holds"] = table["hands"][other, tile] / max(unseen[tile], 1)
        if includes(useful, tile) and distance == 0:
            fact["wins"], fact["stake"] = 1, win_value(table, other, tile, distance > 0) / LIMIT
        elif includes(useful, tile):
            way = best_claim(table, other, tile, distance)
            fact["chows"], fact["pungs"] = way == CHOWED, way == PUNGED
    for meld in range(table["melds"][other]):
        if table["meld_shapes"][other, meld] == Shape.CONCEALED_KONG:
            out["tiles"][table["meld_tiles"][other, meld]]["holds"] = 1
    for most in range(NEAR_STEPS):
        out["seat"]["within_steps"][most] = distance <= most
    out["seat"]["holds_wild"] = table["wilds"][other] / max(WILDS - table["wilds"][seat], 1)


@kernel
def reveal_discard(
    scratch: Struct, other: int, style: Style, desk: Struct, rng: Generator, truth: Guesses
) -> None:
    """Add what the other would discard, were it to draw now. This spoils the state."""
    reserved = reserved_place(scratch, new_reserve(scratch), other)
    scratch["wall"][front_place(scratch)] = scratch["wall"][reserved]
    draw(scratch, other, How.SELF_DRAW)
    if scratch["waiting"]:
        action = choose_by_habit(scratch, other, style, desk, rng)
        if action < CHOW:
            truth.view(GUESS)[0]["tiles"][action]["throws"] = 1
