"""Playing an answer out with `normal` in every seat, on deals of the unseen tiles."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.heuristic.merit import Style, choose_by_merit
from chaguan.bots.wenling.plans import SCRATCH
from chaguan.core.game import SEATS, Game, Memory
from chaguan.core.jit import Struct, job, kernel
from chaguan.core.rng import Generator, below, shuffle
from chaguan.wenling.engine.actions import ACTION_NUMBERS, NO_ACTION
from chaguan.wenling.engine.driver import apply, first_waiting
from chaguan.wenling.engine.legal import ask_claims, sets_needed
from chaguan.wenling.engine.state import STATE, WALL_SIZE, Phase
from chaguan.wenling.engine.table import take_tile
from chaguan.wenling.tiles import KINDS, includes

Numbers = NDArray[np.int64]


def roll_out(game: Game[Any], action: str, deals: int, rng: Generator) -> Numbers:
    """The score of the first seat that is waited for, on each deal."""
    return _scores(game.memory, game.waiting[0], ACTION_NUMBERS[action], deals, Normal.style, rng)


@job
def _scores(
    memory: Memory, seat: int, action: int, deals: int, style: Style, rng: Generator
) -> Numbers:
    states, scratch = np.empty(2, STATE), np.empty(1, SCRATCH)
    states[0] = memory.view(STATE)[0]
    origin, state = states[0], states[1]
    scores, pool = np.empty(deals, np.int64), np.empty(WALL_SIZE, np.int64)
    for deal in range(deals):
        _redeal(origin, seat, pool, rng)
        states[1] = origin
        apply(state, seat, action)
        while state["waiting"]:
            actor = first_waiting(state)
            apply(state, actor, choose_by_merit(state, actor, style, scratch[0], rng))
        scores[deal] = state["scores"][seat]
    return scores


@kernel
def _redeal(state: Struct, seat: int, pool: Numbers, rng: Generator) -> None:
    """Shuffle the other hands and the wall together. No hand is dealt a bonus tile."""
    table = state["table"]
    size = in_wall = WALL_SIZE - state["from_front"] - state["from_back"]
    for number in range(in_wall):
        pool[number] = state["wall"][_wall_place(state, number)]
    for other in range(SEATS):
        if other != seat:
            size = _empty_hand(table, other, pool, size)
    for other in range(SEATS):
        for _ in range((3 * sets_needed(table, other) + 1) * (other != seat)):
            pick = below(rng, size)
            while includes(table["bonus_kinds"], pool[pick]):
                pick = below(rng, size)
            take_tile(table, other, pool[pick])
            pool[pick], size = pool[size - 1], size - 1
    shuffle(rng, pool[:size])
    for number in range(in_wall):
        state["wall"][_wall_place(state, number)] = pool[number]
    if state["phase"] == Phase.CLAIMS:
        state["answers"][:] = NO_ACTION  # they were given from other hands
        ask_claims(state)


@kernel
def _empty_hand(table: Struct, seat: int, pool: Numbers, size: int) -> int:
    """Returns how many tiles the pool then holds."""
    for tile in range(KINDS):
        for _ in range(table["hands"][seat, tile]):
            pool[size], size = tile, size + 1
        table["hands"][seat, tile] = 0
    for wild in range(table["wilds"][seat]):
        pool[size], size = table["wild_tiles"][seat, wild], size + 1
    table["wilds"][seat] = 0
    return size


@kernel
def _wall_place(state: Struct, number: int) -> int:
    """Of the tiles that are left. The last may be the lower one of its stack."""
    place, after_stacks = (
        state["from_front"] + number,
        WALL_SIZE - (state["from_back"] + 1) // 2 * 2,
    )
    return int((state["wall_break"] + place + (place == after_stacks)) % WALL_SIZE)
