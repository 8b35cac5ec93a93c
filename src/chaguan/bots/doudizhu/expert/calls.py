"""What a bid, 摊打 or 报到 is worth: the network's estimate, held to what the rules allow."""

import numpy as np

from chaguan.bots.doudizhu.expert.prior import Reals
from chaguan.bots.prices import within
from chaguan.core.game import SEATS, Memory
from chaguan.doudizhu.engine.driver import LISTED, fields_of, stakes, step
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.engine.state import BIDDING, OVER, PLAYING
from chaguan.doudizhu.view import DoudizhuView

_FARMERS = SEATS - 1
_NOISE = 0.2  # in landlord's wins at the present stake
_ROOM = 0.05  # the same
_MOST_SETS, _MOST_BIG_BOMBS = 5, 14


def price_calls(
    view: DoudizhuView, memory: Memory, actions: Actions, worths: Reals
) -> tuple[Reals, Reals]:
    """Each call's points, and the error of its difference from the best."""
    stake = _FARMERS * view.unit
    least, most = np.array([_range_after(memory, call) for call in actions.tolist()], float).T
    points = np.array(
        [within(*call, _ROOM * stake) for call in zip(worths * stake, least, most, strict=True)]
    )
    # A call that cannot make more than the best is sure of is worse, whatever the error.
    beaten = most <= least[points.argmax()]
    return points, np.where(beaten, (points.max() - points) / 3, _NOISE * stake)


def _range_after(before: Memory, call: int) -> tuple[int, int]:
    """The points that the caller can then be sure of, and a bound on those that it can make."""
    memory = before.copy()
    state = fields_of(memory)
    seat, bidding = int(state["turn"]), state["phase"] == BIDDING
    _, count = step(memory, call)
    unknown = _MOST_SETS if bidding else 1  # what 报到 may yet make of an unseen kitty
    bombs = 2**_MOST_BIG_BOMBS if state["big_bombs_double"] else 1
    if state["phase"] == OVER:
        return int(state["scores"][seat]), int(state["scores"][seat])
    if state["phase"] == BIDDING:
        state["bid"] = 3
    win, loss = (int(stakes(memory, won)[1]) for won in (True, False))
    if state["phase"] == BIDDING:
        return -_FARMERS * win * unknown * bombs, _FARMERS * win * unknown * bombs
    if state["landlord"] != seat:
        return -win * unknown * bombs, 2 * loss * bombs
    if state["phase"] == PLAYING:
        return -_FARMERS * loss * bombs, _FARMERS * win * unknown * bombs
    choices = memory[LISTED:].view(np.int64)[:count].tolist()
    least, most = zip(*(_range_after(memory, choice) for choice in choices), strict=True)
    return max(least), max(most) * unknown
