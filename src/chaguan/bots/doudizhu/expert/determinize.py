"""Dealing the unseen cards as they may lie.

A plain shuffle gives the other seats ragged hands that nobody would have played down to. So a deal
is improved by trading cards between them (Metropolis's method), in favour of hands that the network
expects and that make sense of the cards already played from them.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.layout import OTHERS
from chaguan.bots.doudizhu.heuristic.cost import cost_of
from chaguan.bots.doudizhu.heuristic.split import Scratch, club_split
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.core.rng import Generator, below
from chaguan.doudizhu.cards import count_of, one_of, size_of
from chaguan.doudizhu.engine.observation import unseen_by
from chaguan.doudizhu.engine.state import UNLIMITED
from chaguan.doudizhu.engine.turns import bomb_limit

Holders = NDArray[np.float64]
"""For each other seat and each rank, the network's logit that an unseen card is there."""

# Log odds, fitted by telling real hands from hands one trade away, and then toned down.
_PER_LOGIT = 0.6
_PER_TURN_SHED = 1.8
_PER_TURN_HELD = 1.2  # by the time that the whole hand has been played

_FINE = 2**30


@kernel
def deal_unseen(state: Struct, rng: Generator) -> None:
    """Fill the blank hands of a position in play, by a plain shuffle."""
    pool = unseen_by(state, state["turn"])
    for place in range(OTHERS):
        seat = _other(state, place)
        state["hands"][seat] = _known_cards(state, seat)
        pool -= state["hands"][seat]
    for place in range(OTHERS):
        seat = _other(state, place)
        for _ in range(state["sizes"][seat] - size_of(state["hands"][seat])):
            card = one_of(_draw_rank(pool, rng))
            state["hands"][seat] += card
            pool -= card


@kernel
def trade_cards(
    state: Struct, holders: Holders, trades: int, rng: Generator, scratch: Scratch
) -> None:
    """Propose so many trades of one card for another, and make those that are likely enough."""
    hands = state["hands"]
    for _ in range(trades):
        here = below(rng, wide(OTHERS))
        there = (here + 1) % OTHERS
        first, second = _other(state, here), _other(state, there)
        offered = hands[first] - _known_cards(state, first)
        asked = hands[second] - _known_cards(state, second)
        if offered == 0 or asked == 0:
            continue
        given, taken = _draw_rank(offered, rng), _draw_rank(asked, rng)
        trade = one_of(taken) - one_of(given)
        expected = holders[here, taken] + holders[there, given]
        expected -= holders[here, given] + holders[there, taken]
        log_odds = _PER_LOGIT * expected
        log_odds += _log_odds_gained(state, first, trade, scratch)
        log_odds += _log_odds_gained(state, second, -trade, scratch)
        if fraction(rng) < np.exp(log_odds):
            hands[first] += trade
            hands[second] -= trade


@kernel
def fraction(rng: Generator) -> float:
    return below(rng, wide(_FINE)) / _FINE


@kernel
def _log_odds_gained(state: Struct, seat: int, trade: int, scratch: Scratch) -> float:
    hand = state["hands"][seat]
    if state["played"][seat] == 0 or trade == 0:
        return 0.0
    return _log_likelihood(state, seat, hand + trade, scratch) - _log_likelihood(
        state, seat, hand, scratch
    )


@kernel
def _log_likelihood(state: Struct, seat: int, hand: int, scratch: Scratch) -> float:
    """Players shed their weak cards, so a hand is likelier the more its plays cut its cost."""
    dealt = hand + state["played"][seat]
    allowed = UNLIMITED if seat == state["landlord"] else bomb_limit(state["bids"][seat])
    before = cost_of(club_split(dealt, allowed, scratch))
    now = cost_of(club_split(hand, state["bombs_left"][seat], scratch))
    progress = 1 - size_of(hand) / size_of(dealt)
    return _PER_TURN_SHED * (before - now) - _PER_TURN_HELD * progress * now


@kernel
def _known_cards(state: Struct, seat: int) -> int:
    """An open hand, shown sets, and the marked card until one of its rank is played."""
    known = 0
    if seat == state["landlord"]:
        known = state["hands"][seat] if state["tanda"] else state["shown"]
    marked = state["marked_rank"]
    if seat == state["marked_seat"] and count_of(known + state["played"][seat], marked) == 0:
        known += one_of(marked)
    return known


@kernel
def _other(state: Struct, place: int) -> int:
    return int(state["turn"] + 1 + place) % SEATS


@kernel
def _draw_rank(pool: int, rng: Generator) -> int:
    """The rank of one of these cards, drawn at random."""
    passed, rank = below(rng, size_of(pool)), wide(0)
    while passed >= count_of(pool, rank):
        passed -= count_of(pool, rank)
        rank += 1
    return rank
