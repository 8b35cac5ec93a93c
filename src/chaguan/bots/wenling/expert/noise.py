"""How far off the gap between two plans may be. Training measures it, and weighs these terms."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.layout import FEATURES, Rows

ERROR_TERMS = 5

_SMALL_GAP, _USUAL_GAP, _USUAL_TOTAL = 4, 16, 100  # points


def error_terms(rows: Rows, prices: NDArray[np.floating]) -> NDArray[np.float64]:
    """For each plan's gap to the first of them."""
    plans = rows.view(FEATURES)[:, 0]
    terms = np.ones((len(rows), ERROR_TERMS))
    terms[:, 1] = np.log((abs(prices - prices[0]) + _SMALL_GAP) / _USUAL_GAP)
    terms[:, 2] = plans["turns_to_draw"] != plans["turns_to_draw"][0]  # as a claim and a pass
    terms[:, 3] = np.minimum(plans["steps"], plans["steps"][0]) == 0  # a win counts as ready
    terms[:, 4] = np.log(
        np.maximum(plans["plain_total"], plans["plain_total"][0]).clip(1) / _USUAL_TOTAL
    )
    return terms


def noise_of(
    rows: Rows, prices: NDArray[np.floating], weights: NDArray[np.float32]
) -> NDArray[np.float64]:
    """The standard error of each plan's gap to the first, which has none."""
    noise = np.exp(error_terms(rows, prices) @ weights / 2)
    noise[0] = 0
    return np.asarray(noise)
