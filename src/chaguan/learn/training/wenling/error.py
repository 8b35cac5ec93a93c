"""Measuring the error in a trained network's prices, which the expert gives as their noise.

Some choices are tried many times, in two halves: one with the rivals' real hands, and one with
those dealt again. Each half misses a gap by the network's error, and by something of its own: the
luck of the real hands, or the poverty of random ones. So the mean product of the two misses is the
error's square.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.networks.weights import Weights
from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.network import LUCKS
from chaguan.bots.wenling.expert.noise import error_terms
from chaguan.core import rng
from chaguan.core.game import SEATS
from chaguan.core.jit import job, wide
from chaguan.learn.training.wenling.dealing import deal_hands
from chaguan.learn.training.wenling.hands import Hands, Networks
from chaguan.learn.training.wenling.stepping import Manner
from chaguan.learn.training.wenling.trials import LEARNER, TRIALS
from chaguan.wenling.engine.legal import ask_claims
from chaguan.wenling.engine.state import WALL_SIZE, Phase
from chaguan.wenling.engine.table import take_tile
from chaguan.wenling.tiles import KINDS, includes

Errors = tuple[NDArray[np.float64], NDArray[np.float64]]
"""For some gaps between two plans: their `error_terms`, and estimates of their squared errors."""

_REPEATS = 16  # in each half
_TRIED_ONCE_IN = 9  # choices
_THE_BEST_PLANS = Manner(temperature=0.0, poor_share=1.0, even=True)
_FITTING_STEPS, _LONGEST_STEP = 20, 0.3
_FIRST_GUESS = 100  # squared points; few measurements leave the fit near it
_LUCK = 5_000  # about an estimate's variance over its mean


def measure_errors(weights: Weights, count: int, seed: list[int]) -> Errors:
    """One worker's task, on so many new hands."""
    draws = np.random.default_rng(seed)
    networks, generator = Networks(weights), rng.generator(int(draws.integers(2**63)))
    starts = deal_hands(count, draws, generator)
    hands, found = Hands(networks, starts, Manner(trials=1, hindsight=False), generator), []
    while hands.trials["running"].any():
        prices = hands.reach()
        if len(choices := hands.trials[hands.choosing, 0][::_TRIED_ONCE_IN]):
            found.append(_try_often(networks, choices, generator))
        hands.branch(prices)
    return join(found)


def join(parts: list[Errors]) -> Errors:
    terms, squares = map(np.concatenate, zip(*parts, strict=True))
    return terms, squares


def fit_errors(terms: NDArray[np.float64], squares: NDArray[np.float64]) -> NDArray[np.float16]:
    """The weights whose sum over a gap's terms is the logarithm of its mean squared error.

    It is a Poisson regression, which single estimates below zero do not upset.
    """
    guess = np.eye(terms.shape[1])[0] * np.log(_FIRST_GUESS)
    weights, heed = guess.copy(), np.exp(-terms[:, 1]) / _LUCK  # a wide gap is measured less well
    for _ in range(_FITTING_STEPS):
        means = np.exp(terms @ weights)
        slope = terms.T @ (heed * (squares - means)) + guess - weights
        curvature = terms.T * (heed * means) @ terms + np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope).clip(-_LONGEST_STEP, _LONGEST_STEP)
    return np.asarray(weights, np.float16)


def _try_often(networks: Networks, choices: NDArray[Any], generator: rng.Generator) -> Errors:
    starts = choices.repeat(2 * _REPEATS)
    _shuffle_unseen(starts, generator)
    hands = Hands(networks, starts, _THE_BEST_PLANS, generator)
    hands.branch(hands.reach())
    hands.reach()

    def priced(rows: Rows) -> NDArray[np.float32]:
        return networks.price(rows.reshape(-1, WIDTH)).reshape(-1, TRIALS)

    rows = hands.samples["features"].copy()
    plans = rows[:: 2 * _REPEATS]
    terms = np.array([error_terms(*each) for each in zip(plans, priced(plans), strict=True)])
    rows[..., -LUCKS:] = hands.samples["luck"]
    misses = hands.samples["targets"] - priced(rows)
    misses = (misses - misses[:, :1]).reshape(len(choices), _REPEATS, 2, TRIALS)
    squares = misses.mean(axis=1, dtype=np.float64).prod(axis=1)
    tried = ~np.isnan(squares) & (np.arange(TRIALS) > 0)
    return terms[tried], squares[tried]


@job
def _shuffle_unseen(trials: NDArray[Any], generator: rng.Generator) -> None:
    """The wall, and in every other trial the rivals' concealed tiles with it."""
    for number, trial in enumerate(trials):
        state, table = trial["state"], trial["state"]["table"]
        places = np.arange(state["from_front"], WALL_SIZE - state["from_back"])
        places[-1] += state["from_back"] % 2  # the back gives a stack's upper tile first
        places = (state["wall_break"] + places) % WALL_SIZE
        tiles, owed = [wide(state["wall"][place]) for place in places], np.zeros(SEATS, np.int64)
        for seat in range(LEARNER + 1, SEATS if number % 2 else 0):
            held = [wide(tile) for tile in np.repeat(np.arange(KINDS), table["hands"][seat])]
            held += [wide(wild) for wild in table["wild_tiles"][seat, : table["wilds"][seat]]]
            tiles, owed[seat] = tiles + held, len(held)
            table["hands"][seat], table["wilds"][seat] = 0, 0
        for seat in range(SEATS):
            while owed[seat]:
                place = rng.below(generator, len(tiles))
                if not includes(table["bonus_kinds"], tiles[place]):
                    take_tile(table, seat, tiles.pop(place))
                    owed[seat] -= 1
        for place in places:
            state["wall"][place] = tiles.pop(rng.below(generator, len(tiles)))
        if state["phase"] == Phase.CLAIMS:
            ask_claims(state)
