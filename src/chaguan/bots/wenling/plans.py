"""A decision as plans: each legal action, and after a chow or pung each discard that may follow.

Every plan but a win leaves a hand that waits for its next tile, so bots need judge only such hands.
"""

import numpy as np

from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.actions import CHOW, KONG, WIN
from chaguan.wenling.engine.claims import begin_kong, chow_or_pung, grow_pung, lay_meld
from chaguan.wenling.engine.observation import count_unseen
from chaguan.wenling.engine.state import STATE
from chaguan.wenling.tiles import ALL_KINDS, KINDS, NO_TILE

MOST_PLANS = 64  # three chows and a pung with 14 discards each, a kong, a win and a pass

SCRATCH = np.dtype(
    [
        ("unseen", np.int8, ALL_KINDS),  # the same after every plan
        ("plans", np.int64),  # how many
        ("actions", np.int64, MOST_PLANS),
        ("discards", np.int64, MOST_PLANS),  # NO_TILE for a plan that gives up no tile
        ("after", STATE),  # where the plan last applied leads
        ("trial_hand", np.int8, KINDS),
    ],
    align=True,
)
"""A bot's working memory, since kernels allocate nothing."""


@kernel
def list_plans(state: Struct, seat: int, scratch: Struct) -> None:
    count_unseen(state, seat, scratch["unseen"])
    scratch["plans"] = 0
    for place in range(state["legal_count"][seat]):
        action = wide(state["legal"][seat, place])
        if CHOW <= action < KONG:
            scratch["after"] = state
            after = scratch["after"]
            chow_or_pung(after, seat, action)
            for choice in range(after["legal_count"][seat]):
                _add_plan(scratch, action, wide(after["legal"][seat, choice]))
        else:
            _add_plan(scratch, action, action if action < CHOW else NO_TILE)


@kernel
def apply_plan(state: Struct, seat: int, scratch: Struct, plan: int) -> None:
    """Carry out a plan on the scratch copy of the seat's tiles. Nothing is drawn."""
    action, discard = scratch["actions"][plan], scratch["discards"][plan]
    scratch["after"] = state
    after = scratch["after"]
    if CHOW <= action < KONG:
        lay_meld(after, seat, action)
    elif KONG <= action < WIN and begin_kong(after, seat, action):
        grow_pung(after, seat, action - KONG)
    if discard != NO_TILE:
        after["table"]["hands"][seat, discard] -= 1


@kernel
def _add_plan(scratch: Struct, action: int, discard: int) -> None:
    scratch["actions"][scratch["plans"]] = action
    scratch["discards"][scratch["plans"]] = discard
    scratch["plans"] += 1
