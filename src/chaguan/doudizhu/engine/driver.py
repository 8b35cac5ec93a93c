"""The kernels that Python calls.

A game is one flat array, since that is the cheapest argument to pass: the state, and after it the
actions that are legal in it.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import Struct, job, kernel
from chaguan.core.rng import Generator, below, branch
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.engine.state import NOBODY, STATE, new_states
from chaguan.doudizhu.engine.turns import apply, start, start_random
from chaguan.doudizhu.plays import ACTION_COUNT
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.scoring.payments import multipliers, settle, unit

LISTED = STATE.itemsize  # where the legal actions start


def new_memory(rules: DoudizhuRules) -> Memory:
    return _blank_memory(rules).copy()


@cache
def _blank_memory(rules: DoudizhuRules) -> Memory:
    parts = new_states(1, rules), np.zeros(ACTION_COUNT, np.int64)
    return np.concatenate([part.view(np.uint8) for part in parts])


def fields_of(memory: Memory) -> Struct:
    """The state in a game's memory, for Python to read and write."""
    return np.frombuffer(memory, STATE, 1)[0]


@kernel
def state_in(memory: Memory) -> Struct:
    return memory[:LISTED].view(STATE)[0]


@kernel
def step(memory: Memory, action: int) -> tuple[int, int]:
    """Apply a legal action. Returns who is next, and how many actions are listed for them."""
    state = state_in(memory)
    apply(state, state["turn"], action)
    return _offer(memory)


@kernel
def open_dealt(memory: Memory) -> tuple[int, int]:
    start(state_in(memory))
    return _offer(memory)


@kernel
def open_random(memory: Memory, rng: Generator) -> tuple[int, int]:
    start_random(state_in(memory), rng)
    return _offer(memory)


@kernel
def _offer(memory: Memory) -> tuple[int, int]:
    state = state_in(memory)
    seat = state["turn"]
    return seat, 0 if seat == NOBODY else list_legal(state, seat, memory[LISTED:].view(np.int64))


@kernel
def stakes(memory: Memory, won: bool) -> tuple[tuple[int, ...], int]:
    """The multipliers and the unit, if the landlord wins or loses."""
    state = state_in(memory)
    return multipliers(state, won), unit(state, won)


@kernel
def settle_entered(memory: Memory) -> None:
    """Score a result that was entered by hand."""
    settle(state_in(memory))


@job
def play_out(
    memory: Memory, rng: Generator, seed: np.uint64, first: int, scores: NDArray[np.int64]
) -> int:
    """Play a uniformly random hand for each row of scores, and count the decisions."""
    state, steps = state_in(memory), 0
    for row in range(len(scores)):
        branch(rng, seed, first + row)
        steps += _play_randomly(state, rng, memory[LISTED:].view(np.int64))
        for seat in range(SEATS):
            scores[row, seat] = state["scores"][seat]
    return steps


@kernel
def _play_randomly(state: Struct, rng: Generator, legal: Actions) -> int:
    start_random(state, rng)
    steps = 0
    while state["turn"] != NOBODY:
        count = list_legal(state, state["turn"], legal)
        apply(state, state["turn"], legal[below(rng, count)])
        steps += 1
    return steps
