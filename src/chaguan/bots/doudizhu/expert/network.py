"""The expert's network.

A tower of residual blocks encodes the situation. A small head then rates each option given that
encoding, so a decision costs one pass through the tower however many options it has.
"""

import itertools

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.layout import ONE, OPTION, OTHERS, SITUATION
from chaguan.bots.networks.backend import Array, Backend
from chaguan.doudizhu.cards import RANK_COUNT

Floats = NDArray[np.float32]
Layers = dict[str, tuple[int, int]]  # each has so many inputs and outputs

_TRUST_IN_NORMAL = 0.25  # the network learns only where to differ from the heuristic

# Its outputs for an option. In play, results run from -1 (this seat's side loses) to 1.
PREFERENCE = 0  # a logit
GAIN = 1  # how much the option adds to the situation's value
CALL_WORTH = 2  # before play: the points to expect, in landlord's wins at the present stake
# Its outputs for a situation.
VALUE = 0
HOLDERS = slice(1, 1 + OTHERS * RANK_COUNT)  # logits of who holds each rank's unseen cards


def tower_layers(name: str, width: int, blocks: int) -> Layers:
    return {f"{name}.{n}.{half}": (width, width) for n in range(blocks) for half in ("in", "out")}


def network_layers(width: int, blocks: int) -> Layers:
    """The names are those in files of weights."""
    return {
        "situation": (SITUATION.itemsize, width),
        **tower_layers("tower", width, blocks),
        "outlook.out": (width, HOLDERS.stop),
        "context": (width, width // 2),
        "option": (OPTION.itemsize, width // 2),
        "head": (width // 2, width // 4),
        "verdict.out": (width // 4, 3),
    }


def dense(ops: Backend[Array], layer: str, x: Array) -> Array:
    return ops.linear(x, ops.weights[f"{layer}.weight"].T, ops.weights[f"{layer}.bias"])


def input_layer(ops: Backend[Array], layer: str, rows: Array) -> Array:
    return dense(ops, layer, ops.scaled(rows, 1 / ONE))


def output_layer(ops: Backend[Array], layer: str, x: Array) -> Array:
    matrix, bias = ops.weights[f"{layer}.weight"].T, ops.weights[f"{layer}.bias"]
    return ops.linear(x, matrix, bias, precise=True)


def tower(ops: Backend[Array], name: str, x: Array) -> Array:
    for block in (f"{name}.{n}" for n in itertools.count()):
        if f"{block}.in.weight" not in ops.weights:
            break
        x = x + dense(ops, f"{block}.out", ops.relu(dense(ops, f"{block}.in", ops.relu(x))))
    return ops.relu(x)


def forward(
    ops: Backend[Array], situations: Array, options: Array, owners: Array
) -> tuple[Array, Array]:
    """A row for each situation, and one for each option. An option's owner is its situation."""
    summary = tower(ops, "tower", input_layer(ops, "situation", situations))
    context = ops.take(dense(ops, "context", summary), owners)
    option = ops.relu(context + input_layer(ops, "option", options))
    by_option = output_layer(ops, "verdict.out", ops.relu(dense(ops, "head", option)))
    by_option[:, PREFERENCE] += options[:, 0] * _TRUST_IN_NORMAL
    return output_layer(ops, "outlook.out", summary), by_option
