"""Sharing the result of each hand out over the decisions that led to it."""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, job, kernel
from chaguan.doudizhu.engine.state import NOBODY
from chaguan.doudizhu.scoring.payments import unit

LAMBDA = 0.85  # how far a decision is judged by the result rather than by the critic


@job
def returns(
    states: NDArray[np.void], decisions: NDArray[np.void], values: NDArray[np.float32]
) -> NDArray[np.float32]:
    """What each decision led to: in play its side's result, and before play its seat's points.

    The two sides' results are opposite, so one chain of estimates runs through all four seats.
    """
    result = np.empty(len(states))  # for the landlord, from the following decision on
    for table, state in enumerate(states):
        result[table] = 1.0 if state["winner"] == state["landlord"] else -1.0
    found = np.empty(len(decisions), np.float32)
    for row in range(len(decisions) - 1, -1, -1):
        decision = decisions[row]
        table, side = decision["table"], decision["side"]
        if side == 0:
            found[row] = _points(states[table], decision["seat"], result[table]) / decision["stake"]
        else:
            found[row] = side * result[table]
            # What followed a random move says nothing of how the network would have gone on.
            trace = 0.0 if decision["explored"] else LAMBDA
            result[table] = trace * result[table] + (1 - trace) * side * values[row]
    return found


@kernel
def _points(state: Struct, seat: int, result: float) -> float:
    if state["landlord"] == NOBODY:
        return 0.0
    wins = (1 + result) / 2
    each = wins * unit(state, True) - (1 - wins) * unit(state, False)
    return float((SEATS - 1) * each if seat == state["landlord"] else -each)
