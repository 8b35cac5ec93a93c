"""The committee's weights in PyTorch, and the steps that fit them to self-play's targets."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from chaguan.bots.wenling.expert.layout import MIRRORS, RAMPS, columns_of
from chaguan.bots.wenling.expert.network import LAYERS, MEMBERS, POINTS, evaluate

_POINTS_A_STEP = 50  # the first guess, which has the untrained network play toward ready
_WEIGHT_DECAY = 0.03
_AVERAGING = 0.02  # the newest weights' share in the average that plays


def ramps_on(device: str, precision: torch.dtype) -> dict[str, Tensor]:
    ramps = {name: torch.tensor(array, device=device) for name, array in RAMPS.items()}
    return {
        name: ramp.to(precision) if ramp.is_floating_point() else ramp
        for name, ramp in ramps.items()
    }


class Learner:
    def __init__(self, device: str) -> None:
        self._precision = torch.bfloat16 if device == "cuda" else torch.float32
        self._ramps = ramps_on(device, self._precision)
        self._mirrors = torch.tensor(MIRRORS, device=device)
        self._weights = {name: _first_weights(name).to(device).requires_grad_() for name in LAYERS}
        self._average = {name: tensor.detach().clone() for name, tensor in self._weights.items()}
        self._optimizer = torch.optim.AdamW(
            self._weights.values(), betas=(0.9, 0.99), weight_decay=_WEIGHT_DECAY, fused=True
        )

    def step(self, features: Tensor, targets: Tensor, rate: float) -> Tensor:
        """Fit one batch, each row in a random mirror image. Returns the error in points."""
        mirrors = torch.randint(len(self._mirrors), targets.shape, device=targets.device)
        rows = features.gather(1, self._mirrors[mirrors]).to(self._precision)
        weights = {name: tensor.to(self._precision) for name, tensor in self._weights.items()}
        values: Tensor = evaluate(self._ramps | weights, rows).float()
        loss = (values - targets / POINTS).square().mean()

        self._optimizer.param_groups[0]["lr"] = rate
        self._optimizer.zero_grad()
        torch.autograd.backward(loss)
        self._optimizer.step()
        for name, average in self._average.items():
            average.lerp_(self._weights[name].detach(), _AVERAGING)
        return POINTS * loss.detach().sqrt()

    def weights(self) -> dict[str, NDArray[np.float16]]:
        """What self-play and the expert play from."""
        return {name: tensor.half().cpu().numpy() for name, tensor in self._average.items()}

    def state(self) -> dict[str, Any]:
        return {"weights": self._average, "optimizer": self._optimizer.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        for name, saved in state["weights"].items():
            self._weights[name].detach().copy_(saved)
            self._average[name].copy_(saved)
        self._optimizer.load_state_dict(state["optimizer"])


def _first_weights(name: str) -> Tensor:
    inputs, outputs = LAYERS[name]
    weights = torch.zeros(MEMBERS, inputs, outputs)
    if name == "direct":
        reads_steps = torch.tensor(RAMPS["whole_columns"][0] == columns_of("steps"))
        weights[:, reads_steps] = -_POINTS_A_STEP / POINTS
    elif inputs > 1 and outputs > 1:
        weights.normal_(std=inputs**-0.5)
    return weights
