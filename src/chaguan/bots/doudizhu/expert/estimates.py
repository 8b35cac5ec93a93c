"""Weighing the network's prior against the rollouts, by how far each can be trusted.

Results run from -1 to 1. An action's edge is its result less that of the network's favourite.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.prior import Prior, Reals

# Fitted to long rollouts from positions of the expert's own games.
_EDGE_PER_LOGIT, _EDGE_PER_GAIN = 0.009, 0.6
_PRIOR_ERROR = 0.06
_ENDGAME_ERROR = 0.45  # more, shared over the cards of the shortest hand
_ERROR_PER_EDGE = 0.35
_BATCH_VARIANCE = 0.1  # of an edge, as one batch of deals measures it

# Real players do not follow the heuristic, so no number of batches counts for more than this.
_MOST_BATCHES = 150
_MOST_CANDIDATES = 4


class Estimates:
    def __init__(self, prior: Prior, shortest_hand: int) -> None:
        # Less hangs on a choice in a hand that is as good as won or lost.
        openness = 1 - 0.5 * min(prior.value**2, 1)
        worths = openness * _EDGE_PER_LOGIT * prior.preferences + _EDGE_PER_GAIN * prior.gains
        self.favourite = int(worths.argmax())
        self._prior_value = prior.value + prior.gains[self.favourite]
        self._prior_edges = worths - worths[self.favourite]
        error = openness * (_PRIOR_ERROR + _ENDGAME_ERROR / (shortest_hand + 1))
        self._prior_variance = error**2 + (_ERROR_PER_EDGE * self._prior_edges) ** 2
        self._prior_variance[self.favourite] = 0

        self._batches, self._sums = np.zeros((2, len(worths)))
        # Starting from a usual spread keeps a few like results from seeming certain.
        self._squares = np.full(len(worths), openness * _BATCH_VARIANCE)
        self._favourites_results: list[float] = []

    def add(self, tried: NDArray[np.intp], results: Reals) -> None:
        """Take in the actions' results on one batch of deals. The favourite's are the first row.

        The deals of a batch are made from one another, so together they count as one sample.
        """
        means = results.mean(axis=1)
        self._favourites_results.append(means[0])
        self._batches[tried] += 1
        self._sums[tried] += means - means[0]
        self._squares[tried] += (means - means[0]) ** 2

    def value(self) -> float:
        """The favourite's result. The prior counts for as much as one batch."""
        return float(np.mean([np.clip(self._prior_value, -1, 1), *self._favourites_results]))

    def edges(self) -> tuple[Reals, Reals]:
        """The best estimate of each edge, and its variance."""
        batches = np.maximum(self._batches, 1e-9)
        rollout_variance = self._batch_variance() * (1 / batches + 1 / _MOST_BATCHES)
        weight = self._prior_variance / (self._prior_variance + rollout_variance)
        edges = self._prior_edges + weight * (self._sums / batches - self._prior_edges)
        return edges, (1 - weight) * self._prior_variance

    def worth_trying(self, least_promise: float) -> NDArray[np.intp]:
        """The favourite, and the candidates for which more rollouts might change the choice."""
        edges, variances = self.edges()
        floor = self._batch_variance() / _MOST_BATCHES
        least_variances = self._prior_variance * floor / (self._prior_variance + floor)
        swings = np.sqrt(np.maximum(variances - least_variances, 1e-12))
        second, best = np.sort(edges)[-2:]
        margins = np.where(edges == best, best - second, best - edges)
        promise = swings * np.exp(-0.5 * (margins / swings) ** 2)
        candidates = np.argsort(-promise, kind="stable")[:_MOST_CANDIDATES]
        return np.array([self.favourite, *candidates[promise[candidates] > least_promise]], np.intp)

    def leaders(self) -> NDArray[np.intp]:
        """The favourite, and then the best other candidates, however far behind they are."""
        candidates = np.argsort(-self.edges()[0], kind="stable")
        return np.array(
            [self.favourite, *candidates[candidates != self.favourite][:_MOST_CANDIDATES]], np.intp
        )

    def _batch_variance(self) -> Reals:
        spread: Reals = self._squares - self._sums**2 / (self._batches + 1)
        return spread / np.maximum(self._batches, 1)
