"""The expert's four networks, which share one file of weights.

- The policy rates plays. A tower of residual blocks encodes the situation, and a small head then
  rates each option, so a decision costs one pass through the tower however many options it has.
- The caller rates bids, 摊打 and 报到.
- The critic sees all four hands, and says how the hand will end.
- The dealer says where the unseen cards lie, and which seats play as `normal` does.
"""

import itertools

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.layout import (
    CLUES,
    DEAL,
    HAND,
    ONE,
    OPTION,
    OTHERS,
    SITUATION,
    TRAIT_COUNT,
)
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS
from chaguan.bots.networks.backend import Array, Backend
from chaguan.core.game import SEATS
from chaguan.doudizhu.cards import RANK_COUNT
from chaguan.doudizhu.plays import ACTION_COUNT, PASS

Floats = NDArray[np.float32]
Reals = NDArray[np.float64]
Layers = dict[str, tuple[int, int]]  # each has so many inputs and outputs

_TRUST_IN_NORMAL = 0.25  # the network learns only where to differ from the heuristic

# The policy's outputs for an option. Results run from -1 (this seat's side loses) to 1.
PREFERENCE = 0  # a logit
GAIN = 1  # how much the option adds to the situation's value
# Its outputs for a situation.
VALUE = 0
HOLDERS = slice(1, 1 + OTHERS * RANK_COUNT)  # who holds each rank; learning it helps the tower
# The caller's are the points that each call leads to, from a pass on, over `Choices.stakes`.
CALLS = ACTION_COUNT - PASS
AMONG_EXPERTS, AMONG_NORMAL = slice(CALLS), slice(CALLS, 2 * CALLS)
NORMAL_CALLED = 2 * CALLS  # the log of how much likelier it is to have made the calls so far
# The critic's outputs for a deal.
LANDLORD_WINS = 0  # a logit
BIG_BOMBS = slice(
    1, 1 + 2 * DOUBLINGS
)  # logits of how many are to come, if it loses and if it wins
# The dealer has two models of a seat: as any other player, and as `normal`.
MODELS, AS_NORMAL = 2, 1
COUNTS = 9  # that a hand might hold of a rank

_TABLE = SEATS * HAND.itemsize  # where a deal's row goes on from the hands


def tower_layers(name: str, width: int, blocks: int) -> Layers:
    return {f"{name}.{n}.{half}": (width, width) for n in range(blocks) for half in ("in", "out")}


def policy_layers(width: int, blocks: int) -> Layers:
    """The names are those in files of weights."""
    return {
        "situation": (SITUATION.itemsize, width),
        **tower_layers("tower", width, blocks),
        "outlook.out": (width, HOLDERS.stop),
        "context": (width, width // 2),
        "option": (OPTION.itemsize, width // 2),
        "head": (width // 2, width // 4),
        "verdict.out": (width // 4, 2),
    }


def caller_layers(width: int) -> Layers:
    return {
        "caller.situation": (SITUATION.itemsize, width),
        **tower_layers("caller", width, 1),
        "caller.out": (width, NORMAL_CALLED + 1),
    }


def critic_layers(width: int, blocks: int) -> Layers:
    return {
        "critic.hand": (HAND.itemsize, width // 2),
        "critic.hands": (SEATS * (width // 2), width),
        "critic.table": (DEAL.itemsize - _TABLE, width),
        **tower_layers("critic", width, blocks),
        "critic.out": (width, BIG_BOMBS.stop),
    }


def dealer_layers(width: int) -> Layers:
    return {
        "dealer.clues": (CLUES.itemsize, width),
        "dealer.hidden": (width, width),
        "dealer.out": (width, MODELS * (COUNTS + TRAIT_COUNT)),
        "dealer.rough.out": (width, COUNTS),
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


def policy(
    ops: Backend[Array], situations: Array, options: Array, owners: Array
) -> tuple[Array, Array]:
    """A row for each situation, and one for each option. An option's owner is its situation."""
    summary = tower(ops, "tower", input_layer(ops, "situation", situations))
    context = ops.take(dense(ops, "context", summary), owners)
    option = ops.relu(context + input_layer(ops, "option", options))
    by_option = output_layer(ops, "verdict.out", ops.relu(dense(ops, "head", option)))
    by_option[:, PREFERENCE] += options[:, 0] * _TRUST_IN_NORMAL
    return output_layer(ops, "outlook.out", summary), by_option


def caller(ops: Backend[Array], situations: Array) -> Array:
    summary = tower(ops, "caller", input_layer(ops, "caller.situation", situations))
    return output_layer(ops, "caller.out", summary)


def critic(ops: Backend[Array], deals: Array) -> Array:
    """A row for each deal. One layer reads all four hands, so what it learns of one serves all."""
    hands = ops.relu(input_layer(ops, "critic.hand", deals[:, :_TABLE].reshape(-1, HAND.itemsize)))
    x = dense(ops, "critic.hands", hands.reshape(len(deals), -1))
    x = x + input_layer(ops, "critic.table", deals[:, _TABLE:])
    outputs: Array = output_layer(ops, "critic.out", tower(ops, "critic", x))
    return outputs


def dealer(ops: Backend[Array], clues: Array) -> tuple[Array, Array, Array]:
    """Terms that add up to a hand's log odds against a shuffle, for each position and other seat.

    The first are rough, and go by rank and count. The others go together: by rank, model and count,
    and by model and trait.
    """
    x = ops.relu(input_layer(ops, "dealer.clues", clues.reshape(-1, CLUES.itemsize)))
    x, shape = ops.relu(dense(ops, "dealer.hidden", x)), (len(clues), OTHERS, RANK_COUNT)
    rough = output_layer(ops, "dealer.rough.out", x).reshape(*shape, COUNTS)
    fine = output_layer(ops, "dealer.out", x).reshape(*shape, MODELS, -1)
    return rough, fine[..., :COUNTS], fine[..., COUNTS:].mean(2)
