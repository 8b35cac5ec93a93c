"""Playouts: the network or `normal` plays on for each seat, and then the critic judges the hand."""

from collections.abc import Callable

import numpy as np

from chaguan.bots.doudizhu.expert.layout import ONE
from chaguan.bots.doudizhu.expert.network import (
    AMONG_EXPERTS,
    AMONG_NORMAL,
    BIG_BOMBS,
    LANDLORD_WINS,
    NORMAL_CALLED,
    PREFERENCE,
    Floats,
    Reals,
    caller,
    critic,
    policy,
)
from chaguan.bots.doudizhu.expert.solver import FARMERS, LANDLORD, solve
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS
from chaguan.bots.doudizhu.expert.tables import (
    SHORTLIST,
    Choices,
    Seats,
    States,
    Tables,
    act,
    choices_at,
    deals_at,
    players_in,
    shortlists,
)
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.core.game import SEATS
from chaguan.doudizhu.engine.state import PLAYING
from chaguan.doudizhu.plays import PASS

Rating = Callable[[NumpyBackend, Choices], Floats]
"""A number for each action, in the shape of the choices' actions; the best is the highest."""

_WEAK_TABLE = -0.95  # log odds, before anyone has called


def preferences_of(network: NumpyBackend, choices: Choices) -> Floats:
    owners, _ = (offered := choices.offered).nonzero()
    _, by_option = policy(network, choices.situations, choices.options, owners)
    logits = np.full(offered.shape, -np.inf, np.float32)
    logits[offered] = by_option[:, PREFERENCE]
    return logits


def call_worths_of(network: NumpyBackend, choices: Choices) -> tuple[Floats, Floats]:
    """Among experts, and in the company that the calls so far suggest."""
    outputs, places = caller(network, choices.situations), np.maximum(choices.actions - PASS, 0)
    strong, weak = (
        np.take_along_axis(outputs[:, company], places, axis=1)
        for company in (AMONG_EXPERTS, AMONG_NORMAL)
    )
    mixed = strong + chance_of(outputs[:, [NORMAL_CALLED]] + _WEAK_TABLE) * (weak - strong)
    unoffered = np.where(choices.offered, 0, np.float32(-np.inf))
    return strong + unoffered, mixed + unoffered


def call_preferences_of(network: NumpyBackend, choices: Choices) -> Floats:
    return call_worths_of(network, choices)[1]


def play_on(
    network: NumpyBackend, states: States, as_normal: Seats, moves: int, scratch: Scratch
) -> None:
    """Make the calls that are left, and then so many moves, not counting forced ones."""

    def choose(tables: Tables, rating: Rating) -> None:
        by_rule = as_normal[tables, states["turn"][tables]]
        if len(some := tables[by_rule]):
            act(states, some, shortlists(states, some, 1, scratch).ravel())
        if len(some := tables[~by_rule]):
            choices = choices_at(states, some, SHORTLIST, scratch)
            best = rating(network, choices).argmax(axis=1)
            act(states, some, choices.actions[np.arange(len(some)), best])

    while len(tables := np.flatnonzero(states["phase"] < PLAYING)):
        choose(tables, call_preferences_of)
    for _ in range(moves):
        if len(tables := np.flatnonzero(states["phase"] == PLAYING)):
            choose(tables, preferences_of)


def expected_scores(
    network: NumpyBackend, states: States, as_normal: Seats, scratch: Scratch
) -> Reals:
    """Each seat's points: real for a finished hand, and else by the solver or the critic."""
    scores = states["scores"].astype(np.float64)
    if len(tables := np.flatnonzero(states["phase"] == PLAYING)):
        rows, payments = deals_at(states, tables, scratch)
        seats = (states["landlord"][tables, None] + np.arange(SEATS)) % SEATS
        players_in(rows)[..., 0] = ONE * as_normal[tables[:, None], seats]
        outputs = critic(network, rows)
        strong = np.flatnonzero(~as_normal[tables].any(axis=1))  # `normal` misses the best play
        winners = solve(states, tables[strong])
        outputs[strong[winners == LANDLORD], LANDLORD_WINS] = np.inf
        outputs[strong[winners == FARMERS], LANDLORD_WINS] = -np.inf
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
