"""Dealing the unseen cards as they may lie."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.inputs import OTHERS
from chaguan.doudizhu.cards import RANK_COUNT, count_of, one_of, size_of
from chaguan.doudizhu.integers import wide
from chaguan.doudizhu.observation import unseen_by
from chaguan.game import SEATS
from chaguan.jit import Struct, kernel
from chaguan.rng import Generator, below

Shares = NDArray[np.float64]

_FINE = 2**30


def shares_from(holders: NDArray[np.float32]) -> Shares:
    """Each other seat's likely share of each rank, from the network's logits."""
    logits = holders.reshape(OTHERS, RANK_COUNT).astype(np.float64)
    odds = np.exp(np.maximum(logits - logits.max(axis=0), -12))
    shares: Shares = odds / odds.sum(axis=0)
    return shares


@kernel
def deal_unseen(state: Struct, shares: Shares, rng: Generator) -> None:
    """Fill the blank hands of a position in play."""
    pool = _place_known_cards(state)
    wanted = _rooms(state)
    while pool:
        rank, rooms = _draw_card(pool, rng), _rooms(state)
        # The shares allow for the hands' sizes; scaling them by the room left keeps to those.
        first = shares[0, rank] * rooms[0] / max(wanted[0], 1)
        second = first + shares[1, rank] * rooms[1] / max(wanted[1], 1)
        third = second + shares[2, rank] * rooms[2] / max(wanted[2], 1)
        drawn = fraction(rng) * third
        place = 0 if drawn < first else 1 if drawn < second else 2
        state["hands"][(state["turn"] + 1 + place) % SEATS] += one_of(rank)
        pool -= one_of(rank)


@kernel
def fraction(rng: Generator) -> float:
    return below(rng, wide(_FINE)) / _FINE


@kernel
def _rooms(state: Struct) -> tuple[int, int, int]:
    seat = state["turn"]
    return _room(state, seat + 1), _room(state, seat + 2), _room(state, seat + 3)


@kernel
def _room(state: Struct, seat: int) -> int:
    return int(state["sizes"][seat % SEATS] - size_of(state["hands"][seat % SEATS]))


@kernel
def _place_known_cards(state: Struct) -> int:
    """Put the shown sets and the marked card where they are. Returns the cards left to deal."""
    hands, holder, marked = state["hands"], state["marked_seat"], state["marked_rank"]
    if hands[state["landlord"]] == 0:
        hands[state["landlord"]] = state["shown"]
    if count_of(hands[holder] + state["played"][holder], marked) == 0:
        hands[holder] += one_of(marked)
    pool = unseen_by(state, state["turn"])
    for place in range(OTHERS):
        pool -= hands[(state["turn"] + 1 + place) % SEATS]
    return pool


@kernel
def _draw_card(pool: int, rng: Generator) -> int:
    passed, rank = below(rng, size_of(pool)), wide(0)
    while passed >= count_of(pool, rank):
        passed -= count_of(pool, rank)
        rank += 1
    return rank
