"""The house rules as both networks see them.

Doubling the limit and every total only doubles the result. So totals are told as if the limit were
`USUAL_LIMIT`, and what is learned at one limit serves at all.
"""

import math

import numpy as np
from numpy.typing import NDArray

from chaguan.core.jit import Struct, kernel
from chaguan.wenling.engine.turns import giver_is_liable
from chaguan.wenling.engine.wall import LATE
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.scoring.tally import is_limit_hand, tai_of
from chaguan.wenling.scoring.winner import CHOWS_ON_OPEN_WAIT, CHOWS_SELF_DRAWN

USUAL_LIMIT = 500
RULE_INPUTS = 12


@kernel
def to_usual(table: Struct) -> float:
    """The factor from this table's points to those of a table with the usual limit."""
    return float(USUAL_LIMIT / table["rules"]["limit"])


@kernel
def usual_tai(table: Struct) -> float:
    """The tally's tai, plus those that make up for the limit."""
    return float(table["tally"]["tai"] + math.log2(to_usual(table)))


@kernel
def describe_rules(state: Struct, out: NDArray[np.float32]) -> None:
    """Each is from 0 to 1, and 0 by the published rules."""
    table = state["table"]
    rules, doublings = table["rules"], math.log2(to_usual(table))
    out[0], out[1] = rules["honour_kong_tuitu"], rules["pair_hu"]
    out[2], out[3] = tai_of(table, Item.ALL_PUNGS) / 3, tai_of(table, Item.ALL_PUNGS) >= 2
    out[4] = tai_of(table, Item.ALL_CHOWS)
    out[5] = rules["all_chows"] == CHOWS_SELF_DRAWN
    out[6] = rules["all_chows"] == CHOWS_ON_OPEN_WAIT
    out[7] = not is_limit_hand(table, Item.FULL_FLUSH)
    out[8], out[9] = max(doublings / 2, 0), max(-doublings, 0)
    out[10] = not rules["pay_for_all"]
    out[11] = state["live"] < LATE and not giver_is_liable(state)
