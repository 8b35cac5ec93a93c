"""The expert's network. It is written once, over operations that NumPy or PyTorch supplies.

A tower reads the situation. A small head then reads each option in the light of it, so a decision
costs one pass through the tower however many options it has.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from chaguan.bots.doudizhu.inputs import ONE, OPTION, OTHERS, SITUATION
from chaguan.doudizhu.cards import RANK_COUNT

Array = TypeVar("Array", bound=Any)
Floats = NDArray[np.float32]

WIDTH, BLOCKS = 512, 2
OPTION_WIDTH = 256

# What it says of an option. In play, results run from -1 (this seat's side loses) to 1.
PREFERENCE = 0  # a logit
GAIN = 1  # how much the option adds to the situation's value
CALL_WORTH = 2  # before play: the points to expect, in landlord's wins at the present stake
# What it says of a situation.
VALUE = 0
HOLDERS = slice(1, 1 + OTHERS * RANK_COUNT)  # logits of who holds each rank's unseen cards


class Operations(Protocol[Array]):
    def read(self, rows: Array) -> Array:
        """Fixed-point inputs as real numbers."""

    def dense(self, layer: str, x: Array) -> Array: ...

    def output(self, layer: str, x: Array) -> Array:
        """A dense layer at full precision."""

    def relu(self, x: Array) -> Array: ...

    def take(self, x: Array, rows: Array) -> Array: ...


def tower_layers(name: str, blocks: int) -> dict[str, tuple[int, int]]:
    return {f"{name}.{n}.{half}": (WIDTH, WIDTH) for n in range(blocks) for half in ("in", "out")}


LAYERS = {  # each has so many inputs and outputs
    "situation": (SITUATION.itemsize, WIDTH),
    **tower_layers("tower", BLOCKS),
    "outlook.out": (WIDTH, HOLDERS.stop),
    "context": (WIDTH, OPTION_WIDTH),
    "option": (OPTION.itemsize, OPTION_WIDTH),
    "head": (OPTION_WIDTH, OPTION_WIDTH // 2),
    "verdict.out": (OPTION_WIDTH // 2, 3),
}


def tower(ops: Operations[Array], name: str, blocks: int, x: Array) -> Array:
    for n in range(blocks):
        x = x + ops.dense(f"{name}.{n}.out", ops.relu(ops.dense(f"{name}.{n}.in", ops.relu(x))))
    return ops.relu(x)


def forward(
    ops: Operations[Array], situations: Array, options: Array, owners: Array
) -> tuple[Array, Array]:
    """A row for each situation, and one for each option. An option's owner is its situation."""
    summary = tower(ops, "tower", BLOCKS, ops.dense("situation", ops.read(situations)))
    context = ops.take(ops.dense("context", summary), owners)
    option = ops.relu(context + ops.dense("option", ops.read(options)))
    verdicts = ops.output("verdict.out", ops.relu(ops.dense("head", option)))
    return ops.output("outlook.out", summary), verdicts


class Network:
    """The operations in NumPy, with trained weights."""

    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self._weights = {name: array.astype(np.float32) for name, array in weights.items()}

    def __call__(
        self, situations: NDArray[Any], options: NDArray[Any], owners: NDArray[Any]
    ) -> tuple[Floats, Floats]:
        return forward(self, situations, options, owners)

    def read(self, rows: Any) -> Any:
        return rows * np.float32(1 / ONE)

    def dense(self, layer: str, x: Any) -> Any:
        return x @ self._weights[f"{layer}.weight"].T + self._weights[f"{layer}.bias"]

    output = dense

    def relu(self, x: Any) -> Any:
        return np.maximum(x, 0)

    def take(self, x: Any, rows: Any) -> Any:
        return x[rows]


@cache
def shipped_network() -> Network:
    return Network(safetensors.numpy.load_file(Path(__file__).with_name("weights.safetensors")))
