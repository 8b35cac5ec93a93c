"""A batch of hands that the networks play in step, from one choice of the learner to the next."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from chaguan.bots.networks.weights import Weights
from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.network import POINTS, evaluate
from chaguan.bots.wenling.expert.rival_features import RIVAL_WIDTH, RIVALS, RivalRows
from chaguan.bots.wenling.expert.rival_network import predict
from chaguan.bots.wenling.expert.rival_odds import Predictions
from chaguan.bots.wenling.greedy import Greedy
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.plans import MOST_PLANS
from chaguan.core.rng import Generator
from chaguan.learn.training.backend import TorchBackend
from chaguan.learn.training.wenling.hindsight import HINDSIGHT, enter_luck, reveal
from chaguan.learn.training.wenling.learner import ramps_on
from chaguan.learn.training.wenling.stepping import (
    Manner,
    Prices,
    advance,
    branch_out,
    describe,
    record_targets,
)
from chaguan.learn.training.wenling.trials import SAMPLE, TRIAL, TRIALS

STYLES = (Normal.style, Greedy.style)  # a trial's `styles` are places in this

_ROWS_AT_ONCE = {"cpu": 384, "cuda": 1 << 17}  # a processor is fastest within its cache


class Networks:
    """The rival network and the value network."""

    def __init__(self, weights: Weights, device: str = "cpu") -> None:
        torch.set_num_threads(1)  # each core has a worker of its own
        self._device = device
        tensors = {name: torch.tensor(w, device=device).float() for name, w in weights.items()}
        self._ops = TorchBackend(ramps_on(device) | tensors)
        self._rough_ops = TorchBackend(tensors, mixed_precision=True)

    def predict(self, rival_rows: RivalRows) -> Predictions:
        parts = self._in_parts(rival_rows)
        log_odds = [torch.hstack(predict(self._rough_ops, part)) for part in parts]
        return np.asarray(torch.cat(log_odds).sigmoid_().cpu())

    def price(self, rows: Rows) -> Prices:
        values = torch.cat([evaluate(self._ops, part) for part in self._in_parts(rows)])
        return np.asarray(POINTS * values.cpu())

    def _in_parts(self, rows: NDArray[np.float32]) -> tuple[torch.Tensor, ...]:
        return torch.split(torch.from_numpy(rows).to(self._device), _ROWS_AT_ONCE[self._device])


class Hands:
    """Call `reach` and `branch` in turn, until no hand is `choosing`."""

    def __init__(
        self, networks: Networks, starts: NDArray[Any], manner: Manner, rng: Generator
    ) -> None:
        """``starts`` has a running trial for each hand, which is copied."""
        self._networks, self._manner, self._rng = networks, manner, rng
        self.trials = np.zeros((len(starts), TRIALS), TRIAL)
        self.trials[:, 0] = starts
        self.samples = np.zeros(len(starts), SAMPLE)
        self.samples["targets"] = np.nan
        self._hindsights = np.zeros(len(starts), HINDSIGHT)
        self._rival_rows = np.empty((len(starts) * TRIALS * RIVALS, RIVAL_WIDTH), np.float32)
        self._rows = np.empty((len(starts) * manner.trials * MOST_PLANS, WIDTH), np.float32)

    @property
    def choosing(self) -> NDArray[np.bool_]:
        first = self.trials[:, 0]
        return np.asarray(first["running"] & (first["state"]["waiting"] != 0))

    def reach(self) -> Prices:
        """Play each trial to its next choice, and finish the samples. Returns the plans' prices."""
        count = advance(self.trials, STYLES, self._manner, self._rng, self._rival_rows)
        self._predictions = self._networks.predict(self._rival_rows[:count])
        count = describe(self.trials, self._predictions, self._rows)
        prices = self._networks.price(self._rows[:count])
        record_targets(self.trials, prices, self.samples)
        if self._manner.hindsight:
            enter_luck(self.trials, self._hindsights, self.samples)
        return prices

    def branch(self, prices: Prices) -> None:
        """Start the next trials, by these prices, and begin their samples."""
        if self._manner.hindsight:
            reveal(
                self.trials, STYLES, self._rng, self._predictions, self._hindsights, self.samples
            )
        branch_out(self.trials, self._rows, prices.copy(), self._manner, self._rng, self.samples)
