"""The search: while the choice is close, the leading actions are played out on sampled deals."""

import numpy as np

from chaguan.bots.doudizhu.expert.determinize import Deals, sample_deals
from chaguan.bots.doudizhu.expert.estimates import Estimates
from chaguan.bots.doudizhu.expert.network import Reals
from chaguan.bots.doudizhu.expert.playouts import expected_scores, play_on
from chaguan.bots.doudizhu.expert.prior import prior_of
from chaguan.bots.doudizhu.expert.stakes import scale_of
from chaguan.bots.doudizhu.expert.tables import States, act, copies_of
from chaguan.bots.doudizhu.heuristic.split import Scratch, new_scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.core.rng import Generator
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.engine.state import PLAYING

# The deals in a batch, and the moves in a playout. A call is judged when play is about to start.
_IN_PLAY, _IN_CALLS = (16, 14), (96, 0)

# Work is counted in batches of one action. The more is done, the more must be at stake to go on.
_USUAL_WORK, _WORK_OF_DEALING = 7, 1
_PROMISE_AT_USUAL_WORK = 0.007


def estimate(
    network: NumpyBackend, position: States, actions: Actions, effort: float, rng: Generator
) -> tuple[Reals, Reals]:
    """Each action's points, and the error of their difference from the best's."""
    (middle, swing), scratch = scale_of(position), new_scratch()
    estimates = Estimates(prior_of(network, position, actions, scratch))
    deals, moves = _IN_PLAY if position["phase"][0] == PLAYING else _IN_CALLS
    work = _WORK_OF_DEALING + 2  # the least that a batch takes
    while effort > 0:
        tried = estimates.worth_trying(
            _PROMISE_AT_USUAL_WORK * (work / effort / _USUAL_WORK) ** 0.5
        )
        if len(tried) == 1:
            if work > (effort - 1) * _USUAL_WORK:
                break
            tried = estimates.leaders()  # more than the usual effort buys sharper prices
        sampled = sample_deals(network, position, deals, rng, scratch)
        points = try_actions(network, sampled, actions[tried], moves, scratch)
        estimates.add(tried, (points - middle) / swing)
        work += _WORK_OF_DEALING + len(tried)
    return middle + swing * estimates.results, swing * estimates.noises()


def try_actions(
    network: NumpyBackend, deals: Deals, actions: Actions, moves: int, scratch: Scratch
) -> Reals:
    """The points of the seat to act, in a row for each action and a column for each deal."""
    count, seat = len(deals.states), deals.states["turn"][0]
    each = np.tile(np.arange(count), len(actions))
    trials, as_normal = copies_of(deals.states, each), deals.as_normal[each]
    act(trials, np.arange(len(trials)), np.repeat(actions, count))
    play_on(network, trials, as_normal, moves, scratch)
    return expected_scores(network, trials, as_normal, scratch)[:, seat].reshape(-1, count)
