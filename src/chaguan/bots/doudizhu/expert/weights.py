"""Which weights fit the expert's network, and the ones that ship with it."""

from functools import cache
from pathlib import Path

from chaguan.bots.doudizhu.expert.layout import (
    CLUES,
    DEAL,
    HAND,
    HAND_STEPS,
    ONE,
    OPTION,
    SITUATION,
    SIZE_STEPS,
    TRAITS,
)
from chaguan.bots.doudizhu.expert.network import (
    Layers,
    caller_layers,
    critic_layers,
    dealer_layers,
    policy_layers,
)
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.networks.weights import NetworkDesign, Shapes, Weights, layout_hash

SHIPPED = Path(__file__).with_name("weights.safetensors")


def network_size(weights: Weights) -> tuple[int, int]:
    """The policy's width and blocks, from which those of the other networks follow."""
    blocks = sum(name.startswith("tower.") and name.endswith(".in.bias") for name in weights)
    return weights["situation.bias"].size, blocks


def all_layers(width: int, blocks: int) -> Layers:
    large = policy_layers(width, blocks) | critic_layers(width, blocks + 1)
    return large | caller_layers(width // 2) | dealer_layers(width // 2)


def shapes_of(layers: Layers) -> Shapes:
    matrices = {f"{name}.weight": (outputs, inputs) for name, (inputs, outputs) in layers.items()}
    return matrices | {f"{name}.bias": (outputs,) for name, (_, outputs) in layers.items()}


DESIGN = NetworkDesign(
    "doudizhu",
    layout=layout_hash(
        *(row.descr for row in (SITUATION, OPTION, HAND, DEAL, CLUES, TRAITS)),
        ONE,
        SIZE_STEPS.tolist(),
        HAND_STEPS.tolist(),
    ),
    unlabelled_layout="069f5cbe60cf7b79",
    shapes=lambda weights: shapes_of(all_layers(*network_size(weights))),
)


def load_network(file: Path) -> NumpyBackend:
    return NumpyBackend(DESIGN.load(file))


@cache
def shipped_network() -> NumpyBackend:
    return load_network(SHIPPED)
