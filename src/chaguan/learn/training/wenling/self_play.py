"""One worker's task: play a batch of hands with the networks, and return the samples."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.network import POINTS, evaluate
from chaguan.bots.wenling.expert.rival_features import RIVAL_WIDTH, RIVALS, RivalRows
from chaguan.bots.wenling.expert.rival_network import predict
from chaguan.bots.wenling.expert.rival_odds import Predictions
from chaguan.bots.wenling.greedy import Greedy
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.plans import MOST_PLANS
from chaguan.core import rng
from chaguan.core.game import SEATS
from chaguan.learn.training.backend import TorchBackend
from chaguan.learn.training.wenling.hindsight import add_hindsight
from chaguan.learn.training.wenling.learner import ramps_on
from chaguan.learn.training.wenling.stepping import (
    LONG_SUIT_ONCE_IN,
    Prices,
    advance,
    branch_out,
    deal,
    describe,
    record_targets,
)
from chaguan.learn.training.wenling.trials import LEARNER, SAMPLE, TRIAL, TRIALS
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
class Samples:
    rival_rows: NDArray[np.float16]  # choices × rivals × features
    rival_targets: NDArray[np.float16]  # choices × rivals × the rival network's targets
    features: NDArray[np.float16]  # choices × trials × features
    targets: NDArray[np.float32]  # choices × trials, in points; NaN where there was no trial
    scores: NDArray[np.int64]  # the network's, in each fairly dealt hand


def play_hands(
    weights: Mapping[str, NDArray[np.float16]], count: int, seed: list[int], device: str = "cpu"
) -> Samples:
    draws = np.random.default_rng(seed)
    generator = rng.generator(int(draws.integers(2**63)))
    rivals = draws.integers(len(_STYLES), size=(count, SEATS))
    trials = _new_trials(count, draws)
    deal(trials, generator)

    networks = _Networks(weights, device)
    rival_rows = np.empty((count * TRIALS * RIVALS, RIVAL_WIDTH), np.float32)
    rows = np.empty((count * TRIALS * MOST_PLANS, WIDTH), np.float32)
    samples = np.zeros(count, SAMPLE)
    samples["targets"] = np.nan
    finished = []
    while trials["running"].any():
        predictions = networks.predict(
            rival_rows[: advance(trials, rivals, _STYLES, generator, rival_rows)]
        )
        prices = networks.price(rows[: describe(trials, predictions, rows)])
        record_targets(trials, prices, samples)
        finished.append(samples[~np.isnan(samples["targets"]).all(axis=1)])
        add_hindsight(trials, rivals, _STYLES, generator, rows, samples)
        branch_out(trials, rows, prices, generator, samples)

    def gather(name: str, kind: type[np.floating]) -> NDArray[Any]:
        return np.concatenate([part[name] for part in finished], dtype=kind)

    return Samples(
        rival_rows=gather("rival_rows", np.float16),
        rival_targets=gather("rival_targets", np.float16),
        features=gather("features", np.float16),
        targets=gather("targets", np.float32),
        scores=np.delete(trials["state"]["scores"][:, 0, LEARNER], np.s_[::LONG_SUIT_ONCE_IN]),
    )


def _new_trials(count: int, draws: np.random.Generator) -> NDArray[Any]:
    trials = np.zeros((count, TRIALS), TRIAL)
    tables = trials["state"]["table"][:, 0]
    set_rules(tables, WenlingRules())
    for hand in range(0, count, _HOUSE_RULES_ONCE_IN):
        set_rules(tables[hand], _ALL_RULES[draws.integers(len(_ALL_RULES))])
    return trials


class _Networks:
    """The rival network and the value network."""

    def __init__(self, weights: Mapping[str, NDArray[np.float16]], device: str) -> None:
        torch.set_num_threads(1)  # each core has a worker of its own
        self._device = device
        tensors = {name: torch.tensor(w, device=device).float() for name, w in weights.items()}
        self._ops = TorchBackend(ramps_on(device) | tensors)

    def predict(self, rival_rows: RivalRows) -> Predictions:
        log_odds = [torch.hstack(predict(self._ops, part)) for part in self._in_parts(rival_rows)]
        return np.asarray(torch.cat(log_odds).sigmoid_().cpu())

    def price(self, rows: Rows) -> Prices:
        values = torch.cat([evaluate(self._ops, part) for part in self._in_parts(rows)])
        return np.asarray(POINTS * values.cpu())

    def _in_parts(self, rows: NDArray[np.float32]) -> tuple[torch.Tensor, ...]:
        return torch.split(torch.from_numpy(rows).to(self._device), _ROWS_AT_ONCE[self._device])
