"""The kernels of the environments, written once for any game.

Numba cannot cache a function that is handed other functions, so two of them are templates, which
each game's module here inlines around its own engine.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import Struct, kernel, wide
from chaguan.core.rng import Generator, below, branch

Kernel = Callable[..., Any]
Numbers = NDArray[np.int64]
Codes = NDArray[np.int8]

DEAL = -1
"""In place of an action: deal the slot's seed."""

template = numba.njit(inline="always")


class Step(NamedTuple):
    """The decision that each game of a batch waits for, and how its last action ended."""

    observation: Codes  # games × features, as the seat to act sees them
    action_mask: Codes  # games × actions
    seat: Numbers  # the seat to act
    rewards: Numbers  # games × seats: the scores of a hand that just ended, else zeros
    done: NDArray[np.bool_]  # a hand just ended, and all but the rewards are of the next one


class Slots(NamedTuple):
    """A batch's own arrays, a row a game. Actions are checked against these, never the masks."""

    memories: Memory
    seeds: NDArray[np.uint64]  # of the hands in play
    seats: Numbers
    legal: NDArray[np.int16]
    legal_counts: Numbers


@dataclass(frozen=True)
class EnvironmentSpec:
    """What the environments need of a game."""

    actions: tuple[str, ...]
    layout: np.dtype[np.void]
    highest: int
    version: int
    look: Callable[[Memory, int, Codes, Codes, Numbers], int]
    advance: Callable[[Slots, Numbers, Step, int, int], None]


@kernel
def following_seed(seed: np.uint64, rng: Generator) -> np.uint64:
    """The seed of the hand that is dealt after this seed's."""
    branch(rng, seed, wide(0))
    following: np.uint64 = rng[0]
    return following


@template
def look_with(
    observe: Kernel,
    list_legal: Kernel,
    state: Struct,
    seat: int,
    observation: Codes,
    mask: Codes,
    legal: Numbers,
) -> int:
    """Fill in what the seat knows and may do, and count its actions."""
    observe(state, seat, observation)
    for action in range(len(mask)):
        mask[action] = 0
    count: int = list_legal(state, seat, legal)
    for place in range(count):
        mask[legal[place]] = 1
    return count


@template
def advance_with(
    start_random: Kernel,
    apply: Kernel,
    first_waiting: Kernel,
    look: Kernel,
    state_in: Kernel,
    slots: Slots,
    actions: Numbers,
    out: Step,
    rows: range,
) -> None:
    """Take each row's action, deal anew where a hand ends, and look at the next decision."""
    rng, legal = np.empty(1, np.uint64), np.empty(slots.legal.shape[1], np.int64)
    for row in rows:
        memory = slots.memories[row]
        state = state_in(memory)
        if actions[row] != DEAL:
            apply(state, slots.seats[row], actions[row])
        done = actions[row] != DEAL and first_waiting(state) < 0
        out.done[row] = done
        for seat in range(SEATS):
            out.rewards[row, seat] = state["scores"][seat] if done else 0
        if done:
            slots.seeds[row] = following_seed(slots.seeds[row], rng)
        if done or actions[row] == DEAL:
            rng[0] = slots.seeds[row]
            start_random(state, rng)
        out.seat[row] = slots.seats[row] = first_waiting(state)
        count = look(memory, slots.seats[row], out.observation[row], out.action_mask[row], legal)
        slots.legal_counts[row] = count
        for place in range(count):
            slots.legal[row, place] = legal[place]


@kernel
def first_illegal(legal: NDArray[np.int16], counts: Numbers, actions: Numbers) -> int:
    """The first row whose action is not among its legal ones, or -1."""
    for row in range(len(actions)):
        for place in range(counts[row]):
            if legal[row, place] == actions[row]:
                break
        else:
            return row
    return -1


@kernel
def sample(legal: NDArray[np.int16], counts: Numbers, rng: Generator, out: Numbers) -> None:
    for row in range(len(out)):
        out[row] = legal[row, below(rng, counts[row])]
