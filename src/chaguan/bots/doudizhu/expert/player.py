"""The expert: a network's prior, checked by playouts, and held to what the rules allow."""

from collections.abc import Sequence

import numpy as np

from chaguan.bots.base import Adviser, Appraisal
from chaguan.bots.doudizhu.expert.calls import bound_calls
from chaguan.bots.doudizhu.expert.endgame import NOT_SURE, sure_wins
from chaguan.bots.doudizhu.expert.network import Reals
from chaguan.bots.doudizhu.expert.search import estimate
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS, outcomes_of, scale_of
from chaguan.bots.doudizhu.expert.tables import position_in
from chaguan.bots.doudizhu.expert.weights import shipped_network
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.prices import within
from chaguan.core.game import Memory
from chaguan.doudizhu.engine.blanking import memory_of, numbered
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.game import Doudizhu
from chaguan.doudizhu.plays import PASS, SIZE
from chaguan.doudizhu.view import DoudizhuView

# As shares of the swing between losing and winning:
_DELAY = 0.02  # the least that it costs to put off a sure win, since a partner may spoil it
_ROOM = 0.05  # in which estimates approach a certain win or loss, and keep their order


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
        if view.phase == "play":
            points, noises = self._price_plays(view, memory, actions)
        else:
            estimates = self._estimate(view, memory, actions, self.effort)
            points, noises = bound_calls(view, memory, actions, *estimates)
        noises[points.argmax()] = 0
        return list(map(Appraisal, view.legal_actions, points.tolist(), noises.tolist()))

    def _estimate(
        self, view: DoudizhuView, memory: Memory, actions: Actions, effort: float
    ) -> tuple[Reals, Reals]:
        network = self._network or shipped_network()
        return estimate(network, position_in(memory), actions, effort, self._generator(view))

    def _price_plays(
        self, view: DoudizhuView, memory: Memory, actions: Actions
    ) -> tuple[Reals, Reals]:
        (losses, wins), (_, swing) = outcomes_of(position_in(memory)), scale_of(position_in(memory))
        big_bombs = sure_wins(memory, actions)
        if not (sure := big_bombs != NOT_SURE).any():
            points, noises = self._estimate(view, memory, actions, self.effort)
            return _between(points, losses.min(), wins.max(), _ROOM * swing), noises

        # The choice is made, so only a review's extra effort is worth spending on the other prices.
        points, noises = self._estimate(view, memory, actions, self.effort * (self.effort > 1))
        at_once = (actions < PASS) & (SIZE[np.minimum(actions, PASS - 1)] == len(view.hand))
        exact = wins[big_bombs.clip(0, DOUBLINGS - 1)] - _DELAY * swing * (at_once.any() & ~at_once)
        most = exact[sure].max()
        points = _between(points, losses.min(), most - _DELAY * swing, _ROOM * swing)
        noises = np.minimum(noises, (most - points) / 3)  # they are worse, whatever the error
        return np.where(sure, exact, points), np.where(sure, 0, noises)


def _between(points: Reals, least: float, most: float, room: float) -> Reals:
    return within(-within(-points, -np.inf, -least, room), least, most, room)
