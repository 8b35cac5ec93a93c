"""The value network: a committee of small models that each price a row of features.

A member reads each suit with the same two layers and adds the results, so the suits' order cannot
matter; two more layers weigh that sum with the rest. The arithmetic is written once, in the words
that NumPy and PyTorch share, so play needs only the first and training runs this very code.
"""

from collections.abc import Mapping
from typing import Any

from chaguan.bots.wenling.expert.layout import RAMPS
from chaguan.bots.wenling.routes import SUITS

MEMBERS = 4
POINTS = 200  # to one unit of a member's output

_SUIT_INPUTS, _WHOLE_INPUTS = len(RAMPS["suit_lows"]), len(RAMPS["whole_lows"])
_SUIT_UNITS, _JOINT_UNITS, _LAST_UNITS = 160, 384, 192

LAYERS = {
    "suit_first": (_SUIT_INPUTS, _SUIT_UNITS),
    "suit_context": (_WHOLE_INPUTS, _SUIT_UNITS),
    "suit_second": (_SUIT_UNITS, _SUIT_UNITS),
    "joint_suits": (_SUIT_UNITS, _JOINT_UNITS),
    "joint_whole": (_WHOLE_INPUTS, _JOINT_UNITS),
    "last": (_JOINT_UNITS, _LAST_UNITS),
    "output": (_LAST_UNITS, 1),
    "direct": (_WHOLE_INPUTS, 1),
    "suit_first_bias": (1, _SUIT_UNITS),
    "suit_second_bias": (1, _SUIT_UNITS),
    "joint_bias": (1, _JOINT_UNITS),
    "last_bias": (1, _LAST_UNITS),
}
"""The shape of each member's weights."""


def evaluate(arrays: Mapping[str, Any], rows: Any) -> Any:
    """Each member's value of each row, in units of `POINTS`. ``arrays`` has weights and ramps."""
    suits, whole = _inputs(arrays, "suit", rows), _inputs(arrays, "whole", rows)
    by_suit = (MEMBERS, len(rows), SUITS, _SUIT_UNITS)

    context = whole @ arrays["suit_context"] + arrays["suit_first_bias"]
    first = (suits @ arrays["suit_first"]).reshape(by_suit) + context[:, :, None]
    first = first.clip(0).reshape(MEMBERS, -1, _SUIT_UNITS)
    second = (first @ arrays["suit_second"] + arrays["suit_second_bias"]).clip(0)
    pooled = second.reshape(by_suit).sum(2)

    joint = pooled @ arrays["joint_suits"] + whole @ arrays["joint_whole"] + arrays["joint_bias"]
    last = (joint.clip(0) @ arrays["last"] + arrays["last_bias"]).clip(0)
    return (last @ arrays["output"] + whole @ arrays["direct"])[:, :, 0]


def _inputs(arrays: Mapping[str, Any], part: str, rows: Any) -> Any:
    lows = arrays[f"{part}_lows"]
    features = rows[:, arrays[f"{part}_columns"]].reshape(-1, len(lows))
    return ((features - lows) * arrays[f"{part}_slopes"]).clip(0, 1)
