"""The environments' kernels, bound to this game's engine."""

from chaguan.core.game import Memory
from chaguan.core.jit import Struct, job, kernel
from chaguan.learn.environments.stepping import (
    Codes,
    EnvironmentSpec,
    Numbers,
    Slots,
    Step,
    advance_with,
    look_with,
)
from chaguan.wenling.engine import observation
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
def advance(slots: Slots, actions: Numbers, out: Step, first: int, stop: int) -> None:
    rows = range(first, stop)
    advance_with(start_random, apply, first_waiting, look, state_in, slots, actions, out, rows)


ENVIRONMENT = EnvironmentSpec(
    ACTIONS, observation.LAYOUT, observation.HIGHEST, observation.VERSION, look, advance
)
