"""The expert as a bot: it prices every legal action in points."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.base import Adviser, Appraisal
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.prices import within
from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.layout import MIRRORS, WIDTH, Rows
from chaguan.bots.wenling.expert.network import POINTS, evaluate
from chaguan.bots.wenling.expert.rival_features import (
    RIVAL_WIDTH,
    RIVALS,
    RivalRows,
    describe_rivals,
)
from chaguan.bots.wenling.expert.rival_network import predict
from chaguan.bots.wenling.expert.rival_odds import ODDS, Predictions, sum_odds
from chaguan.bots.wenling.expert.weights import shipped_network
from chaguan.bots.wenling.plans import MOST_PLANS, SCRATCH, list_plans
from chaguan.core.game import SEATS, Memory, checked_seat
from chaguan.core.jit import job, kernel
from chaguan.wenling.engine.actions import ACTIONS, WIN
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.state import STATE, state_in
from chaguan.wenling.game import Wenling
from chaguan.wenling.scoring.payments import count_seat, score_range
from chaguan.wenling.view import WenlingView

_FEWEST_MIRRORS = 2
_ROOM = 0.2  # of the most; so near it the network overshoots
# The error that all mirror images share: so many points, and this share of the gap to the best.
_COMMON_ERROR, _GAP_ERROR = 6.0, 0.2


class Expert(Adviser[WenlingView]):
    """It evaluates each position in all its mirror images, or with less effort in fewer."""

    engine = Wenling

    def __init__(
        self, seed: int = 0, effort: float = 1.0, network: NumpyBackend | None = None
    ) -> None:
        """It plays from the shipped weights, unless it is given another network."""
        super().__init__(seed, effort)
        self._network = network or shipped_network()

    def _price(self, view: WenlingView) -> list[Appraisal]:
        memory, seat = memory_of(view), checked_seat(view.seat)
        scratch = np.zeros(1, SCRATCH)
        rival_rows = np.empty((RIVALS, RIVAL_WIDTH), np.float32)
        rows = np.empty((MOST_PLANS, WIDTH), np.float32)
        _list_plans_and_rivals(memory, seat, scratch.view(np.uint8), rival_rows)
        predictions = (1 + np.tanh(np.hstack(predict(self._network, rival_rows)) / 2)) / 2
        winnings = _describe(memory, seat, scratch.view(np.uint8), predictions, rows)
        actions = scratch["actions"][0, : scratch["plans"][0]]
        estimates = _within_rules(self._estimates(rows[: len(actions)]), memory, seat)
        estimates[:, actions == WIN] = winnings

        expected = estimates.mean(axis=0)
        gaps = estimates - estimates[:, [expected.argmax()]]
        noise = np.hypot(gaps.std(axis=0, ddof=1), _COMMON_ERROR + _GAP_ERROR * -gaps.mean(axis=0))
        noise[expected.argmax()] = 0
        # A chow or pung has several plans, and is worth its best.
        best_plans = {actions[plan]: plan for plan in expected.argsort()}
        return [
            Appraisal(ACTIONS[action], float(expected[plan]), float(noise[plan]))
            for action, plan in sorted(best_plans.items())
        ]

    def _estimates(self, rows: Rows) -> NDArray[np.float32]:
        """The price of each row in each of its mirror images."""
        mirrors = MIRRORS[: max(round(len(MIRRORS) * self.effort), _FEWEST_MIRRORS)]
        images = rows[:, mirrors].reshape(-1, WIDTH)
        return np.asarray(POINTS * evaluate(self._network, images)).reshape(len(rows), -1).T


def _within_rules(estimates: NDArray[np.float32], memory: Memory, seat: int) -> NDArray[np.float64]:
    """Shift each plan's estimates together, so that their mean is a score that it could lead to."""
    state = state_in(memory)
    least, most = score_range(state["table"])
    if state["live"] == 0:  # it cannot win later, and collects from two losers at the most
        most = (SEATS - 2) * count_seat(state["table"], seat)
    means = estimates.mean(axis=0, dtype=np.float64)
    return np.asarray(estimates + (within(means, least, most, room=_ROOM * most + 1) - means))


@kernel
def _list_plans_and_rivals(
    memory: Memory, seat: int, scratch_memory: Memory, rival_rows: RivalRows
) -> None:
    state, scratch = memory.view(STATE)[0], scratch_memory.view(SCRATCH)[0]
    list_plans(state, seat, scratch)
    describe_rivals(state, seat, scratch["unseen"], rival_rows)


@job
def _describe(
    memory: Memory, seat: int, scratch_memory: Memory, predictions: Predictions, rows: Rows
) -> int:
    state, scratch, odds = memory.view(STATE)[0], scratch_memory.view(SCRATCH)[0], np.zeros(1, ODDS)
    sum_odds(state["table"], scratch["unseen"], predictions, odds[0])
    return describe_plans(state, seat, scratch, odds[0], rows)
