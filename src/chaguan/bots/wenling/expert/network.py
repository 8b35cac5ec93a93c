"""The value network, which prices a row of features.

It passes each suit through the same two layers and adds the results, so the suits' order cannot
matter; two more layers weigh that sum with the rest, and say what each kind of `Luck` would be
worth. The price is linear in the luck. So training can put in what really happened, which explains
most of a result's noise, and play can put in its chances.
"""

from typing import Any

from chaguan.bots.networks.backend import Backend
from chaguan.bots.wenling.expert.layout import RAMPS, Luck
from chaguan.bots.wenling.routes import SUITS

POINTS = 200  # to one unit of the output
LUCKS = len(Luck)


def layer_shapes(width: int) -> dict[str, tuple[int, int]]:
    """The inputs and outputs of each array of weights, for so many units in a suit's layers."""
    suit, whole, joint = len(RAMPS["suit_lows"]), len(RAMPS["whole_lows"]), 2 * width
    return {
        "suit_first": (suit, width),
        "suit_context": (whole, width),
        "suit_first_bias": (1, width),
        "suit_second": (width, width),
        "suit_second_bias": (1, width),
        "joint_suits": (width, joint),
        "joint_whole": (whole, joint),
        "joint_bias": (1, joint),
        "chances": (joint, width),
        "chances_bias": (1, width),
        "stakes": (joint, width),
        "stakes_bias": (1, width),
        "output": (width, LUCKS),
        "direct": (whole, LUCKS),
        "skew_joint": (joint, 1),
        "skew_whole": (whole, 1),
    }


def evaluate(ops: Backend[Any], rows: Any) -> Any:
    """Each row's value, in units of `POINTS`. The backend holds the weights and `RAMPS`."""
    worths, joint, whole = read_rows(ops, rows)
    return (worths * rows[:, -LUCKS:]).sum(1) + skew(ops, joint, whole)


def skew(ops: Backend[Any], joint: Any, whole: Any) -> Any:
    """What rare large results add. The worths are learnt by a loss that heeds those little."""
    w = ops.weights
    return (ops.linear(joint, w["skew_joint"]) + ops.linear(whole, w["skew_whole"]))[:, 0]


def read_rows(ops: Backend[Any], rows: Any) -> tuple[Any, Any, Any]:
    """For each row, what each kind of luck is worth, and the two layers that `skew` reads."""
    w, linear, relu = ops.weights, ops.linear, ops.relu
    suits, whole = _inputs(ops, "suit", rows), _inputs(ops, "whole", rows)
    by_suit = (len(rows), SUITS, len(w["suit_second"]))

    context = linear(whole, w["suit_context"], w["suit_first_bias"])
    first = linear(suits, w["suit_first"]).reshape(by_suit) + context[:, None]
    first = relu(first).reshape(len(suits), by_suit[-1])
    pooled = relu(linear(first, w["suit_second"], w["suit_second_bias"])).reshape(by_suit).sum(1)
    joint = relu(
        linear(pooled, w["joint_suits"]) + linear(whole, w["joint_whole"], w["joint_bias"])
    )

    # An expected score is a sum of chances times stakes, so the last layer multiplies.
    chances = relu(linear(joint, w["chances"], w["chances_bias"]))
    stakes = linear(joint, w["stakes"], w["stakes_bias"])
    worths = linear(chances * stakes, w["output"]) + linear(whole, w["direct"])
    return worths, joint, whole


def _inputs(ops: Backend[Any], part: str, rows: Any) -> Any:
    lows = ops.weights[f"{part}_lows"]
    features = rows[:, ops.weights[f"{part}_columns"]].reshape(-1, len(lows))
    features -= lows
    features *= ops.weights[f"{part}_slopes"]
    return features.clip(0, 1)
