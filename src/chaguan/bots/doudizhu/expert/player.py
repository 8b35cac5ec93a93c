"""The expert: a network's prior, checked by rollouts where the choice is close."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.base import Adviser, Appraisal
from chaguan.bots.doudizhu.expert.calls import price_calls
from chaguan.bots.doudizhu.expert.endgame import sure_wins
from chaguan.bots.doudizhu.expert.estimates import Estimates
from chaguan.bots.doudizhu.expert.prior import Prior, Reals, prior_of
from chaguan.bots.doudizhu.expert.rollouts import roll_out
from chaguan.bots.doudizhu.expert.weights import shipped_network
from chaguan.bots.doudizhu.heuristic.split import new_scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.core.game import SEATS, Memory
from chaguan.doudizhu.engine.blanking import memory_of, numbered
from chaguan.doudizhu.engine.driver import fields_of, stakes, step
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.game import Doudizhu
from chaguan.doudizhu.plays import PASS, SIZE
from chaguan.doudizhu.view import DoudizhuView

# Work is counted in options weighed. The more has been done, the more must be at stake to go on.
_USUAL_WORK, _WORK_TO_START = 100_000, 10_000
_PROMISE_AT_USUAL_WORK = 0.045
_DEALS_IN_A_BATCH = 10

_DELAY = 0.02  # the least that it costs to put off a sure win, since a partner may spoil it
_LEAST_HOPE = 0.05  # no hand is priced as wholly lost, so that its moves can still be ranked


class Expert(Adviser[DoudizhuView]):
    engine = Doudizhu

    def __init__(
        self, seed: int = 0, effort: float = 1.0, network: NumpyBackend | None = None
    ) -> None:
        """It plays from the shipped weights, unless it is given another network."""
        super().__init__(seed, effort)
        self._network = network

    def _price(self, view: DoudizhuView) -> Sequence[Appraisal]:
        memory, actions = memory_of(view), numbered(view.legal_actions)
        prior = prior_of(self._network or shipped_network(), memory, actions, new_scratch())
        if view.phase == "play":
            points, noises = _in_points(view, memory, *self._results(view, memory, actions, prior))
            for place in np.flatnonzero(_go_out(view, actions)):
                points[place] = _score_after(memory, actions[place])  # a last bomb may double it
        else:
            points, noises = price_calls(view, memory, actions, prior.call_worths)
        noises[points.argmax()] = 0
        return list(map(Appraisal, view.legal_actions, points.tolist(), noises.tolist()))

    def _results(
        self, view: DoudizhuView, memory: Memory, actions: Actions, prior: Prior
    ) -> tuple[Reals, Reals]:
        """Each action's result from -1 to 1, and the error of its difference from the best."""
        estimates = Estimates(prior, min(seat.cards_left for seat in view.seats))
        sure = np.array(sure_wins(memory, actions))
        if len(actions) > 1 and not sure.any():
            self._search(view, memory, actions, prior, estimates)
        edges, variances = estimates.edges()
        best = edges.argmax()
        gaps = edges[best] - edges
        if not sure.any():
            value = min(estimates.value() + edges[best], 1 - _DELAY)
            return _below(value, gaps), np.sqrt(variances + variances[best])
        at_once = _go_out(view, actions)
        value = min(estimates.value(), 1) - _DELAY
        results = np.where(sure, 1, _below(value, gaps)) - _DELAY * (at_once.any() & ~at_once)
        results = np.maximum(results, -1)
        return results, np.where(sure, 0, np.minimum(np.sqrt(variances), (1 - results) / 3))

    def _search(
        self,
        view: DoudizhuView,
        memory: Memory,
        actions: Actions,
        prior: Prior,
        estimates: Estimates,
    ) -> None:
        rng, scratch, work = self._generator(view), new_scratch(), _WORK_TO_START
        while self.effort > 0:
            spent = work / (self.effort * _USUAL_WORK)
            tried = estimates.worth_trying(_PROMISE_AT_USUAL_WORK * spent**0.5)
            if len(tried) == 1:
                if work > (self.effort - 1) * _USUAL_WORK:
                    return
                tried = estimates.leaders()  # more than the usual effort buys sharper prices
            results = np.empty((len(tried), _DEALS_IN_A_BATCH))
            work += roll_out(memory, prior.holders, actions[tried], results, rng, scratch)
            estimates.add(tried, results)


def _go_out(view: DoudizhuView, actions: Actions) -> NDArray[np.bool_]:
    return np.array([action < PASS and SIZE[action] == len(view.hand) for action in actions])


def _score_after(before: Memory, last_play: int) -> int:
    memory = before.copy()
    step(memory, last_play)
    return int(fields_of(memory)["scores"][fields_of(before)["turn"]])


def _below(value: float, gaps: Reals) -> Reals:
    """Results so far below the best one. They approach a certain loss, and keep their order."""
    room = max(value + 1, _LEAST_HOPE)
    results: Reals = room * np.exp(-np.minimum(gaps / room, 20)) - 1
    return results


def _in_points(
    view: DoudizhuView, memory: Memory, results: Reals, errors: Reals
) -> tuple[Reals, Reals]:
    if_landlord_wins, if_farmers_win = (int(stakes(memory, won)[1]) for won in (True, False))
    if view.seat == view.landlord:
        win, loss = (SEATS - 1) * if_landlord_wins, (SEATS - 1) * if_farmers_win
    else:
        win, loss = if_farmers_win, if_landlord_wins
    swing = (win + loss) / 2
    return (results + 1) * swing - loss, errors * swing
