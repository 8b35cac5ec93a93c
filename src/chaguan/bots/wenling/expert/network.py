"""The value network, which prices a row of features.

It reads each suit with the same two layers and adds the results, so the suits' order cannot
matter; two more layers weigh that sum with the rest, and say what each kind of `Luck` would be
worth. The price is linear in the luck. So training can put in what really happened, which explains
most of a result's noise, and play can put in its chances.

The arithmetic is written once, in the words that NumPy and PyTorch share, so play needs only the
first and training runs this very code.
"""

from collections.abc import Mapping
from typing import Any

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
    }


def evaluate(arrays: Mapping[str, Any], rows: Any) -> Any:
    """Each row's value, in units of `POINTS`. ``arrays`` holds the weights and the ramps."""
    suits, whole = _inputs(arrays, "suit", rows), _inputs(arrays, "whole", rows)
    by_suit = (len(rows), SUITS, len(arrays["suit_second"]))

    context = whole @ arrays["suit_context"] + arrays["suit_first_bias"]
    first = (suits @ arrays["suit_first"]).reshape(by_suit) + context[:, None]
    first = first.clip(0).reshape(len(suits), by_suit[-1])
    second = (first @ arrays["suit_second"] + arrays["suit_second_bias"]).clip(0)
    pooled = second.reshape(by_suit).sum(1)
    joint = pooled @ arrays["joint_suits"] + whole @ arrays["joint_whole"] + arrays["joint_bias"]
    joint = joint.clip(0)

    # An expected score is a sum of chances times stakes, so the last layer multiplies.
    chances = (joint @ arrays["chances"] + arrays["chances_bias"]).clip(0)
    stakes = joint @ arrays["stakes"] + arrays["stakes_bias"]
    worths = (chances * stakes) @ arrays["output"] + whole @ arrays["direct"]
    return (worths * rows[:, -LUCKS:]).sum(1)


def _inputs(arrays: Mapping[str, Any], part: str, rows: Any) -> Any:
    lows = arrays[f"{part}_lows"]
    features = rows[:, arrays[f"{part}_columns"]].reshape(-1, len(lows))
    features -= lows
    features *= arrays[f"{part}_slopes"]
    return features.clip(0, 1)
