"""Which weights fit the expert's network, and the ones that ship with it."""

from functools import cache
from pathlib import Path

from chaguan.bots.doudizhu.expert.layout import ONE, OPTION, SITUATION, SIZE_STEPS
from chaguan.bots.doudizhu.expert.network import network_layers
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.networks.weights import NetworkDesign, Shapes, Weights, layout_hash

SHIPPED = Path(__file__).with_name("weights.safetensors")


def _shapes(weights: Weights) -> Shapes:
    blocks = sum(name.endswith(".in.bias") for name in weights)
    layers = network_layers(weights["situation.bias"].size, blocks).items()
    matrices = {f"{name}.weight": (outputs, inputs) for name, (inputs, outputs) in layers}
    return matrices | {f"{name}.bias": (outputs,) for name, (_, outputs) in layers}


DESIGN = NetworkDesign(
    "doudizhu",
    layout=layout_hash(SITUATION.descr, OPTION.descr, ONE, SIZE_STEPS.tolist()),
    unlabelled_layout="069f5cbe60cf7b79",
    shapes=_shapes,
)


def load_network(file: Path) -> NumpyBackend:
    return NumpyBackend(DESIGN.load(file))


@cache
def shipped_network() -> NumpyBackend:
    return load_network(SHIPPED)
