"""The environments' kernels, bound to this game's engine."""

from functools import partial

import numpy as np

from chaguan.bots.doudizhu.heuristic.merit import Style, weigh
from chaguan.bots.doudizhu.heuristic.split import Scratch, new_scratch
from chaguan.bots.doudizhu.heuristic.styles import EASY, NORMAL
from chaguan.core.game import Memory
from chaguan.core.jit import job, kernel
from chaguan.doudizhu.cards import SUITS
from chaguan.doudizhu.engine import observation
from chaguan.doudizhu.engine.blanking import memory_of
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
    choose_at_random,
    look_with,
)


@kernel
def look(memory: Memory, seat: int, seen: Codes, mask: Codes, legal: Numbers) -> int:
    state = state_in(memory)
    return look_with(observation.observe, list_legal, state, seat, seen, mask, legal)


@job
def advance(slots: Slots, actions: Numbers, out: Step, rows: Numbers) -> None:
    advance_with(start_random, apply, first_waiting, look, state_in, slots, actions, out, rows)


def _choose(style: Style, slots: Slots, actions: Numbers, rows: Numbers) -> None:
    _choose_by_merit(style, slots, actions, rows, new_scratch())


@job
def _choose_by_merit(
    style: Style, slots: Slots, actions: Numbers, rows: Numbers, scratch: Scratch
) -> None:
    legal, merits = np.empty(slots.legal.shape[1], np.int64), np.empty(slots.legal.shape[1])
    for row in rows:
        count, best = slots.legal_counts[row], 0
        for place in range(count):
            legal[place] = slots.legal[row, place]
        if count > 1:
            weigh(state_in(slots.memories[row]), style, legal[:count], merits, scratch)
        for place in range(1, count):
            if merits[place] > merits[best]:
                best = place
        actions[row] = legal[best]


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
        "easy": partial(_choose, EASY),
        "normal": partial(_choose, NORMAL),
    },
    plain=lambda action: "".join(letter for letter in action if letter not in SUITS),
)
