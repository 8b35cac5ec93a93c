"""Which weights fit the expert's two networks, and the ones that ship with it."""

from functools import cache
from pathlib import Path

from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.networks.weights import NetworkDesign, Shapes, Weights, layout_hash
from chaguan.bots.wenling.expert.layout import FEATURES, KNOTS, RAMPS, Luck
from chaguan.bots.wenling.expert.network import layer_shapes
from chaguan.bots.wenling.expert.noise import ERROR_TERMS
from chaguan.bots.wenling.expert.rival_features import RIVAL_FEATURES
from chaguan.bots.wenling.expert.rival_network import PREDICTION, rival_shapes

SHIPPED = Path(__file__).with_name("weights.safetensors")


def widths_of(weights: Weights) -> tuple[int, int]:
    """Those of the value network and the rival network."""
    return len(weights["suit_second"]), len(weights["reader_second"])


def _shapes(weights: Weights) -> Shapes:
    width, rival_width = widths_of(weights)
    return layer_shapes(width) | rival_shapes(rival_width) | {"error": (ERROR_TERMS,)}


DESIGN = NetworkDesign(
    "wenling",
    layout=layout_hash(
        FEATURES.descr, KNOTS, [*Luck.__members__], RIVAL_FEATURES.descr, PREDICTION.descr
    ),
    unlabelled_layout="6b327fe57fc6326b",
    shapes=_shapes,
)


def load_network(file: Path) -> NumpyBackend:
    return NumpyBackend({**RAMPS, **DESIGN.load(file)})


@cache
def shipped_network() -> NumpyBackend:
    return load_network(SHIPPED)
