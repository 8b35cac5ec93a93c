"""The tables at which the learner plays: their house rules, rivals and deals."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.routes import kinds_held
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, job, kernel, wide
from chaguan.core.rng import Generator
from chaguan.learn.training.wenling.trials import LEARNER, TRIAL, begin
from chaguan.wenling.engine.driver import start_random
from chaguan.wenling.engine.table import set_rules
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.tiles import EAST, NO_TILE, RANKS

RICH_ONCE_IN = 7  # hands

_MIXED_SHARE = 0.25  # of the hands; the others take turns at the presets
_GREEDY_SHARE = 0.2  # of the rivals; the others are `normal`
_LONG_SUIT = 10  # tiles, counting wilds, and honours as halves
_MANY_PAIRS = 6  # counting wilds


def deal_hands(count: int, draws: np.random.Generator, rng: Generator) -> NDArray[Any]:
    """A running trial for each hand."""
    trials = np.zeros(count, TRIAL)
    trials["styles"] = draws.random((count, SEATS)) < _GREEDY_SHARE
    presets = [WenlingRules.parse({"preset": name}) for name in WenlingRules.presets]
    for hand, table in enumerate(trials["state"]["table"]):
        mixed = draws.random() < _MIXED_SHARE
        set_rules(table, _mixed_rules(draws) if mixed else presets[hand % len(presets)])
    _deal(trials, rng)
    return trials


def _mixed_rules(draws: np.random.Generator) -> WenlingRules:
    choices = WenlingRules.choices().items()
    return WenlingRules.parse({rule: each[draws.integers(len(each))] for rule, each in choices})


@job
def _deal(trials: NDArray[Any], rng: Generator) -> None:
    """Flushes and 对对胡 pay most and are too rare to learn, so some hands begin near one.

    That looks only at the learner's own tiles, and so biases no position's value.
    """
    for hand in range(len(trials)):
        trial = trials[hand]
        start_random(trial["state"], rng)
        while hand % RICH_ONCE_IN == 0 and not _is_rich(trial["state"]["table"]):
            start_random(trial["state"], rng)
        begin(trial, wide(NO_TILE))


@kernel
def _is_rich(table: Struct) -> bool:
    hand, wilds, longest = table["hands"][LEARNER], table["wilds"][LEARNER], 0
    for first in range(0, EAST, RANKS):
        longest = max(longest, hand[first : first + RANKS].sum())
    pairs = kinds_held(hand, wide(2)) if table["rules"]["all_pungs_tai"] else 0
    suited = longest + hand[EAST:].sum() // 2
    return bool(suited + wilds >= _LONG_SUIT or pairs + wilds >= _MANY_PAIRS)
