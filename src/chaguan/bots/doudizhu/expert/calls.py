"""Holding the estimate for a bid, 摊打 or 报到 to what the rules allow."""

import numpy as np

from chaguan.bots.doudizhu.expert.network import Reals
from chaguan.bots.prices import within
from chaguan.core.game import SEATS, Memory
from chaguan.doudizhu.engine.driver import LISTED, fields_of, stakes, step
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.engine.state import BIDDING, OVER, PLAYING
from chaguan.doudizhu.plays import BAODAO_COLLECT, BAODAO_PLAY
from chaguan.doudizhu.scoring.factors import MOST_BIG_BOMBS, MOST_SETS
from chaguan.doudizhu.view import DoudizhuView

_FARMERS = SEATS - 1
_ROOM = 0.05  # in landlord's wins at the present stake


def bound_calls(
    view: DoudizhuView, memory: Memory, actions: Actions, estimates: Reals, errors: Reals
) -> tuple[Reals, Reals]:
    """Each call's points, and the error of their difference from the best's."""
    room = _ROOM * _FARMERS * view.unit
    least, most = np.array([_range_after(memory, call) for call in actions.tolist()], float).T
    points = np.array([within(*each, room) for each in zip(estimates, least, most, strict=True)])
    # A call that cannot make more than the best is sure of is worse, whatever the error.
    beaten = most <= least[points.argmax()]
    return points, np.where(beaten, np.minimum(errors, (points.max() - points) / 3), errors)


def _range_after(before: Memory, call: int, kitty_unseen: bool = False) -> tuple[int, int]:
    """The points that the caller can then be sure of, and a bound on those that it can make."""
    memory = before.copy()
    state = fields_of(memory)
    seat, kitty_unseen = int(state["turn"]), kitty_unseen or state["phase"] == BIDDING
    _, count = step(memory, call)
    if state["phase"] == OVER and not (kitty_unseen and state["baodao"]):
        return int(state["scores"][seat]), int(state["scores"][seat])
    if state["phase"] == BIDDING:
        state["bid"] = 3
    win, loss = _greatest_units(memory, kitty_unseen)
    if state["phase"] == BIDDING:
        return -_FARMERS * win, _FARMERS * win
    if state["landlord"] != seat:
        return -win, loss
    if state["phase"] == OVER:
        return int(state["scores"][seat]), _FARMERS * win
    if state["phase"] == PLAYING:  # whatever sets the kitty makes, it need not show them
        return -_FARMERS * _greatest_units(memory, kitty_unseen=False)[1], _FARMERS * win
    choices = memory[LISTED:].view(np.int64)[:count].tolist()
    least, most = zip(*(_range_after(memory, each, kitty_unseen) for each in choices), strict=True)
    return max(least), max(most)


def _greatest_units(before: Memory, kitty_unseen: bool) -> tuple[int, int]:
    """Bounds on a win and on a loss, given the bombs and any 报到 that may be still to come."""
    memory = before.copy()
    state = fields_of(memory)
    state["big_bombs"] = MOST_BIG_BOMBS
    win, loss = _units(memory)
    if kitty_unseen:
        for baodao, sets in (BAODAO_COLLECT, MOST_SETS), (BAODAO_PLAY, MOST_SETS), (BAODAO_PLAY, 1):
            state["baodao"], state["sets"] = baodao, sets
            if_won, if_lost = _units(memory)
            win, loss = max(win, if_won), loss if baodao == BAODAO_COLLECT else max(loss, if_lost)
    return win, loss


def _units(memory: Memory) -> tuple[int, int]:
    """If the landlord wins, and if it loses."""
    return int(stakes(memory, True)[1]), int(stakes(memory, False)[1])
