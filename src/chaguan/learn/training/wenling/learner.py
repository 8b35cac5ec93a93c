"""The networks' weights in PyTorch, and the steps that fit them to self-play's samples."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, huber_loss

from chaguan.bots.networks.weights import Weights
from chaguan.bots.wenling.expert.layout import MIRRORS, RAMPS, WIDTH, Luck, columns_of
from chaguan.bots.wenling.expert.network import LUCKS, POINTS, layer_shapes, read_rows, skew
from chaguan.bots.wenling.expert.rival_features import GROUPS, SEAT_INPUTS
from chaguan.bots.wenling.expert.rival_network import SEAT_OUTPUTS, predict, rival_shapes
from chaguan.learn.training.backend import TorchBackend
from chaguan.learn.training.muon import Muon
from chaguan.wenling.tiles import EAST, KINDS, RANKS

_POINTS_A_STEP = 50  # the first guess, which has the untrained network play toward ready
_FIRST_LOG_ODDS = -3  # most of what the rival network predicts is rare
_HUBER_DELTA = 180  # points, over the sample's weight: an error past this pulls no harder
_SHARED_ERROR_WEIGHT = 0.06  # what a choice's trials share is mostly luck, and decides nothing
_WEIGHT_DECAY = 0.02
_AVERAGED_SHARE = 0.1  # of the steps so far; the luck of single steps outweighs what they teach
_STEPS = int(columns_of("steps"))


def ramps_on(device: str) -> dict[str, Tensor]:
    torch.set_float32_matmul_precision("high" if device == "cuda" else "highest")
    return {name: torch.tensor(array, device=device) for name, array in RAMPS.items()}


class Learner:
    """Both networks."""

    def __init__(self, width: int, rival_width: int, device: str) -> None:
        self._ramps = ramps_on(device)
        self._mirrors = torch.tensor(MIRRORS, device=device)
        self._value = _Trainable(layer_shapes(width), device)
        self._rivals = _Trainable(rival_shapes(rival_width), device)

    def fit_values(self, features: Tensor, luck: Tensor, targets: Tensor, rate: float) -> Tensor:
        """Fit some choices' trials. Returns the error in their differences, in points."""
        mirrors = torch.randint(len(self._mirrors), (len(targets), 1), device=targets.device)
        rows = features.gather(2, self._mirrors[mirrors].expand(features.shape))
        ops = TorchBackend(self._ramps | self._value.weights)
        rows = rows.reshape(-1, WIDTH).float()
        worths, joint, whole = read_rows(ops, rows)
        errors, shared = _errors((worths * luck.flatten(0, 1)).sum(1), targets)
        unexplained = POINTS * (errors - shared).detach().square().mean().sqrt()
        # The nearer a hand is to winning, the more one tile's luck moves its targets.
        weight = 1 + features[:, :1, _STEPS].float().clip(max=4)
        scaled = weight * errors, weight * shared
        misses = huber_loss(*scaled, reduction="none", delta=_HUBER_DELTA / POINTS) / weight
        loss = 2 * misses + _SHARED_ERROR_WEIGHT * weight * shared.square()

        # Squared error without hindsight has no bias, but is too noisy for any but a few weights.
        typical = (worths.detach() * rows[:, -LUCKS:]).sum(1)
        errors, shared = _errors(typical + skew(ops, joint.detach(), whole), targets)
        loss += weight * ((errors - shared).square() + _SHARED_ERROR_WEIGHT * shared.square())
        self._value.update(loss.mean(), rate)
        return unexplained

    def fit_rivals(self, rival_rows: Tensor, targets: Tensor, rate: float) -> Tensor:
        """Fit some rivals' hands. Returns the cross-entropy for one rival, in nats."""
        order = _equivalent_order().to(rival_rows.device)
        rival_rows = _reorder(rival_rows, SEAT_INPUTS, order)
        targets = _reorder(targets, SEAT_OUTPUTS, order)
        ops = TorchBackend(self._rivals.weights, mixed_precision=True)
        log_odds = torch.hstack(predict(ops, rival_rows))
        loss = binary_cross_entropy_with_logits(log_odds, targets, reduction="sum") / len(targets)
        self._rivals.update(loss, rate)
        return loss.detach()

    def weights(self) -> dict[str, NDArray[np.float16]]:
        """What self-play and the expert play from."""
        average = self._value.average | self._rivals.average
        return {name: tensor.half().cpu().numpy() for name, tensor in average.items()}

    def state(self) -> dict[str, Any]:
        """The keys are those in checkpoints."""
        return {"value": self._value.state(), "reader": self._rivals.state()}

    def restore(self, state: dict[str, Any]) -> None:
        self._value.restore(state["value"])
        self._rivals.restore(state["reader"])

    def take_over(self, weights: Weights) -> None:
        """Go on from finished weights of the same sizes."""
        tensors = {name: torch.tensor(array) for name, array in weights.items()}
        self._value.set_weights(tensors)
        self._rivals.set_weights(tensors)


