"""Dealing the unseen cards as they may lie.

A plain shuffle gives the other seats ragged hands that nobody would have played down to. So the
cards are dealt a rank at a time, from the highest, and a small network (the dealer) says how much
likelier than by a shuffle each share is, given the play so far and the ranks already dealt.
"""

from math import comb

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.clues import (
    describe_clues,
    describe_dealt,
    known_cards,
    other_seat,
)
from chaguan.bots.doudizhu.expert.layout import CLUES, DEALT, OTHERS, Row
from chaguan.bots.doudizhu.expert.network import COUNTS, Floats, dealer
from chaguan.bots.doudizhu.expert.tables import States, copies_of
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.core.rng import Generator, below
from chaguan.doudizhu.cards import (
    ALL_CARDS,
    HAND_SIZE,
    KITTY_SIZE,
    RANK_COUNT,
    count_of,
    one_of,
    size_of,
)
from chaguan.doudizhu.engine.state import BIDDING, PLAYING, SILENT

Counts = NDArray[np.int64]

WAYS = np.array([[comb(n, k) for k in range(COUNTS)] for n in range(HAND_SIZE + KITTY_SIZE + 1)])
"""By the cards that a hand lacks: the odds, in a plain shuffle, that it gets so many of a rank."""

_FINE = 2**30


def sample_deals(network: NumpyBackend, position: States, count: int, rng: Generator) -> States:
    """Independent deals that fit all that the seat to act knows. The position is one state."""
    clues = clues_at(position)[0]
    deals = copies_of(position, np.zeros(count, np.int64))
    take_back_unseen(deals)
    _draw_kitties(deals, rng)
    # Until another seat has acted, a plain shuffle is exactly right.
    spoken = np.delete(position["bids"][0], position["turn"][0]) != SILENT
    informed = position["phase"][0] == PLAYING or spoken.any()
    for rank in reversed(range(RANK_COUNT)):
        rows, lacking = dealt_at(deals, rank)
        logits = dealer(network, clues[:, rank], rows).clip(-20, 20) if informed else 0.0
        _deal_rank(deals, rank, WAYS[lacking] * np.exp(logits), rng)
    return deals


def clues_at(states: States) -> Row:
    rows = np.empty((len(states), OTHERS, RANK_COUNT, CLUES.itemsize), np.int8)
    _describe_clues(states, rows)
    return rows


def dealt_at(deals: States, rank: int) -> tuple[Row, Counts]:
    """For each other seat of deals that are made above this rank: a row, and what it lacks."""
    rows = np.empty((len(deals), OTHERS, DEALT.itemsize), np.int8)
    lacking = np.empty((len(deals), OTHERS), np.int64)
    _describe_dealt(deals, rank, rows, lacking)
    return rows, lacking


@kernel
def take_back_unseen(deals: States) -> None:
    """Leave the other seats only the cards that they are known to hold."""
    for deal in deals:
        for place in range(OTHERS):
            seat = other_seat(deal, place)
            deal["hands"][seat] = known_cards(deal, seat)


@kernel
def _describe_clues(states: States, rows: Row) -> None:
    for number, state in enumerate(states):
        describe_clues(state, rows[number])


@kernel
def _describe_dealt(deals: States, rank: int, rows: Row, lacking: Counts) -> None:
    for number, deal in enumerate(deals):
        for place in range(OTHERS):
            seat = other_seat(deal, place)
            hand = deal["hands"][seat]
            lacking[number, place] = lacks = deal["sizes"][seat] - size_of(hand)
            describe_dealt(hand, lacks, _pool(deal), rank, rows[number, place])


@kernel
def _pool(deal: Struct) -> int:
    """The cards that are yet to be dealt."""
    pool: int = wide(ALL_CARDS) - (deal["kitty"] if deal["phase"] == BIDDING else 0)
    for seat in range(SEATS):
        pool -= deal["hands"][seat] + deal["played"][seat]
    return pool


@kernel
def _draw_kitties(deals: States, rng: Generator) -> None:
    """During the bidding, by a plain shuffle."""
    for deal in deals:
        if deal["phase"] != BIDDING:
            continue
        deal["kitty"] = 0
        for _ in range(KITTY_SIZE):
            pool = _pool(deal)
            passed, rank = below(rng, size_of(pool)), wide(0)
            while passed >= count_of(pool, rank):
                passed -= count_of(pool, rank)
                rank += 1
            deal["kitty"] += one_of(rank)


@kernel
def _deal_rank(deals: States, rank: int, odds: Floats, rng: Generator) -> None:
    """A way to share the rank out is as likely as the product of the three seats' odds."""
    for number, deal in enumerate(deals):
        cards, own = count_of(_pool(deal), rank), odds[number]
        total, shares = 0.0, (0, 0, 0)
        for first in range(cards + 1):
            for second in range(cards - first + 1):
                third = cards - first - second
                weight = own[0, first] * own[1, second] * own[2, third]
                total += weight
                if below(rng, wide(_FINE)) * total < _FINE * weight:  # reservoir sampling
                    shares = first, second, third
        for place, share in enumerate(shares):
            deal["hands"][other_seat(deal, place)] += share * one_of(rank)
