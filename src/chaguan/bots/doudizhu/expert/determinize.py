"""Dealing the unseen cards as they may lie, and guessing who plays as `normal` does.

A plain shuffle gives the other seats ragged hands that nobody would have played down to. So it is
only the start of a Markov chain, in which the seats trade cards and keep the trades that the dealer
finds likely. The dealer judges each hand under both of its models of a player, so the same chain
tells which model fits each seat.
"""

import itertools
from math import exp, inf, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.clues import describe_clues, known_cards, other_seat
from chaguan.bots.doudizhu.expert.layout import CLUES, OTHERS, TRAIT_COUNT, TRAITS, Row
from chaguan.bots.doudizhu.expert.network import AS_NORMAL, MODELS, Floats, Reals, dealer
from chaguan.bots.doudizhu.expert.tables import Seats, States, copies_of
from chaguan.bots.doudizhu.expert.traits import describe_hand
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, job, kernel, wide
from chaguan.core.rng import Generator, below
from chaguan.doudizhu.cards import RANK_COUNT, count_of, one_of, size_of
from chaguan.doudizhu.engine.observation import unseen_by
from chaguan.doudizhu.engine.state import BIDDING, PLAYING, SILENT
from chaguan.doudizhu.plays import ACTION_COUNT

Piles = NDArray[np.int64]
"""The hidden cards of each other seat, and then the kitty while it is unseen."""

PILES = OTHERS + 1

# The trades offered: first by rough odds alone, and then the more, the more there is to explain.
_ROUGH_TRADES, _TRADES, _TRADES_PER_MOVE, _MOST_TRADES = 250, 20, 2.5, 200
_TRADE_SIZES = (1, 1, 1, 1, 1, 1, 2, 2, 2, 3)
_REMEMBERED = 1021  # hands of each seat

_LINEUPS = np.array(list(itertools.product(range(MODELS), repeat=OTHERS)))  # a model for each seat
_NORMAL_PLAYS, _FARMERS_ALIKE = 1.0, 1.5  # log odds, beyond the dealer's own
# `normal` never slips, but a short chain cannot find a hand that explains every move.
_STRICTNESS = 0.45
_REGRETS = slice(TRAIT_COUNT - TRAITS["regrets"].shape[0] - 1, None)  # the last traits
# The longer the play, the fewer chains find such a hand. Log odds, fitted to make up for that:
_MISSED, _MISSED_PER_MOVE, _MOST_MISSED = -0.4, 0.057, 3.0

_FINE = 2**30


class Deals(NamedTuple):
    states: States
    as_normal: Seats


class _Belief(NamedTuple):
    rough: Floats  # the dealer's three outputs
    by_count: Floats
    by_trait: Floats
    by_lineup: Reals  # log odds, before any evidence
    hands: Piles  # by seat: some that have been judged
    judged: Reals  # their log odds under each model


def sample_deals(
    network: NumpyBackend, position: States, count: int, rng: Generator, scratch: Scratch
) -> Deals:
    """Independent deals that fit all that the seat to act knows. The position is one state."""
    state, states = position[0], copies_of(position, np.zeros(count, np.int64))
    seats, piles = (state["turn"] + np.arange(1, SEATS)) % SEATS, np.zeros((count, PILES), np.int64)
    as_normal = np.zeros((count, SEATS), np.bool_)
    _shuffle(state, piles, rng)
    # Until another seat has acted, a plain shuffle is exactly right.
    if state["phase"] == PLAYING or (state["bids"][seats] != SILENT).any():
        trades = int(min(_TRADES + _TRADES_PER_MOVE * state["move_count"], _MOST_TRADES))
        belief, chances = _belief_at(network, position, seats), np.empty((count, len(_LINEUPS)))
        twins = copies_of(position, np.zeros(2, np.int64))
        _run_chains(twins, belief, piles, trades, chances, rng, scratch)
        as_normal[:, seats] = _spread(chances.mean(axis=0) @ _LINEUPS, state["move_count"], count)
    known = [known_cards(state, seat) for seat in seats]
    states["hands"][:, seats] = piles[:, :OTHERS] + known
    if state["phase"] == BIDDING:
        states["kitty"] = piles[:, OTHERS]
    return Deals(states, as_normal)


def _belief_at(network: NumpyBackend, position: States, seats: Piles) -> _Belief:
    rough, by_count, by_trait = (each[0].copy() for each in dealer(network, clues_at(position)))
    by_trait[:, AS_NORMAL, _REGRETS] *= _STRICTNESS
    if position["phase"][0] == PLAYING:
        farmers = _LINEUPS[:, seats != position["landlord"][0]]
        alike = (farmers == farmers[:, :1]).all(axis=1) * (farmers.shape[1] - 1)
        by_lineup = _NORMAL_PLAYS * _LINEUPS.sum(axis=1) + _FARMERS_ALIKE * alike
    else:  # calls are priced among experts
        by_lineup = np.where(_LINEUPS.any(axis=1), -np.inf, 0)
    hands, judged = np.full((OTHERS, _REMEMBERED), -1), np.empty((OTHERS, _REMEMBERED, MODELS))
    return _Belief(rough, by_count, by_trait, by_lineup, hands, judged)


def _spread(shares: Reals, moves: int, count: int) -> Seats:
    """Which seats play as `normal` in each deal, from the share of the chains that think so."""
    yes = shares * exp(min(_MISSED + _MISSED_PER_MOVE * moves, _MOST_MISSED))
    seats: Seats = (np.arange(count)[:, None] + 0.5) / count < yes / (yes + 1 - shares)
    return seats


