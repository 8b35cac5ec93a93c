"""What a bid, 摊打 or 报到 is worth: the network's estimate, held to what the rules allow."""

from dataclasses import replace

import numpy as np

from chaguan.bots.doudizhu.expert.prior import Reals
from chaguan.bots.prices import within
from chaguan.core.game import SEATS, Memory
from chaguan.doudizhu.engine.driver import LISTED, fields_of, stakes, step
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.engine.state import BIDDING, OVER, PLAYING, set_rules
from chaguan.doudizhu.plays import BAODAO_COLLECT, BAODAO_PLAY
from chaguan.doudizhu.scoring.factors import MOST_BIG_BOMBS, MOST_SETS
from chaguan.doudizhu.view import DoudizhuView

_FARMERS = SEATS - 1
_NOISE = 0.2  # in landlord's wins at the present stake
_ROOM = 0.05  # the same


def price_calls(
    view: DoudizhuView, memory: Memory, actions: Actions, worths: Reals
) -> tuple[Reals, Reals]:
    """Each call's points, and the error of its difference from the best."""
    trained = memory.copy()  # under the rules that the network takes for granted
    set_rules(
        fields_of(trained), replace(view.rules, touliao_factor="4/3", baodao_bonus=False, limit=0)
    )
    estimates = worths * (_FARMERS * int(stakes(trained, True)[1]))
    stake, calls = _FARMERS * view.unit, actions.tolist()
    least, most = np.array([_range_after(memory, call) for call in calls], float).T
    points = np.array(
        [
            within(_restaked(estimate, call, trained, memory), low, high, _ROOM * stake)
            for estimate, call, low, high in zip(estimates, calls, least, most, strict=True)
        ]
    )
    # A call that cannot make more than the best is sure of is worse, whatever the error.
    beaten = most <= least[points.argmax()]
    return points, np.where(beaten, (points.max() - points) / 3, _NOISE * stake)


def _restaked(estimate: float, call: int, trained: Memory, actual: Memory) -> float:
    """The same chance of winning, at this table's stakes. Only a landlord's depend on the call."""
    before, after = _after(trained, call), _after(actual, call)
    if fields_of(after)["landlord"] != fields_of(actual)["turn"]:
        return estimate
    (old_win, old_loss), (win, loss) = _units(before), _units(after)
    scale = (win + loss) / (old_win + old_loss)
    return estimate * scale + _FARMERS * (old_loss * scale - loss)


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


def _after(before: Memory, call: int) -> Memory:
    memory = before.copy()
    step(memory, call)
    return memory


def _units(memory: Memory) -> tuple[int, int]:
    """If the landlord wins, and if it loses."""
    return int(stakes(memory, True)[1]), int(stakes(memory, False)[1])
