"""Playing a batch of whole hands with the network, and keeping what it saw and chose."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.layout import DEAL, HAND, ONE, Row
from chaguan.bots.doudizhu.expert.network import CALLS, Floats
from chaguan.bots.doudizhu.expert.playouts import (
    call_worths_of,
    expected_scores,
    play_on,
    preferences_of,
    softmax,
)
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS
from chaguan.bots.doudizhu.expert.tables import (
    SHORTLIST,
    Choices,
    States,
    Tables,
    act,
    choices_at,
    copies_of,
    deals_at,
)
from chaguan.bots.doudizhu.heuristic.split import new_scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.networks.weights import Weights
from chaguan.doudizhu.cards import RANK_COUNT
from chaguan.doudizhu.engine.state import NOBODY, OVER, PLAYING
from chaguan.doudizhu.plays import PASS
from chaguan.learn.training.doudizhu.dealing import Shares, other_hands, true_shares
from chaguan.learn.training.doudizhu.opponents import BY_EASY, BY_NETWORK, BY_NORMAL, seat_tables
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
_POSITIONS_FOR_THE_DEALER = 0.1


class Moves(NamedTuple):
    """The choices that the networks made in play, in the order in which they made them."""

    decisions: NDArray[np.void]
    situations: Row
    held: Row  # how many of each rank each other seat had
    deals: Row
    options: Row


class Calls(NamedTuple):
    situations: Row
    worths: Floats  # what the critic makes of each call; NaN for one that was not offered


class Experience(NamedTuple):
    states: States  # of finished hands
    lineup: States
    moves: Moves
    calls: Calls
    shares: Shares


class Manner(NamedTuple):
    """How a batch is played."""

    shortlist: int = SHORTLIST
    sharpness: float = 1.0  # above 1, it plays its favourite more often
    auctions: int = 3  # for each hand that is played out; they cost far less


def self_play(
    weights: Weights, past: Weights, hands: int, seed: tuple[int, ...], manner: Manner
) -> Experience:
    networks = NumpyBackend(weights), NumpyBackend(past)
    batch = _Batch(hands * manner.auctions, np.random.default_rng(seed), manner)
    calls = Calls(*_joined(batch.call(networks[BY_NETWORK])))
    batch.states, batch.lineup = batch.states[:hands], batch.lineup[:hands]
    moves = Moves(*_joined(batch.play(networks)))
    shares = true_shares(np.concatenate(batch.positions))
    return Experience(batch.states, batch.lineup, moves, calls, shares)


def _joined(steps: Iterator[Sequence[NDArray[Any]]]) -> Iterator[NDArray[Any]]:
    return map(np.concatenate, zip(*steps, strict=True))


class _Batch:
    def __init__(self, hands: int, rng: np.random.Generator, manner: Manner) -> None:
        self._rng, self._manner, self._scratch = rng, manner, new_scratch()
        self.states, self.lineup = seat_tables(hands, rng)
        self.positions: list[States] = []  # some, for the dealer to learn from
        deal(self.states, self.lineup)

    def call(self, network: NumpyBackend) -> Iterator[Calls]:
        while len(tables := np.flatnonzero(self._advance(PLAYING) == BY_NETWORK)):
            choices = self._choices(tables)
            yield Calls(choices.situations, self._call_worths(network, tables, choices))
            logits = call_worths_of(network, choices) / _CALL_TEMPERATURE
            self._draw(tables, choices, logits, _EXPLORATION_IN_CALLS)

    def play(self, networks: Sequence[NumpyBackend]) -> Iterator[Moves]:
        while ((players := self._advance(OVER)) != NOBODY).any():
            for player, network in enumerate(networks):
                if len(tables := np.flatnonzero(players == player)):
                    yield self._move(tables, player, network)

    def _advance(self, until: int) -> NDArray[np.int64]:
        return advance(self.states, self.lineup, until, self._scratch)

    def _choices(self, tables: Tables) -> Choices:
        kept = self._rng.random(len(tables)) < _POSITIONS_FOR_THE_DEALER
        self.positions.append(copies_of(self.states, tables[kept]))
        return choices_at(self.states, tables, self._manner.shortlist, self._scratch)

    def _call_worths(self, network: NumpyBackend, tables: Tables, choices: Choices) -> Floats:
        """Every call is tried on the true deal, and the caller makes those that follow it."""
        rows, _ = choices.offered.nonzero()
        trials, each = copies_of(self.states, tables[rows]), np.arange(len(rows))
        seats, calls = trials["turn"].copy(), choices.actions[choices.offered]
        act(trials, each, calls)
        play_on(network, trials, 0, self._scratch)
        points = expected_scores(network, trials, self._scratch)[each, seats]
        worths = np.full((len(tables), CALLS), np.nan, np.float32)
        worths[rows, calls - PASS] = points / choices.stakes[rows]
        return worths

    def _move(self, tables: Tables, player: int, network: NumpyBackend) -> Moves:
        states, choices = self.states, self._choices(tables)
        hands = states["hands"][other_hands(states, tables)]
        held = (hands[..., None] >> 4 * np.arange(RANK_COUNT) & 15).astype(np.int8)
        made = np.zeros(len(tables), DECISION)
        made["table"], made["player"] = tables, player
        made["side"] = np.where(states["turn"][tables] == states["landlord"][tables], 1, -1)
        made["options"], made["big_bombs"] = choices.offered.sum(1), states["big_bombs"][tables]
        deals, made["payments"] = deals_at(states, tables, self._scratch)
        # The critic is told which seats are weak, so that it judges strong tables rightly.
        bots = self.lineup["players"][tables][..., None] == np.arange(BY_NORMAL, BY_EASY + 1)
        deals.view(DEAL)[:, 0]["hands"].view(HAND)[..., 0]["player"] = ONE * bots

        logits = self._manner.sharpness * preferences_of(network, choices)
        made["choice"], made["explored"] = self._draw(tables, choices, logits, _EXPLORATION_IN_PLAY)
        made["chance"] = softmax(logits)[np.arange(len(tables)), made["choice"]]
        return Moves(made, choices.situations, held, deals, choices.options)

    def _draw(
        self, tables: Tables, choices: Choices, logits: Floats, exploration: float
    ) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """Make a choice at each table. Returns its place, and whether it was made at random."""
        explored = self._rng.random(len(tables)) < exploration
        drawn = (logits + self._rng.gumbel(size=logits.shape)).argmax(axis=1)
        places = np.where(explored, self._rng.integers(choices.offered.sum(1)), drawn)
        act(self.states, tables, choices.actions[np.arange(len(tables)), places])
        return places, explored
