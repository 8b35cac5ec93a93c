"""Stepping one network's weights."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from chaguan.learn.training.muon import Muon

_WEIGHT_DECAY = 0.02
_WARM_UP, _AT_FULL_RATE = 30, 800  # steps
_FEW_ROWS = 16  # an output layer has no more


class Optimiser:
    """Muon for the hidden layers' matrices, and Adam for the rest."""

    def __init__(self, weights: Sequence[Tensor], rate: float) -> None:
        self._weights, self._rate, self._steps = weights, rate, 0
        self._parts: list[torch.optim.Optimizer] = [
            Muon(filter(_is_hidden, weights), _WEIGHT_DECAY),
            torch.optim.Adam(
                [each for each in weights if not _is_hidden(each)], betas=(0.9, 0.99), fused=True
            ),
        ]

    def state(self) -> dict[str, Any]:
        return {"parts": [part.state_dict() for part in self._parts], "steps": self._steps}

    def restore(self, state: dict[str, Any]) -> None:
        for part, saved in zip(self._parts, state["parts"], strict=True):
            part.load_state_dict(saved)
        self._steps = state["steps"]

    def minibatches(self, wanted: NDArray[np.bool_], size: int) -> Iterator[Tensor]:
        """The wanted rows, shuffled. Batches of one size run faster, so a few may be left out."""
        rows = np.flatnonzero(wanted)
        shuffled = torch.from_numpy(np.random.default_rng(self._steps).permutation(rows))
        whole = shuffled[: max(len(rows) // size, 1) * size]
        yield from torch.split(whole.to(self._weights[0].device), size)

    def step(self, loss: Tensor, progress: float) -> None:
        """The rate falls slowly, and then to nothing over the last third of the run."""
        self._steps += 1
        share = min(self._steps / _WARM_UP, 1.0, (_AT_FULL_RATE / self._steps) ** 0.5)
        for part in self._parts:
            part.param_groups[0]["lr"] = self._rate * share * min(3 * (1.01 - progress), 1.0)
            part.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._weights, 1.0)
        for part in self._parts:
            part.step()


def _is_hidden(weight: Tensor) -> bool:
    return weight.ndim == 2 and len(weight) > _FEW_ROWS
