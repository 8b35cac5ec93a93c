"""Weighing the network's prior against playouts, by how far each can be trusted.

The actions' results are taken to be jointly normal, and each batch of playouts updates them as a
Kalman filter would. Actions that are tried on the same deals share their luck, so their
differences are known far better than the results themselves.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.network import Reals
from chaguan.bots.doudizhu.expert.prior import Prior

Places = NDArray[np.intp]

# So many deals' worth of a usual spread keep a few like results from seeming certain.
_USUAL_DEALS = 8
_SPREAD_PER_ERROR, _SHARED_SPREAD_PER_ERROR = 3.5, 2.4
_MOST_CANDIDATES = 5
_LEAST_SHARE_OF_A_GAP = 0.05


class Estimates:
    def __init__(self, prior: Prior) -> None:
        # After the actions comes one more unknown: the error that they all share.
        self._prior, self._means = prior, np.append(prior.results, 0)
        self._covariance = np.diag(np.append(prior.errors, 0) ** 2) + prior.shared_error**2

    @property
    def merits(self) -> Reals:
        """What it chooses by."""
        merits: Reals = self._means[:-1] - self._prior.kept * self._means[-1] + self._prior.bonus
        return merits

    @property
    def results(self) -> Reals:
        """Without the bonus, except that the choice stays first."""
        merits = self.merits
        results, gaps = merits - self._prior.bonus, merits.max() - merits
        capped: Reals = np.minimum(results, results[merits.argmax()] - _LEAST_SHARE_OF_A_GAP * gaps)
        return capped

    def add(self, tried: Places, results: Reals) -> None:
        """Take in these actions' results, a row each, on one batch of deals."""
        deals, means = results.shape[1], results.mean(axis=1)
        usual = np.diag((_SPREAD_PER_ERROR * self._prior.errors[tried]) ** 2)
        usual += (_SHARED_SPREAD_PER_ERROR * self._prior.shared_error) ** 2
        deviations = results - means[:, None]
        spread = (deviations @ deviations.T + _USUAL_DEALS * usual) / (deals - 1 + _USUAL_DEALS)
        known = self._covariance[tried]
        gain = np.linalg.solve(known[:, tried] + spread / deals, known).T
        self._means += gain @ (means - self._means[tried])
        self._covariance -= gain @ known

    def gap_errors(self, best: int) -> Reals:
        """The standard error of each result's difference from this one."""
        own = self._covariance.diagonal()
        errors: Reals = np.sqrt(np.maximum(own + own[best] - 2 * self._covariance[best], 0))
        return errors[:-1]

    def noises(self) -> Reals:
        """The whole error of each gap from the best, with that of the playouts' own judgement."""
        errors: Reals = np.hypot(
            self.gap_errors(int(self.merits.argmax())), self._prior.lasting_error
        )
        return errors

    def worth_trying(self, least_promise: float) -> Places:
        """The leader, and then the actions that more playouts might well put ahead of it."""
        best = int(self.merits.argmax())
        errors = self.gap_errors(best) + 1e-9
        behind = (self.merits[best] - self.merits) / errors
        # Within a tenth, this is the mean gain from learning the truth.
        promise = 0.4 * errors * np.exp(-behind * (1.25 + 0.33 * behind))
        promise[best] = np.inf
        ranked = np.argsort(-promise, kind="stable")[:_MOST_CANDIDATES]
        promising: Places = ranked[promise[ranked] > least_promise * self._prior.growth]
        return promising

    def leaders(self) -> Places:
        """The best actions, however far ahead the first is."""
        return np.argsort(-self.merits, kind="stable")[:_MOST_CANDIDATES]
