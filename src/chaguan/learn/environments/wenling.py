"""The environments' kernels, bound to this game's engine."""

from functools import partial

import numpy as np

from chaguan.bots.wenling.heuristic.levels import Easy, Normal
from chaguan.bots.wenling.heuristic.merit import Style, choose_by_merit
from chaguan.bots.wenling.plans import SCRATCH
from chaguan.core.game import Memory
from chaguan.core.jit import Struct, job, kernel
from chaguan.learn.environments.stepping import (
    Codes,
    EnvironmentSpec,
    Numbers,
    Slots,
    Step,
    advance_with,
    choose_at_random,
    look_with,
)
from chaguan.wenling.engine import observation
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.driver import (
    ACTIONS,
    STATE,
    apply,
    first_waiting,
    list_legal,
    start_random,
)


@kernel
def state_in(memory: Memory) -> Struct:
    return memory.view(STATE)[0]


@kernel
def look(memory: Memory, seat: int, seen: Codes, mask: Codes, legal: Numbers) -> int:
    state = state_in(memory)
    return look_with(observation.observe, list_legal, state, seat, seen, mask, legal)


@job
def advance(slots: Slots, actions: Numbers, out: Step, rows: Numbers) -> None:
    advance_with(start_random, apply, first_waiting, look, state_in, slots, actions, out, rows)


@job
def _choose(style: Style, slots: Slots, actions: Numbers, rows: Numbers) -> None:
    scratch = np.zeros(1, SCRATCH)
    for row in rows:
        state, seat = state_in(slots.memories[row]), slots.seats[row]
        actions[row] = choose_by_merit(state, seat, style, scratch[0], slots.chance[row])


ENVIRONMENT = EnvironmentSpec(
    ACTIONS,
    observation.LAYOUT,
    observation.HIGHEST,
    observation.VERSION,
    look,
    advance,
    memory_of,
    opponents={
        "random": choose_at_random,
        "easy": partial(_choose, Easy.style),
        "normal": partial(_choose, Normal.style),
    },
)
