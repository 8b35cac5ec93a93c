"""Playouts: the network plays on for every seat, and then the critic says where the hand stands."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.network import (
    BIG_BOMBS,
    LANDLORD_WINS,
    PREFERENCE,
    Floats,
    caller,
    critic,
    policy,
)
from chaguan.bots.doudizhu.expert.solver import FARMERS, LANDLORD, solve
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS
from chaguan.bots.doudizhu.expert.tables import (
    SHORTLIST,
    Choices,
    States,
    Tables,
    act,
    choices_at,
    deals_at,
)
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.core.game import SEATS
from chaguan.doudizhu.engine.state import PLAYING
from chaguan.doudizhu.plays import PASS

Reals = NDArray[np.float64]

Rating = Callable[[NumpyBackend, Choices], Floats]
"""A number for each action, in the shape of the choices' actions; the best is the highest."""


def preferences_of(network: NumpyBackend, choices: Choices) -> Floats:
    owners, _ = (offered := choices.offered).nonzero()
    _, by_option = policy(network, choices.situations, choices.options, owners)
    logits = np.full(offered.shape, -np.inf, np.float32)
    logits[offered] = by_option[:, PREFERENCE]
    return logits


def call_worths_of(network: NumpyBackend, choices: Choices) -> Floats:
    places = np.maximum(choices.actions - PASS, 0)
    worths = np.take_along_axis(caller(network, choices.situations), places, axis=1)
    return np.where(choices.offered, worths, np.float32(-np.inf))


def play_on(network: NumpyBackend, states: States, moves: int, scratch: Scratch) -> None:
    """Make the calls that are left, and then so many moves, not counting forced ones."""

    def choose(tables: Tables, rating: Rating) -> None:
        choices = choices_at(states, tables, SHORTLIST, scratch)
        best = rating(network, choices).argmax(axis=1)
        act(states, tables, choices.actions[np.arange(len(tables)), best])

    while len(tables := np.flatnonzero(states["phase"] < PLAYING)):
        choose(tables, call_worths_of)
    for _ in range(moves):
        if len(tables := np.flatnonzero(states["phase"] == PLAYING)):
            choose(tables, preferences_of)


def expected_scores(network: NumpyBackend, states: States, scratch: Scratch) -> Reals:
    """Each seat's points: real for a finished hand, and else by the solver or the critic."""
    scores = states["scores"].astype(np.float64)
    if len(tables := np.flatnonzero(states["phase"] == PLAYING)):
        rows, payments = deals_at(states, tables, scratch)
        outputs, winners = critic(network, rows), solve(states, tables)
        outputs[winners == LANDLORD, LANDLORD_WINS] = np.inf
        outputs[winners == FARMERS, LANDLORD_WINS] = -np.inf
        paid = expected_payments(outputs, payments)
        scores[tables] = -paid[:, None]
        scores[tables, states["landlord"][tables]] = (SEATS - 1) * paid
    return scores


def expected_payments(outputs: Floats, payments: Floats) -> Floats:
    """What a farmer pays on average, by the critic's outputs."""
    odds = softmax(outputs[:, BIG_BOMBS].reshape(-1, 2, DOUBLINGS))
    if_lost, if_won = (odds * payments).sum(axis=2).T
    paid: Floats = if_lost + (if_won - if_lost) * chance_of(outputs[:, LANDLORD_WINS])
    return paid


def chance_of(logits: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(logits / 2)) / 2
    return chances


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return chances
