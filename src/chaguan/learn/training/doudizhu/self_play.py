"""Playing a batch of whole hands with the network, and keeping what it saw and chose."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.layout import ONE, Row
from chaguan.bots.doudizhu.expert.network import CALLS, MODELS, Floats
from chaguan.bots.doudizhu.expert.playouts import (
    call_preferences_of,
    expected_scores,
    play_on,
    preferences_of,
    softmax,
)
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS
from chaguan.bots.doudizhu.expert.tables import (
    SHORTLIST,
    Choices,
    Seats,
    States,
    Tables,
    act,
    choices_at,
    copies_of,
    deals_at,
    players_in,
    shortlists,
)
from chaguan.bots.doudizhu.heuristic.split import new_scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.networks.weights import Weights
from chaguan.core.game import SEATS
from chaguan.core.rng import generator
from chaguan.doudizhu.engine.state import NOBODY, PLAYING, SILENT
from chaguan.doudizhu.plays import PASS
from chaguan.learn.training.doudizhu.dealing import Trades, counts_in, other_hands, trades_from
from chaguan.learn.training.doudizhu.opponents import (
    BY_EASY,
    BY_NETWORK,
    BY_NORMAL,
    played_by_normal,
    seat_tables,
)
from chaguan.learn.training.doudizhu.stepping import advance, deal

DECISION = np.dtype(
    [
        ("table", np.int64),
        ("player", np.int64),  # the network, or its earlier self
        ("side", np.int64),  # 1 for the landlord, and -1 for a farmer
        ("options", np.int64),  # how many there were
        ("choice", np.int64),
        ("chance", np.float32),  # with which the policy made that choice
        ("explored", np.bool_),  # whether it was made at random instead
        ("big_bombs", np.int64),  # so far
        ("payments", np.float32, (2, DOUBLINGS)),
    ]
)

# Random moves show the network what bad moves cost, and the critic where odd calls lead.
_EXPLORATION_IN_PLAY, _EXPLORATION_IN_CALLS = 0.015, 0.1
_CALL_TEMPERATURE = 0.04
_CALLS_FOR_THE_DEALER, _MOVES_FOR_THE_DEALER = 0.02, 0.06


class Moves(NamedTuple):
    """The choices that the networks made in play, in the order in which they made them."""

    decisions: NDArray[np.void]
    situations: Row
    held: Row  # how many of each rank each other seat had
    deals: Row
    options: Row


class Calls(NamedTuple):
    situations: Row
    # What the critic makes of each call, among experts and among `normal`. It is NaN for a call
    # that was not offered, and for a company that did not make the earlier calls.
    worths: Floats


class Experience(NamedTuple):
    states: States  # of finished hands
    lineup: States
    moves: Moves
    calls: Calls
    trades: Trades


class Manner(NamedTuple):
    """How a batch is played."""

    shortlist: int = SHORTLIST
    sharpness: float = 1.0  # above 1, it plays its favourite more often
    auctions: int = 3  # for each hand that is played out; they cost far less


def self_play(
    weights: Weights, past: Weights, hands: int, seed: tuple[int, ...], manner: Manner
) -> Experience:
    networks, rng = (NumpyBackend(weights), NumpyBackend(past)), np.random.default_rng(seed)
    batch = _Batch(hands * manner.auctions, rng, manner)
    calls = Calls(*_joined(batch.call(networks[BY_NETWORK])))
    batch.states, batch.lineup = batch.states[:hands], batch.lineup[:hands]
    moves = Moves(*_joined(batch.play(networks)))
    positions, as_normal = _joined(batch.positions)
    trades = trades_from(positions, as_normal, generator(int(rng.integers(2**63))))
    return Experience(batch.states, batch.lineup, moves, calls, trades)


def _joined(steps: Iterable[Sequence[NDArray[Any]]]) -> Iterator[NDArray[Any]]:
    return map(np.concatenate, zip(*steps, strict=True))


class _Batch:
    def __init__(self, hands: int, rng: np.random.Generator, manner: Manner) -> None:
        self._rng, self._manner, self._scratch = rng, manner, new_scratch()
        self.states, self.lineup = seat_tables(hands, rng)
        self.positions: list[tuple[States, Seats]] = []  # some, for the dealer to learn from
        deal(self.states, self.lineup)

    def call(self, network: NumpyBackend) -> Iterator[Calls]:
        states = self.states
        while len(waiting := np.flatnonzero(states["phase"] < PLAYING)):
            choices = self._choices(waiting, _CALLS_FOR_THE_DEALER)
            yield Calls(choices.situations, self._call_worths(network, waiting, choices))
            by_rule = self.lineup["bidders"][waiting, states["turn"][waiting]] == BY_NORMAL
            logits = call_preferences_of(network, choices) / _CALL_TEMPERATURE
            calls, _ = self._draw(choices, logits, _EXPLORATION_IN_CALLS)
            actions = choices.actions[np.arange(len(waiting)), calls]
            actions[by_rule] = shortlists(states, waiting[by_rule], 1, self._scratch).ravel()
            act(states, waiting, actions)

    def play(self, networks: Sequence[NumpyBackend]) -> Iterator[Moves]:
        while ((players := advance(self.states, self.lineup, self._scratch)) != NOBODY).any():
            for player, network in enumerate(networks):
                if len(tables := np.flatnonzero(players == player)):
                    yield self._move(tables, player, network)

    def _choices(self, tables: Tables, for_the_dealer: float) -> Choices:
        kept = tables[self._rng.random(len(tables)) < for_the_dealer]
        positions = copies_of(self.states, kept)
        self.positions.append((positions, played_by_normal(positions, self.lineup[kept])))
        return choices_at(self.states, tables, self._manner.shortlist, self._scratch)

    def _call_worths(self, network: NumpyBackend, tables: Tables, choices: Choices) -> Floats:
        """Every call is tried on the true deal, in each company that may have called so far."""
        others = np.arange(SEATS) != self.states["turn"][tables, None]
        spoken = others & (self.states["bids"][tables] != SILENT)
        by_rule = self.lineup["bidders"][tables] == BY_NORMAL
        fitting = np.stack([spoken & by_rule, spoken & ~by_rule], axis=1).sum(axis=2) == 0
        rows, companies, places = (fitting[..., None] & choices.offered[:, None]).nonzero()
        trials, each = copies_of(self.states, tables[rows]), np.arange(len(rows))
        seats, calls = trials["turn"].copy(), choices.actions[rows, places]
        as_normal = others[rows] & (companies[:, None] == 1)
        act(trials, each, calls)
        play_on(network, trials, as_normal, 0, self._scratch)
        points = expected_scores(network, trials, as_normal, self._scratch)[each, seats]
        worths = np.full((len(tables), MODELS, CALLS), np.nan, np.float32)
        worths[rows, companies, calls - PASS] = points / choices.stakes[rows]
        return worths

    def _move(self, tables: Tables, player: int, network: NumpyBackend) -> Moves:
        states, choices = self.states, self._choices(tables, _MOVES_FOR_THE_DEALER)
        held = counts_in(states["hands"][other_hands(states, tables)])
        made = np.zeros(len(tables), DECISION)
        made["table"], made["player"] = tables, player
        made["side"] = np.where(states["turn"][tables] == states["landlord"][tables], 1, -1)
        made["options"], made["big_bombs"] = choices.offered.sum(1), states["big_bombs"][tables]
        deals, made["payments"] = deals_at(states, tables, self._scratch)
        # The critic is told which seats are weak, so that it can judge any table.
        bots = self.lineup["players"][tables][..., None] == np.arange(BY_NORMAL, BY_EASY + 1)
        players_in(deals)[:] = ONE * bots

        logits = self._manner.sharpness * preferences_of(network, choices)
        made["choice"], made["explored"] = self._draw(choices, logits, _EXPLORATION_IN_PLAY)
        made["chance"] = softmax(logits)[np.arange(len(tables)), made["choice"]]
        act(states, tables, choices.actions[np.arange(len(tables)), made["choice"]])
        return Moves(made, choices.situations, held, deals, choices.options)

    def _draw(
        self, choices: Choices, logits: Floats, exploration: float
    ) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """The place of a choice at each table, and whether it was made at random."""
        explored = self._rng.random(len(logits)) < exploration
        drawn = (logits + self._rng.gumbel(size=logits.shape)).argmax(axis=1)
        return np.where(explored, self._rng.integers(choices.offered.sum(1)), drawn), explored
