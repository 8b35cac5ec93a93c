"""The rival network, which predicts a rival's hand from what that rival has shown.

The same layers run on each suit, and halfway they are given a sum over all the suits.
"""

from typing import Any

import numpy as np

from chaguan.bots.networks.backend import Backend
from chaguan.bots.wenling.expert.rival_features import GROUPS, SEAT_INPUTS, TILE_INPUTS
from chaguan.wenling.tiles import RANKS

NEAR_STEPS = 3

_OF_A_TILE = np.dtype(
    [
        ("holds", np.float32),  # any one unseen copy
        ("throws", np.float32),  # as its next discard
        ("chows", np.float32),  # these two only where the claim is a step nearer
        ("pungs", np.float32),
        ("wins", np.float32),
        ("stake", np.float32),  # the same, times the win's share of the limit
    ]
)
_OF_THE_SEAT = np.dtype(
    [
        ("within_steps", np.float32, NEAR_STEPS),  # ready, and at most one or two steps from it
        ("holds_wild", np.float32),  # any one unseen wild
        ("draws_win", np.float32),  # at its next draw
        ("draws_stake", np.float32),
    ]
)
PREDICTION = np.dtype([("tiles", _OF_A_TILE, GROUPS * RANKS), ("seat", _OF_THE_SEAT)])
"""The chances of what one rival holds and will do."""

TILE_OUTPUTS, SEAT_OUTPUTS = _OF_A_TILE.itemsize // 4, _OF_THE_SEAT.itemsize // 4
PREDICTION_WIDTH = PREDICTION.itemsize // 4


def rival_shapes(width: int) -> dict[str, tuple[int, int]]:
    """The names are those in files of weights."""
    return {
        "reader_first": (RANKS * TILE_INPUTS, width),
        "reader_first_bias": (1, width),
        "reader_seat": (SEAT_INPUTS, width),
        "reader_pooled": (width, width),
        "reader_pooled_bias": (1, width),
        "reader_context": (width, width),
        "reader_second": (width, width),
        "reader_third": (width, width),
        "reader_third_bias": (1, width),
        "reader_tiles": (width, RANKS * TILE_OUTPUTS),
        "reader_tiles_bias": (1, RANKS * TILE_OUTPUTS),
        "reader_whole": (width, SEAT_OUTPUTS),
        "reader_whole_bias": (1, SEAT_OUTPUTS),
    }


def predict(ops: Backend[Any], rival_rows: Any) -> tuple[Any, Any]:
    """For each rival, the log-odds of its `PREDICTION`: the tiles' part, and the seat's."""
    w, linear, relu = ops.weights, ops.linear, ops.relu
    count, by_group = len(rival_rows), (len(rival_rows), GROUPS, len(w["reader_second"]))
    groups = rival_rows[:, :-SEAT_INPUTS].reshape(count * GROUPS, RANKS * TILE_INPUTS)
    first = relu(linear(groups, w["reader_first"], w["reader_first_bias"]))
    pooled = linear(first.reshape(by_group).sum(1), w["reader_pooled"], w["reader_pooled_bias"])
    whole = relu(pooled + linear(rival_rows[:, -SEAT_INPUTS:], w["reader_seat"]))
    context = linear(whole, w["reader_context"])
    second = relu(linear(first, w["reader_second"]).reshape(by_group) + context[:, None])
    second = second.reshape(first.shape)
    third = second + relu(linear(second, w["reader_third"], w["reader_third_bias"]))
    tiles = linear(third, w["reader_tiles"], w["reader_tiles_bias"], precise=True)
    seat = linear(whole, w["reader_whole"], w["reader_whole_bias"], precise=True)
    return tiles.reshape(count, PREDICTION_WIDTH - SEAT_OUTPUTS), seat
