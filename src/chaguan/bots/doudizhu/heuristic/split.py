"""Splitting a hand into the plays that get rid of it most cheaply."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.heuristic.cost import (
    CLUB,
    COST,
    PAIRS,
    PLAY_TALLIES,
    RANK_TALLIES,
    TRIPLES,
    counted,
)
from chaguan.core.jit import kernel, wide
from chaguan.doudizhu.cards import JOKERS, RANK_COUNT, SMALL_JOKER, count_of, holds, holds_bomb
from chaguan.doudizhu.engine.legal import list_leads
from chaguan.doudizhu.plays import (
    ACTION_COUNT,
    ACTION_NUMBERS,
    CARDS,
    FIRST_BOMB,
    FIRST_RUN,
    FOUR_JOKERS,
)

Scratch = NDArray[np.int64]

# A scratch starts with room for a hand's runs and a stack of those taken. The rest remembers
# hands and their tallies, as rollouts meet the same ones again and again.
_REMEMBERED = 4093
SCRATCH_SIZE = ACTION_COUNT + 2 * _REMEMBERED
_FIRST_PAIR = ACTION_NUMBERS["play 33"]
_SLACK = (100, 0)  # by scale: how much worse a run may make matters, for the sake of the next


def new_scratch() -> Scratch:
    return np.zeros(SCRATCH_SIZE, np.int64)


@kernel
def club_split(hand: int, bombs_allowed: int, scratch: Scratch) -> int:
    """The tally of a hand whose best bombs, as many as may be played, are kept whole."""
    key = hand + (min(bombs_allowed, 7) << 4 * RANK_COUNT)
    slot = ACTION_COUNT + 2 * (key % _REMEMBERED)
    if scratch[slot] != key:
        scratch[slot], scratch[slot + 1] = key, club_plan(hand, bombs_allowed, scratch)[0]
    return int(scratch[slot + 1])


@kernel
def club_plan(hand: int, bombs_allowed: int, scratch: Scratch) -> tuple[int, int]:
    """That tally, found anew, and the loose cards: those in none of its bombs and runs."""
    tally = 0
    for _ in range(bombs_allowed):
        if not holds_bomb(hand):
            break
        bomb = best_bomb(hand)
        hand -= CARDS[bomb]
        tally += PLAY_TALLIES[CLUB, bomb]
    rest, loose = split(hand, CLUB, scratch)
    return tally + rest, loose


@kernel
def split(cards: int, scale: int, scratch: Scratch) -> tuple[int, int]:
    """The cheapest tally found by taking out runs, and the cards left to play rank by rank.

    The search goes depth first, and gives up a line that has grown worse than it once was.
    """
    run_count = list_leads(cards, wide(FIRST_RUN), scratch)
    best = current = rank_by_rank(cards, scale)
    index, top, spent, loose = 0, run_count, 0, cards
    while index < run_count or top > run_count:
        if index == run_count:
            top -= 2
            index, current = scratch[top], scratch[top + 1]
            cards += CARDS[scratch[index]]
            spent -= PLAY_TALLIES[scale, scratch[index]]
        elif holds(cards, CARDS[scratch[index]]):
            rest, price = cards - CARDS[scratch[index]], PLAY_TALLIES[scale, scratch[index]]
            total = spent + price + rank_by_rank(rest, scale)
            if total >> COST <= (current >> COST) + _SLACK[scale]:
                scratch[top], scratch[top + 1] = index, current
                top, cards, spent, current = top + 2, rest, spent + price, min(current, total)
                if total < best:
                    best, loose = total, cards
                continue  # two decks may hold the same run again
        index += 1
    return best, loose


@kernel
def rank_by_rank(cards: int, scale: int) -> int:
    tally = 0
    for rank in range(RANK_COUNT):
        tally += RANK_TALLIES[scale, rank, count_of(cards, rank)]
    # Triples carry off the lowest pairs, but none that is worth keeping.
    carried, rank = min(counted(tally, TRIPLES), counted(tally, PAIRS)), 0
    while carried > 0 and PLAY_TALLIES[scale, _FIRST_PAIR + rank] >> COST > 0:
        pairs = min(counted(RANK_TALLIES[scale, rank, count_of(cards, rank)], PAIRS), carried)
        tally -= pairs * PLAY_TALLIES[scale, _FIRST_PAIR + rank]
        carried -= pairs
        rank += 1
    return tally


@kernel
def best_bomb(hand: int) -> int:
    if holds(hand, wide(JOKERS)):
        return FOUR_JOKERS
    best = 0
    for rank in range(SMALL_JOKER):
        best = max(best, FIRST_BOMB + SMALL_JOKER * (count_of(hand, rank) - 4) + rank)
    return best
