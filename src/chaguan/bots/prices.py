"""Holding an estimate to what the rules allow."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def within(estimates: ArrayLike, least: float, most: float, room: float) -> NDArray[np.float64]:
    """Those that come within `room` of the most approach it, in order, and never reach it.

    So a chance of the most never ties with having it for sure.
    """
    estimates = np.asarray(estimates, np.float64)
    excess = np.maximum(estimates - (most - room), 0)
    return np.asarray(np.maximum(estimates - excess**2 / (room + excess), least))
