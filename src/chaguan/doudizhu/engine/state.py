"""The record that holds a whole hand for the kernels."""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.scoring.factors import Factor, kernel_times

BIDDING, CHOOSING_TANDA, CHOOSING_BAODAO, PLAYING, OVER = range(5)
NOBODY = -1
SILENT = -1  # the bid of a seat that has not spoken
UNLIMITED = 99  # more bombs than any hand holds
MOST_MOVES = 420  # 105 plays, each with three passes

STATE = np.dtype(
    [
        # What is secret. Cards are packed, as in `chaguan.doudizhu.cards`.
        ("hands", np.int64, SEATS),
        ("kitty", np.int64),
        ("sets", np.int64),  # how many 报到 sets the landlord had
        ("phase", np.int64),
        # What all can see.
        ("turn", np.int64),
        ("marked_seat", np.int64),
        ("marked_rank", np.int64),
        ("bids", np.int64, SEATS),  # 0 is a pass
        ("bid", np.int64),  # the highest
        ("landlord", np.int64),
        ("touliao", np.int64),
        ("tanda", np.int64),
        ("baodao", np.int64),  # the action by which the sets were shown, or 0
        ("shown", np.int64),  # the cards of those sets that are still held
        ("sizes", np.int64, SEATS),
        ("played", np.int64, SEATS),
        ("bombs_left", np.int64, SEATS),
        ("big_bombs", np.int64),
        ("to_beat", np.int64),
        ("leader", np.int64),  # who played it
        ("move_count", np.int64),
        ("moves", np.int16, MOST_MOVES),  # plays and passes in turn, the landlord's first
        ("winner", np.int64),
        ("scores", np.int64, SEATS),
        ("rules", DoudizhuRules.dtype()),
        ("times", np.int64, len(Factor)),  # what each factor multiplies by under them
    ]
)


def new_states(count: int, rules: DoudizhuRules) -> NDArray[np.void]:
    """Records that are under these rules, and wait to be dealt."""
    states = np.zeros(count, STATE)
    set_rules(states, rules)
    return states


def set_rules(state: Struct, rules: DoudizhuRules) -> None:
    state["rules"], state["times"] = rules.codes(), kernel_times(rules)
