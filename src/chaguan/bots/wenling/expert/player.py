"""The expert as a bot: it prices every legal action in points."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.base import Adviser, Appraisal
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.prices import within
from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.house_rules import to_usual
from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.network import POINTS, evaluate
from chaguan.bots.wenling.expert.noise import noise_of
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

_ROOM = 0.2  # of the most; so near it the network overshoots


class Expert(Adviser[WenlingView]):
    """It samples nothing, so neither the seed nor the effort changes a price."""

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
        rows, scale = rows[: len(actions)], to_usual(state_in(memory)["table"])
        prices = _within_rules(POINTS * evaluate(self._network, rows) / scale, memory, seat)
        prices[actions == WIN] = winnings

        # A chow or pung has several plans, and is worth its best.
        best_plans = {actions[plan]: plan for plan in prices.argsort()}
        plans = sorted(best_plans.values(), key=lambda plan: (-prices[plan], plan))
        noise = noise_of(rows[plans], prices[plans] * scale, self._network.weights["error"]) / scale
        return [
            Appraisal(ACTIONS[actions[plan]], float(prices[plan]), float(error))
            for plan, error in zip(plans, noise, strict=True)
        ]


def _within_rules(estimates: NDArray[np.float32], memory: Memory, seat: int) -> NDArray[np.float64]:
    """Each estimate as a score that its plan could lead to."""
    state = state_in(memory)
    least, most = score_range(state["table"])
    if state["live"] == 0:  # it cannot win later, and collects from two losers at the most
        most = (SEATS - 2) * count_seat(state["table"], seat)
    return within(estimates, least, most, room=_ROOM * most + 1)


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
