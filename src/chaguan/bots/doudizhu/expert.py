"""The expert: a network's glance, checked by rollouts where the choice is close."""

from collections.abc import Sequence

import numpy as np

from chaguan.bots.base import Adviser, Appraisal
from chaguan.bots.doudizhu.aids import wager_on
from chaguan.bots.doudizhu.certainty import sure_wins
from chaguan.bots.doudizhu.evidence import Evidence
from chaguan.bots.doudizhu.network import Network, shipped_network
from chaguan.bots.doudizhu.opinion import Opinion, Reals, opinion_of
from chaguan.bots.doudizhu.position import numbered, position
from chaguan.bots.doudizhu.rollouts import try_out
from chaguan.bots.doudizhu.split import Scratch, new_scratch
from chaguan.doudizhu.driver import stakes
from chaguan.doudizhu.legal import Actions
from chaguan.doudizhu.plays import BAODAO_COLLECT, PASS, SIZE
from chaguan.doudizhu.view import DoudizhuView
from chaguan.game import SEATS, Memory

_WORK = 150_000  # the most options weighed in one decision's rollouts, at an effort of 1
_DEALS_AT_A_TIME = 32
_LEAST_PROMISE = 0.02
_CALL_NOISE = 0.15  # in landlord's wins at the present stake
_DELAY = 0.01  # the least that it costs to put off a win


class Expert(Adviser[DoudizhuView]):
    game = "doudizhu"

    def __init__(self, seed: int = 0, effort: float = 1.0, network: Network | None = None) -> None:
        super().__init__(seed, effort)
        self._network = network

    def _price(self, view: DoudizhuView) -> Sequence[Appraisal]:
        memory, actions, scratch = position(view), numbered(view.legal_actions), new_scratch()
        opinion = opinion_of(self._network or shipped_network(), memory, actions, scratch)
        if view.phase == "play":
            results, errors = self._results(view, memory, actions, opinion, scratch)
            points, noises = _in_points(view, memory, results, errors)
        else:
            points, noises = _price_calls(view, actions, opinion)
        noises[points.argmax()] = 0
        return list(map(Appraisal, view.legal_actions, points.tolist(), noises.tolist()))

    def _results(
        self,
        view: DoudizhuView,
        memory: Memory,
        actions: Actions,
        opinion: Opinion,
        scratch: Scratch,
    ) -> tuple[Reals, Reals]:
        """Each action's result from -1 to 1, and the error of its difference from the best."""
        evidence = Evidence(opinion)
        sure = np.array(sure_wins(memory, actions))
        rng, work = self._generator(view), 0
        while work < self.effort * _WORK and len(actions) > 1 and not sure.any():
            tried = evidence.worth_trying(_LEAST_PROMISE / self.effort)
            if len(tried) == 1:
                break
            results = np.empty((len(tried), _DEALS_AT_A_TIME))
            work += try_out(memory, opinion.shares, actions[tried], results, rng, scratch)
            evidence.add(tried, results)
        edges, variances = evidence.edges()
        edges -= edges.max()
        if not sure.any():
            errors = np.sqrt(variances + variances[edges.argmax()])
            return np.maximum(evidence.value + edges, -1), errors
        at_once = np.array([a < PASS and SIZE[a] == len(view.hand) for a in actions])
        results = np.where(sure, 1.0, np.maximum(evidence.value + edges - _DELAY, -1))
        return results - _DELAY * (at_once.any() & ~at_once), np.sqrt(variances) * ~sure


def _in_points(
    view: DoudizhuView, memory: Memory, results: Reals, errors: Reals
) -> tuple[Reals, Reals]:
    win, loss = (int(stakes(memory, won)[1]) for won in (True, False))
    win, loss = (
        ((SEATS - 1) * win, (SEATS - 1) * loss) if view.seat == view.landlord else (loss, win)
    )
    swing = (win + loss) / 2
    return (results + 1) * swing - loss, errors * swing


def _price_calls(view: DoudizhuView, actions: Actions, opinion: Opinion) -> tuple[Reals, Reals]:
    stake = (SEATS - 1) * view.unit
    points = opinion.call_worths * stake
    for place in np.flatnonzero(actions == BAODAO_COLLECT):
        points[place] = wager_on(view, view.legal_actions[place]).win
    return points, np.full(len(actions), _CALL_NOISE * stake)
