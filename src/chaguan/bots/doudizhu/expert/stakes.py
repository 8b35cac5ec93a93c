"""What is at stake, by the real scorer and so under any house rules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.engine.state import BIDDING, PLAYING
from chaguan.doudizhu.scoring.payments import unit

DOUBLINGS = 4  # from none to three more big bombs are foreseen
_LEAST_SWING = 0.5  # under a limit, a 报到 bonus may make the most even of a loss


@kernel
def highest_unit(state: Struct) -> int:
    """The unit of a landlord's win: as it stands, or during the bidding after a bid of 3."""
    bid, touliao = state["bid"], state["touliao"]
    if state["phase"] == BIDDING:
        state["bid"], state["touliao"] = 3, state["turn"] == state["marked_seat"]
    found = unit(state, True)
    state["bid"], state["touliao"] = bid, touliao
    return found


@kernel
def list_payments(state: Struct, payments: NDArray[np.float32]) -> None:
    """What each farmer pays if the landlord loses and if it wins, by the big bombs yet to come."""
    played = state["big_bombs"]
    for more in range(DOUBLINGS):
        state["big_bombs"] = played + more
        for won in range(2):
            payments[won, more] = (2 * won - 1) * unit(state, won == 1)
    state["big_bombs"] = played


def middle_and_swing(payments: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The scale of results: at the present stake, a loss is one swing below the middle."""
    if_lost, if_won = payments[:, 0, 0], payments[:, 1, 0]
    return (if_won + if_lost) / 2, np.maximum((if_won - if_lost) / 2, _LEAST_SWING)


def outcomes_of(position: NDArray[np.void]) -> NDArray[np.float64]:
    """The points of the seat to play if it loses and if it wins, by the big bombs yet to come."""
    payments, state = np.empty((2, DOUBLINGS), np.float32), position[0]
    list_payments(state, payments)
    paid = payments.astype(np.float64)
    return (SEATS - 1) * paid if state["turn"] == state["landlord"] else -paid[::-1]


def scale_of(position: NDArray[np.void]) -> tuple[float, float]:
    """The middle and the swing of the seat to act, in points. Before play, those of a landlord."""
    if position["phase"][0] != PLAYING:
        return 0.0, (SEATS - 1) * highest_unit(position[0])
    middle, swing = middle_and_swing(outcomes_of(position)[None])
    return float(middle[0]), float(swing[0])