def clues_at(states: States) -> Row:
    rows = np.empty((len(states), OTHERS, RANK_COUNT, CLUES.itemsize), np.int8)
    _describe_clues(states, rows)
    return rows


@kernel
def _describe_clues(states: States, rows: Row) -> None:
    for number, state in enumerate(states):
        describe_clues(state, rows[number])


@kernel
def _shuffle(position: Struct, deals: Piles, rng: Generator) -> None:
    for piles in deals:
        pool = unseen_by(position, position["turn"])
        for place in range(OTHERS):
            pool -= known_cards(position, other_seat(position, place))
        for place in range(OTHERS):
            seat = other_seat(position, place)
            for _ in range(position["sizes"][seat] - size_of(known_cards(position, seat))):
                card = one_of(_any_rank(pool, rng))
                piles[place] += card
                pool -= card
        piles[OTHERS] = pool


@kernel
def _any_rank(cards: int, rng: Generator) -> int:
    """That of one of the cards, drawn at random."""
    passed, rank = below(rng, size_of(cards)), wide(0)
    while passed >= count_of(cards, rank):
        passed -= count_of(cards, rank)
        rank += 1
    return rank


@kernel
def trade(piles: Piles, rng: Generator) -> bool:
    """Two piles may swap some cards of a rank each. Returns whether they did.

    Among plain shuffles, every trade is made just as often as the one that undoes it.
    """
    count = OTHERS + (piles[OTHERS] != 0)
    first = below(rng, count)
    second = (first + 1 + below(rng, count - 1)) % count
    one, other = piles[first], piles[second]
    if one == 0 or other == 0:
        return False
    given, taken = _any_rank(one, rng), _any_rank(other, rng)
    size, chance = _TRADE_SIZES[below(rng, len(_TRADE_SIZES))], 1.0 * (given != taken)
    for more in range(1, size):
        chance *= (count_of(one, given) - more) / (count_of(one, taken) + more)
        chance *= (count_of(other, taken) - more) / (count_of(other, given) + more)
    if not _happens(chance, rng):
        return False
    change = size * (one_of(taken) - one_of(given))
    piles[first], piles[second] = one + change, other - change
    return True


@kernel
def _happens(chance: float, rng: Generator) -> bool:
    return below(rng, wide(_FINE)) < chance * _FINE


@job
def _run_chains(
    twins: States, belief: _Belief, deals: Piles, trades: int, chances: Reals,
    rng: Generator, scratch: Scratch,
) -> None:  # fmt: skip
    """Move each deal on by Metropolis's rule, and fill in the chance of each lineup where it ends.

    Only a trade that passes on its rough odds is judged in full, by what they left out.
    """
    row, legal = np.empty(TRAIT_COUNT, np.float32), np.empty(ACTION_COUNT, np.int64)
    offer, lineups = np.empty(PILES, np.int64), np.empty(len(_LINEUPS))
    for number, piles in enumerate(deals):
        rough, left_out = _rough_odds(belief.rough, piles), -inf
        for step in range(-_ROUGH_TRADES, trades + 1):  # step 0 only judges where the chain stands
            for place in range(PILES):
                offer[place] = piles[place]
            if step != 0 and not trade(offer, rng):
                continue
            offered = _rough_odds(belief.rough, offer)
            if not _happens(exp(offered - rough), rng):
                continue
            if step >= 0:
                judged = _judge_deal(twins, belief, offer, lineups, row, legal, scratch)
                if not _happens(exp(judged - offered - left_out), rng):
                    continue
                left_out = judged - offered
                for lineup in range(len(lineups)):
                    chances[number, lineup] = exp(lineups[lineup] - judged)
            rough = offered
            for place in range(PILES):
                piles[place] = offer[place]


@kernel
def _rough_odds(by_count: Floats, piles: Piles) -> float:
    total = 0.0
    for rank in range(RANK_COUNT):
        for place in range(OTHERS):
            total += by_count[place, rank, count_of(piles[place], rank)]
    return total


@kernel
def _judge_deal(
    twins: States, belief: _Belief, piles: Piles, lineups: Reals,
    row: Floats, legal: Piles, scratch: Scratch,
) -> float:  # fmt: skip
    """Fill in its log odds with each lineup, and return those with any.

    The twins are the position and a copy of it.
    """
    position, past, best = twins[0], twins[1], -inf
    for lineup in range(len(lineups)):
        lineups[lineup] = belief.by_lineup[lineup]
    for place in range(OTHERS):
        pile, seat = piles[place], other_seat(position, place)
        judged = belief.judged[place, pile % _REMEMBERED]
        if belief.hands[place, pile % _REMEMBERED] != pile:
            belief.hands[place, pile % _REMEMBERED] = pile
            hand = pile + known_cards(position, seat)
            describe_hand(position, seat, hand, row, past, legal, scratch)
            for model in range(MODELS):
                judged[model] = 0
                for rank in range(RANK_COUNT):
                    judged[model] += belief.by_count[place, rank, model, count_of(pile, rank)]
                for trait in range(TRAIT_COUNT):
                    judged[model] += belief.by_trait[place, model, trait] * row[trait]
        for lineup in range(len(lineups)):
            lineups[lineup] += judged[_LINEUPS[lineup, place]]
    for each in lineups:
        best = max(best, each)
    total = 0.0
    for each in lineups:
        total += exp(each - best)
    return best + log(total)
