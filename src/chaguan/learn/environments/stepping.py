"""The kernels of the environments, written once for any game.

Numba cannot cache a function that is handed other functions, so two of them are templates, which
each game's module here inlines around its own engine.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from chaguan.core import checks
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
    chance: NDArray[
        np.uint64
    ]  # games × 1: a generator a game for its opponents, whatever the thread


Opponent = Callable[[Slots, Numbers, Numbers], None]
"""Fills in the action of each of these rows, for the seat that it waits for."""


@dataclass(frozen=True)
class EnvironmentSpec:
    """What the environments need of a game."""

    actions: tuple[str, ...]
    layout: np.dtype[np.void]
    highest: int
    version: int
    look: Callable[[Memory, int, Codes, Codes, Numbers], int]
    advance: Callable[[Slots, Numbers, Step, Numbers], None]
    memory_of: Callable[[Any], Memory]
    """A view's blanked state, which `look` reads as it reads a game's."""
    opponents: Mapping[str, Opponent]
    """The bots that are kernels, by name."""
    plain: Callable[[str], str] = str
    """An action as `actions` has it, from the same as a record has it."""

    @property
    def size(self) -> int:
        return self.layout.itemsize

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        return {action: number for number, action in enumerate(self.actions)}

    def action_of(self, number: object) -> str:
        if isinstance(number, np.ndarray):
            number = number[()]
        return self.actions[checks.whole_number(number, "the action", 0, len(self.actions) - 1)]

    def seen_by(self, memory: Memory, seat: int) -> dict[str, Codes]:
        observation, mask = np.empty(self.size, np.int8), np.empty(len(self.actions), np.int8)
        self.look(memory, seat, observation, mask, np.empty(len(mask), np.int64))
        return {"observation": observation, "action_mask": mask}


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
    rows: Numbers,
) -> None:
    """Take each row's action, deal anew where a hand ends, and look at the next decision.

    A step may take several calls, and tells of the first hand that ends in any.
    """
    rng, legal = np.empty(1, np.uint64), np.empty(slots.legal.shape[1], np.int64)
    for row in rows:
        memory = slots.memories[row]
        state = state_in(memory)
        if actions[row] != DEAL:
            apply(state, slots.seats[row], actions[row])
        done = actions[row] != DEAL and first_waiting(state) < 0
        if done and not out.done[row]:
            out.done[row] = True
            for seat in range(SEATS):
                out.rewards[row, seat] = state["scores"][seat]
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


@kernel
def choose_at_random(slots: Slots, actions: Numbers, rows: Numbers) -> None:
    for row in rows:
        actions[row] = slots.legal[row, below(slots.chance[row], slots.legal_counts[row])]


@kernel
def start_chance(slots: Slots) -> None:
    """From each game's seed, and apart from its deals."""
    for row in range(len(slots.seeds)):
        branch(slots.chance[row], slots.seeds[row], wide(1))
