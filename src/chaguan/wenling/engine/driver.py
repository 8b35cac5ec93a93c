"""The compiled engine: dealing, taking actions by number, and random play."""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import Struct, job, kernel, wide
from chaguan.core.rng import Generator, below, branch
from chaguan.wenling.engine.actions import ACTIONS, KONG, WIN
from chaguan.wenling.engine.claims import answer, begin_kong, offer
from chaguan.wenling.engine.state import STATE, Event, Phase, note
from chaguan.wenling.engine.table import NOBODY, How
from chaguan.wenling.engine.turns import declare_win, draw, no_melds, start
from chaguan.wenling.engine.wall import build_wall

__all__ = ["ACTIONS", "STATE", "apply", "first_waiting", "list_legal", "start_random"]

REFUSED = -1


@kernel
def start_random(state: Struct, rng: Generator) -> None:
    """Deal a new hand with a random dealer. The house rules stay."""
    build_wall(state, rng)
    start(state, below(rng, wide(SEATS)))


@kernel
def first_waiting(state: Struct) -> int:
    """The lowest seat that owes a decision, or NOBODY once the hand is over."""
    for seat in range(SEATS):
        if state["waiting"] >> seat & 1:
            return seat
    return NOBODY


@kernel
def count_legal(state: Struct, seat: int) -> int:
    """How many of ``state["legal"][seat]`` the seat may choose from now."""
    return wide(state["legal_count"][seat]) if state["waiting"] >> seat & 1 else 0


@kernel
def legal_action(state: Struct, seat: int, place: int) -> int:
    return wide(state["legal"][seat, place])


@kernel
def list_legal(state: Struct, seat: int, out: NDArray[np.int64]) -> int:
    """Write the numbers of the seat's legal actions, and count them."""
    count = count_legal(state, seat)
    for place in range(count):
        out[place] = state["legal"][seat, place]
    return count


@kernel
def apply(state: Struct, seat: int, action: int) -> None:
    """Take an action that is known to be legal."""
    if state["phase"] == Phase.CLAIMS:
        answer(state, seat, action)
    elif action == WIN:
        declare_win(state, seat)
    elif action >= KONG:
        _declare_kong(state, seat, action)
    else:
        _discard(state, seat, action)


@kernel
def _discard(state: Struct, seat: int, tile: int) -> None:
    table = state["table"]
    table["hands"][seat, tile] -= 1
    state["discards"][seat, state["discard_count"][seat]] = tile
    state["discard_count"][seat] += 1
    state["newest_discard"] = seat
    note(state, Event.DISCARD, seat, tile)
    first = seat == table["dealer"] and state["discard_count"][seat] == 1 and no_melds(table)
    offer(state, tile, How.DIHU if first else How.DISCARD)


@kernel
def _declare_kong(state: Struct, seat: int, action: int) -> None:
    if begin_kong(state, seat, action):
        note(state, Event.ADDED_KONG, seat, action - KONG)
        offer(state, action - KONG, How.ROBBED_KONG)
    else:
        draw(state, seat, How.AFTER_KONG)


# The entry points for Python. The first three return the seats waited for, a bit each.


@kernel
def deal_random(memory: Memory, rng: Generator) -> int:
    state = memory.view(STATE)[0]
    start_random(state, rng)
    return int(state["waiting"])


@kernel
def deal_given(memory: Memory, dealer: int) -> int:
    state = memory.view(STATE)[0]
    start(state, dealer)
    return int(state["waiting"])


@kernel
def try_action(memory: Memory, seat: int, action: int) -> int:
    """Take the action if it is legal, and else return REFUSED."""
    state = memory.view(STATE)[0]
    for place in range(count_legal(state, seat)):
        if state["legal"][seat, place] == action:
            apply(state, seat, action)
            return int(state["waiting"])
    return REFUSED


@job
def play_at_random(
    memory: Memory, rng: Generator, seed: np.uint64, first: int, scores: NDArray[np.int64]
) -> int:
    """Play a hand for each row of scores, and count the decisions."""
    state = memory.view(STATE)[0]
    steps = 0
    for row in range(len(scores)):
        branch(rng, seed, first + row)
        start_random(state, rng)
        while state["waiting"]:
            seat = first_waiting(state)
            apply(state, seat, legal_action(state, seat, below(rng, count_legal(state, seat))))
            steps += 1
        for seat in range(SEATS):
            scores[row, seat] = state["scores"][seat]
    return steps
