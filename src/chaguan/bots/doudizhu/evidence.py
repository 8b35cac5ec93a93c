"""Weighing the network's glance against the rollouts, by how far each can be trusted.

Results run from -1 to 1. An action's edge is its result less that of the network's favourite.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.opinion import Opinion, Reals

# `docs/bots-doudizhu.md` says how these were measured.
_EDGE_PER_LOGIT = 0.02
_GLANCE_ERROR, _GLANCE_ERROR_SHARE = 0.07, 0.35
_ROLLOUT_BIAS = 0.025  # since real players do not follow the rules of thumb
_DECIDED = 0.25  # how much of all this remains when the hand is as good as won or lost

_MOST_RIVALS = 5
_USUAL_VARIANCE = 0.6  # of the difference between two actions' results on one deal


class Evidence:
    def __init__(self, opinion: Opinion) -> None:
        self.favourite = int(opinion.preferences.argmax())
        self.value = float(np.clip(opinion.value + opinion.gains[self.favourite], -0.99, 0.99))
        openness = _DECIDED + (1 - _DECIDED) * (1 - self.value**2)
        dislike = opinion.preferences[self.favourite] - opinion.preferences
        self._glance = -openness * _EDGE_PER_LOGIT * dislike
        self._glance_variance = (openness * _GLANCE_ERROR) ** 2 + (
            _GLANCE_ERROR_SHARE * self._glance
        ) ** 2
        self._glance_variance[self.favourite] = 0
        # One typical deal that shows nothing keeps a few like results from seeming certain.
        self._deals = np.zeros(len(dislike))
        self._sums = np.zeros(len(dislike))
        self._squares = np.full(len(dislike), openness * _USUAL_VARIANCE)

    def add(self, tried: NDArray[np.intp], results: Reals) -> None:
        """Take in some actions' results on common deals. The favourite's are the first row."""
        differences = results - results[0]
        self._deals[tried] += results.shape[1]
        self._sums[tried] += differences.sum(axis=1)
        self._squares[tried] += np.square(differences).sum(axis=1)

    def edges(self) -> tuple[Reals, Reals]:
        """The best estimate of each edge, and its variance."""
        deals = np.maximum(self._deals, 1e-9)
        rollout_variance = self._squares / deals**2 + _ROLLOUT_BIAS**2
        weight = self._glance_variance / (self._glance_variance + rollout_variance)
        edges = self._glance + weight * (self._sums / deals - self._glance)
        return edges, (1 - weight) * self._glance_variance

    def worth_trying(self, least_promise: float) -> NDArray[np.intp]:
        """The favourite, and then the rivals for which more rollouts might change the choice."""
        edges, variances = self.edges()
        least_variances = 1 / (1 / np.maximum(self._glance_variance, 1e-12) + _ROLLOUT_BIAS**-2)
        swings = np.sqrt(np.maximum(variances - least_variances, 1e-12))
        second, best = np.sort(edges)[-2:]
        margins = np.where(edges == best, best - second, best - edges)
        promise = swings * np.exp(-0.5 * (margins / swings) ** 2)
        rivals = np.argsort(-promise, kind="stable")[:_MOST_RIVALS]
        return np.array([self.favourite, *rivals[promise[rivals] > least_promise]], np.intp)