class _Trainable:
    """One network's weights as they are learned, and their running average."""

    def __init__(self, shapes: dict[str, tuple[int, int]], device: str) -> None:
        self.weights = {
            name: _initial_weights(name, *shape).to(device).requires_grad_()
            for name, shape in shapes.items()
        }
        self.average = {name: tensor.detach().clone() for name, tensor in self.weights.items()}
        self._steps = 0
        hidden = {name for name, shape in shapes.items() if min(shape) > 1} - {"output", "direct"}
        matrices = [tensor for name, tensor in self.weights.items() if name in hidden]
        others = [tensor for name, tensor in self.weights.items() if name not in hidden]
        self._optimizers = [
            Muon(matrices, _WEIGHT_DECAY),
            torch.optim.Adam(others, betas=(0.9, 0.99), fused=True),
        ]

    def update(self, loss: Tensor, rate: float) -> None:
        torch.autograd.backward(loss)
        for optimizer in self._optimizers:
            optimizer.param_groups[0]["lr"] = rate
            optimizer.step()
            optimizer.zero_grad()
        self._steps += 1
        for name, average in self.average.items():
            average.lerp_(self.weights[name].detach(), 1 / (1 + _AVERAGED_SHARE * self._steps))

    def state(self) -> dict[str, Any]:
        optimizers = [optimizer.state_dict() for optimizer in self._optimizers]
        return {"weights": self.average, "optimizers": optimizers, "steps": self._steps}

    def restore(self, state: dict[str, Any]) -> None:
        self._steps = state["steps"]
        self.set_weights(state["weights"])
        for optimizer, saved in zip(self._optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(saved)

    def set_weights(self, tensors: dict[str, Tensor]) -> None:
        for name, weights in self.weights.items():
            weights.detach().copy_(tensors[name])
            self.average[name].copy_(tensors[name])


def _errors(values: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """Each trial's error, and the part that all those of its choice share; 0 if untried."""
    tried = ~targets.isnan()
    errors = (values.reshape(targets.shape) - targets.nan_to_num() / POINTS) * tried
    return errors, errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True) * tried


def _initial_weights(name: str, inputs: int, outputs: int) -> Tensor:
    weights = torch.zeros(inputs, outputs)
    if name == "direct":
        reads_steps = torch.tensor(RAMPS["whole_columns"][0] == _STEPS)
        weights[reads_steps, Luck.SURE] = -_POINTS_A_STEP / POINTS
    elif name == "stakes_bias":
        weights += 1
    elif name == "reader_tiles_bias":
        weights += _FIRST_LOG_ODDS
    elif min(inputs, outputs) > 1 and name != "output":
        weights.normal_(std=inputs**-0.5)
    return weights


def _equivalent_order() -> Tensor:
    """The tiles with suits mirrored and honours shuffled, which hides how bots break their ties."""
    order = torch.arange(GROUPS * RANKS)
    for first in range(0, EAST, RANKS):
        if torch.rand(()) < 0.5:
            order[first : first + RANKS] = order[first : first + RANKS].flip(0)
    order[EAST:KINDS] = EAST + torch.randperm(KINDS - EAST)
    return order


def _reorder(rows: Tensor, seat_columns: int, order: Tensor) -> Tensor:
    tiles = rows[:, :-seat_columns].reshape(len(rows), len(order), -1).index_select(1, order)
    return torch.hstack([tiles.flatten(1), rows[:, -seat_columns:]]).float()
