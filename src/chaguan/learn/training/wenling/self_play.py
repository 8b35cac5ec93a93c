"""One worker's task: play a batch of hands with the networks, and return what they teach."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.network import POINTS, evaluate
from chaguan.bots.wenling.expert.rival_features import RIVALS, SIGNS_WIDTH, Signs
from chaguan.bots.wenling.expert.rival_network import read
from chaguan.bots.wenling.expert.rival_odds import Guesses
from chaguan.bots.wenling.greedy import Greedy
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.plans import MOST_PLANS
from chaguan.core import rng
from chaguan.core.game import SEATS
from chaguan.learn.training.wenling.hindsight import look_back
from chaguan.learn.training.wenling.learner import ramps_on
from chaguan.learn.training.wenling.stepping import (
    LONG_SUIT_ONCE_IN,
    Prices,
    advance,
    branch_out,
    conclude,
    deal,
    describe,
)
from chaguan.learn.training.wenling.trials import LEARNER, LESSON, TRIAL, TRIALS
from chaguan.wenling.engine.table import set_rules
from chaguan.wenling.rules import WenlingRules

_STYLES = (Normal.style, Normal.style, Greedy.style)  # each rival has one of these
_HOUSE_RULES_ONCE_IN = 6  # hands
_SEEN_RULES = ("nao", "honour_kong_tuitu", "pair_hu")  # those that the features tell of
_CHOICES = {rule: WenlingRules.choices()[rule] for rule in _SEEN_RULES}
_ALL_RULES = [
    WenlingRules.parse(dict(zip(_CHOICES, settings, strict=True)))
    for settings in product(*_CHOICES.values())
]
_ROWS_AT_ONCE = {"cpu": 384, "cuda": 1 << 17}  # a processor is fastest within its cache


@dataclass(frozen=True)
class Lessons:
    signs: NDArray[np.float16]  # choices × rivals × signs
    truths: NDArray[np.float16]  # choices × rivals × what the reader should have guessed
    features: NDArray[np.float16]  # choices × trials × features
    targets: NDArray[np.float32]  # choices × trials, in points; NaN where there was no trial
    scores: NDArray[np.int64]  # the network's, in each fairly dealt hand


def play_hands(
    weights: Mapping[str, NDArray[np.float16]], count: int, seed: list[int], device: str = "cpu"
) -> Lessons:
    chance = np.random.default_rng(seed)
    generator = rng.generator(int(chance.integers(2**63)))
    rivals = chance.integers(len(_STYLES), size=(count, SEATS))
    trials = _lay_tables(count, chance)
    deal(trials, generator)

    networks = _Networks(weights, device)
    signs = np.empty((count * TRIALS * RIVALS, SIGNS_WIDTH), np.float32)
    rows = np.empty((count * TRIALS * MOST_PLANS, WIDTH), np.float32)
    lessons = np.zeros(count, LESSON)
    lessons["targets"] = np.nan
    taught = []
    while trials["running"].any():
        guesses = networks.guess(signs[: advance(trials, rivals, _STYLES, generator, signs)])
        prices = networks.price(rows[: describe(trials, guesses, rows)])
        conclude(trials, prices, lessons)
        taught.append(lessons[~np.isnan(lessons["targets"]).all(axis=1)])
        look_back(trials, rivals, _STYLES, generator, rows, lessons)
        branch_out(trials, rows, prices, generator, lessons)

    def gather(name: str, kind: type[np.floating]) -> NDArray[Any]:
        return np.concatenate([part[name] for part in taught], dtype=kind)

    return Lessons(
        signs=gather("signs", np.float16),
        truths=gather("truths", np.float16),
        features=gather("features", np.float16),
        targets=gather("targets", np.float32),
        scores=np.delete(trials["state"]["scores"][:, 0, LEARNER], np.s_[::LONG_SUIT_ONCE_IN]),
    )


def _lay_tables(count: int, chance: np.random.Generator) -> NDArray[Any]:
    trials = np.zeros((count, TRIALS), TRIAL)
    tables = trials["state"]["table"][:, 0]
    set_rules(tables, WenlingRules())
    for hand in range(0, count, _HOUSE_RULES_ONCE_IN):
        set_rules(tables[hand], _ALL_RULES[chance.integers(len(_ALL_RULES))])
    return trials


class _Networks:
    """The reader and the value network."""

    def __init__(self, weights: Mapping[str, NDArray[np.float16]], device: str) -> None:
        torch.set_num_threads(1)  # each core has a worker of its own
        self._device = device
        self._arrays = ramps_on(self._device) | {
            name: torch.tensor(array, device=self._device).float()
            for name, array in weights.items()
        }

    def guess(self, signs: Signs) -> Guesses:
        log_odds = [torch.hstack(read(self._arrays, part)) for part in self._in_parts(signs)]
        return np.asarray(torch.cat(log_odds).sigmoid_().cpu())

    def price(self, rows: Rows) -> Prices:
        values = torch.cat([evaluate(self._arrays, part) for part in self._in_parts(rows)])
        return np.asarray(POINTS * values.cpu())

    def _in_parts(self, rows: NDArray[np.float32]) -> tuple[torch.Tensor, ...]:
        return torch.split(torch.from_numpy(rows).to(self._device), _ROWS_AT_ONCE[self._device])
