"""The network's weights in PyTorch, and the steps that fit them to self-play's targets."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from chaguan.bots.wenling.expert.layout import MIRRORS, RAMPS, WIDTH, columns_of
from chaguan.bots.wenling.expert.network import POINTS, evaluate, layer_shapes
from chaguan.learn.wenling.muon import Muon

_POINTS_A_STEP = 50  # the first guess, which has the untrained network play toward ready
_SHARED_ERROR_WEIGHT = 0.1  # what a choice's trials share is mostly luck, and decides nothing
_WEIGHT_DECAY = 0.02
_AVERAGED_SHARE = 0.2  # of the steps so far; the luck of single steps outweighs what they teach
_STEPS = int(columns_of("steps"))


def ramps_on(device: str) -> dict[str, Tensor]:
    torch.set_float32_matmul_precision("high" if device == "cuda" else "highest")
    return {name: torch.tensor(array, device=device) for name, array in RAMPS.items()}


class Learner:
    def __init__(self, width: int, device: str) -> None:
        self._ramps = ramps_on(device)
        self._mirrors = torch.tensor(MIRRORS, device=device)
        self._weights = {
            name: _first_weights(name, *shape).to(device).requires_grad_()
            for name, shape in layer_shapes(width).items()
        }
        self._average = {name: tensor.detach().clone() for name, tensor in self._weights.items()}
        self._steps = 0
        matrices = [tensor for tensor in self._weights.values() if min(tensor.shape) > 1]
        vectors = [tensor for tensor in self._weights.values() if min(tensor.shape) == 1]
        self._optimizers = [
            Muon(matrices, _WEIGHT_DECAY),
            torch.optim.Adam(vectors, betas=(0.9, 0.99), fused=True),
        ]

    def step(self, features: Tensor, targets: Tensor, rate: float) -> Tensor:
        """Fit some choices' trials. Returns the error in their differences, in points."""
        mirrors = torch.randint(len(self._mirrors), (len(targets), 1), device=targets.device)
        rows = features.gather(2, self._mirrors[mirrors].expand(features.shape))
        values: Tensor = evaluate(self._ramps | self._weights, rows.reshape(-1, WIDTH).float())

        tried = ~targets.isnan()
        errors = (values.reshape(targets.shape) - targets.nan_to_num() / POINTS) * tried
        shared = errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True) * tried
        differences = (errors - shared).square()
        # The nearer a hand is to winning, the more one tile's luck moves its targets.
        trust = 1 + features[:, :1, _STEPS].clip(max=4)
        loss = trust * (differences + _SHARED_ERROR_WEIGHT * shared.square())
        torch.autograd.backward(loss.mean())
        for optimizer in self._optimizers:
            optimizer.param_groups[0]["lr"] = rate
            optimizer.step()
            optimizer.zero_grad()
        self._steps += 1
        for name, average in self._average.items():
            average.lerp_(self._weights[name].detach(), 1 / (1 + _AVERAGED_SHARE * self._steps))
        return POINTS * differences.detach().mean().sqrt()

    def weights(self) -> dict[str, NDArray[np.float16]]:
        """What self-play and the expert play from."""
        return {name: tensor.half().cpu().numpy() for name, tensor in self._average.items()}

    def state(self) -> dict[str, Any]:
        optimizers = [optimizer.state_dict() for optimizer in self._optimizers]
        return {"weights": self._average, "optimizers": optimizers, "steps": self._steps}

    def restore(self, state: dict[str, Any]) -> None:
        self._steps = state["steps"]
        for name, saved in state["weights"].items():
            self._weights[name].detach().copy_(saved)
            self._average[name].copy_(saved)
        for optimizer, saved in zip(self._optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(saved)


def _first_weights(name: str, inputs: int, outputs: int) -> Tensor:
    weights = torch.zeros(inputs, outputs)
    if name == "direct":
        reads_steps = torch.tensor(RAMPS["whole_columns"][0] == _STEPS)
        weights[reads_steps] = -_POINTS_A_STEP / POINTS
    elif name == "stakes_bias":
        weights += 1
    elif min(inputs, outputs) > 1:
        weights.normal_(std=inputs**-0.5)
    return weights
