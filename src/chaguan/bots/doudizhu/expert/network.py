"""The expert's network. It is written once, over operations that NumPy or PyTorch supplies.

A tower reads the situation. A small head then reads each option in the light of it, so a decision
costs one pass through the tower however many options it has.
"""

import itertools
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.layout import ONE, OPTION, OTHERS, SITUATION
from chaguan.doudizhu.cards import RANK_COUNT

Array = TypeVar("Array", bound=Any)
Floats = NDArray[np.float32]
Layers = dict[str, tuple[int, int]]  # each has so many inputs and outputs

_TRUST_IN_NORMAL = 0.25  # the network learns only where to differ from the rules of thumb

# What it says of an option. In play, results run from -1 (this seat's side loses) to 1.
PREFERENCE = 0  # a logit
GAIN = 1  # how much the option adds to the situation's value
CALL_WORTH = 2  # before play: the points to expect, in landlord's wins at the present stake
# What it says of a situation.
VALUE = 0
HOLDERS = slice(1, 1 + OTHERS * RANK_COUNT)  # logits of who holds each rank's unseen cards


class Operations(Protocol[Array]):
    @property
    def weights(self) -> Mapping[str, Array]: ...

    def read(self, rows: Array) -> Array:
        """Fixed-point inputs as real numbers."""

    def dense(self, layer: str, x: Array) -> Array: ...

    def output(self, layer: str, x: Array) -> Array:
        """A dense layer at full precision."""

    def relu(self, x: Array) -> Array: ...

    def take(self, x: Array, rows: Array) -> Array: ...


def tower_layers(name: str, width: int, blocks: int) -> Layers:
    return {f"{name}.{n}.{half}": (width, width) for n in range(blocks) for half in ("in", "out")}


def network_layers(width: int, blocks: int) -> Layers:
    return {
        "situation": (SITUATION.itemsize, width),
        **tower_layers("tower", width, blocks),
        "outlook.out": (width, HOLDERS.stop),
        "context": (width, width // 2),
        "option": (OPTION.itemsize, width // 2),
        "head": (width // 2, width // 4),
        "verdict.out": (width // 4, 3),
    }


def tower(ops: Operations[Array], name: str, x: Array) -> Array:
    for block in (f"{name}.{n}" for n in itertools.count()):
        if f"{block}.in.weight" not in ops.weights:
            break
        x = x + ops.dense(f"{block}.out", ops.relu(ops.dense(f"{block}.in", ops.relu(x))))
    return ops.relu(x)


def forward(
    ops: Operations[Array], situations: Array, options: Array, owners: Array
) -> tuple[Array, Array]:
    """A row for each situation, and one for each option. An option's owner is its situation."""
    summary = tower(ops, "tower", ops.dense("situation", ops.read(situations)))
    context = ops.take(ops.dense("context", summary), owners)
    option = ops.relu(context + ops.dense("option", ops.read(options)))
    verdicts = ops.output("verdict.out", ops.relu(ops.dense("head", option)))
    verdicts[:, PREFERENCE] += options[:, 0] * _TRUST_IN_NORMAL
    return ops.output("outlook.out", summary), verdicts


class Network:
    """The operations in NumPy, with trained weights."""

    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self.weights = {name: array.astype(np.float32) for name, array in weights.items()}

    def __call__(
        self, situations: NDArray[Any], options: NDArray[Any], owners: NDArray[Any]
    ) -> tuple[Floats, Floats]:
        return forward(self, situations, options, owners)

    def read(self, rows: Any) -> Any:
        return rows * np.float32(1 / ONE)

    def dense(self, layer: str, x: Any) -> Any:
        return x @ self.weights[f"{layer}.weight"].T + self.weights[f"{layer}.bias"]

    output = dense

    def relu(self, x: Any) -> Any:
        return np.maximum(x, 0)

    def take(self, x: Any, rows: Any) -> Any:
        return x[rows]


@cache
def shipped_network() -> Network:
    return Network(safetensors.numpy.load_file(Path(__file__).with_name("weights.safetensors")))
