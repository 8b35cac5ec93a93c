"""Trials: at each choice of the learner, several plans are tried side by side.

Each runs to the learner's next choice with the same hidden tiles and the same draws. The trials'
results then differ by little but the plans themselves, and those differences are what the network
must learn. Each seat's next draw is reserved, so that it is the same however claims fall.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.layout import WIDTH
from chaguan.bots.wenling.expert.network import LUCKS
from chaguan.bots.wenling.expert.rival_features import RIVAL_WIDTH, RIVALS
from chaguan.bots.wenling.expert.rival_network import PREDICTION_WIDTH
from chaguan.bots.wenling.expert.rival_odds import ODDS
from chaguan.bots.wenling.plans import MOST_PLANS, SCRATCH
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.driver import apply
from chaguan.wenling.engine.state import STATE, WALL_SIZE

LEARNER = 0  # its seat; the dealer is random
TRIALS = 4

_RESERVE_DEPTH = 14  # tiles from the back, which is within the dead wall

TRIAL = np.dtype(
    [
        ("state", STATE),
        ("scratch", SCRATCH),
        ("styles", np.int64, SEATS),  # by which each rival plays
        ("odds", ODDS),
        ("merits", np.float64, MOST_PLANS),
        ("running", np.bool_),
        ("plan", np.int64),  # the one that it tries, by its number at the choice
        ("planned_discard", np.int64),  # to follow a chow or pung
        ("drew", np.int8, SEATS),  # who has had the tile reserved for it
        ("reserve", np.int64),  # the place in the wall where the four seats' next draws are kept
        ("winnings", np.int64),  # if the learner can win now
    ],
    align=True,
)

SAMPLE = np.dtype(
    [
        ("rival_rows", np.float32, (RIVALS, RIVAL_WIDTH)),
        ("rival_targets", np.float32, (RIVALS, PREDICTION_WIDTH)),
        ("features", np.float32, (TRIALS, WIDTH)),
        ("luck", np.float32, (TRIALS, LUCKS)),  # as it really fell
        ("targets", np.float32, TRIALS),  # the price at the next choice, or the score; NaN if none
    ],
    align=True,
)


@kernel
def begin(trial: Struct, planned_discard: int) -> None:
    trial["running"] = True
    trial["planned_discard"] = planned_discard
    trial["reserve"] = new_reserve(trial["state"])
    for seat in range(SEATS):
        trial["drew"][seat] = 0


@kernel
def is_choosing(trial: Struct) -> bool:
    return bool(trial["running"] and trial["state"]["waiting"] != 0)


@kernel
def count_plans(trials: NDArray[Any]) -> int:
    plans = 0
    for trial in trials:
        plans += trial["scratch"]["plans"] if is_choosing(trial) else 0
    return plans


@kernel
def play(trial: Struct, seat: int, action: int) -> None:
    """Take an action, giving whoever draws the tile reserved for it, however claims have fallen.

    Exchanging two tiles that nobody has seen leaves the wall as random as it was.
    """
    state = trial["state"]
    wall, front = state["wall"], front_place(state)
    drawer = (state["actor"] + 1) % SEATS
    reserved = reserved_place(state, trial["reserve"], drawer)
    taken = state["from_front"] + state["from_back"]
    wall[front], wall[reserved] = wall[reserved], wall[front]
    apply(state, seat, action)
    trial["drew"][drawer] |= front_place(state) != front
    if state["from_front"] + state["from_back"] == taken:
        wall[front], wall[reserved] = wall[reserved], wall[front]


@kernel
def new_reserve(state: Struct) -> int:
    """A place in the wall at which to keep the four seats' next draws."""
    return wide(state["wall_break"] - state["from_back"] - _RESERVE_DEPTH)


@kernel
def reserved_place(state: Struct, reserve: int, seat: int) -> int:
    place = (reserve + seat) % WALL_SIZE
    if (state["wall_break"] - place) % WALL_SIZE <= state["from_back"] + 1:
        return front_place(state)  # replacements have reached the reserve
    return place


@kernel
def front_place(state: Struct) -> int:
    return wide((state["wall_break"] + state["from_front"]) % WALL_SIZE)
