"""Sharing the result of each hand out over the moves that led to it."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.network import Floats
from chaguan.core.jit import job

LAMBDA = 0.8  # how far a move is judged by the result rather than by the critic


@job
def returns(results: Floats, moves: NDArray[np.void], values: Floats) -> Floats:
    """What each move led to, from each table's result and the critic's value before each move.

    All are for the landlord, so one chain of estimates runs through the four seats.
    """
    later, found = results.copy(), np.empty(len(moves), np.float32)
    for row in range(len(moves) - 1, -1, -1):
        table = moves[row]["table"]
        found[row] = later[table]
        # What followed a random move says nothing of how the network would have gone on.
        trace = 0.0 if moves[row]["explored"] else LAMBDA
        later[table] = trace * later[table] + (1 - trace) * values[row]
    return found
