"""The environments' kernels, bound to this game's engine."""

from chaguan.core.game import Memory
from chaguan.core.jit import job, kernel
from chaguan.doudizhu.engine import observation
from chaguan.doudizhu.engine.driver import state_in
from chaguan.doudizhu.engine.legal import list_legal
from chaguan.doudizhu.engine.turns import apply, first_waiting, start_random
from chaguan.doudizhu.plays import ACTIONS
from chaguan.learn.environments.stepping import (
    Codes,
    EnvironmentSpec,
    Numbers,
    Slots,
    Step,
    advance_with,
    look_with,
)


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
