"""The exact number of plays that a hand needs. `split` is far faster, and sometimes one over."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.heuristic.cost import CLUB, COST, PLAY_TALLIES
from chaguan.doudizhu.cards import ACE, RANK_COUNT
from chaguan.doudizhu.engine.state import UNLIMITED
from chaguan.doudizhu.engine.turns import find_sets
from chaguan.doudizhu.plays import CARDS, FIRST_BOMB, HEIGHT, KIND, RANK_MASK, SINGLE

SMALL_SINGLE = (KIND == SINGLE) & (HEIGHT < ACE)
"""For each play, whether it is one card below an ace."""

_ONE_BOMB = 1 << 4 * RANK_COUNT  # the bombs allowed are counted above the ranks
_BORROWS = int("1" * RANK_COUNT + "0", 16)
_BURDENS = (SMALL_SINGLE.astype(np.int64) << 32) + (PLAY_TALLIES[CLUB] >> COST)


def fewest_turns(hand: int, bombs_left: int = UNLIMITED, shown: int = 0) -> int:
    """If nobody interferes."""
    return int(find_sets(shown)[1]) + len(shortest_split(hand - shown, bombs_left))


def shortest_split(hand: int, bombs_left: int) -> list[int]:
    """Of the shortest, one with the fewest small singles, and then the one a club player likes.

    A breadth-first search, in which each play has the lowest rank left.
    """
    plays = np.flatnonzero(_hold(np.array([hand]), CARDS))
    costs, ranks = CARDS[plays], RANK_MASK[plays]
    if bombs_left != UNLIMITED:
        hand, costs = hand + bombs_left * _ONE_BOMB, costs + (plays >= FIRST_BOMB) * _ONE_BOMB
    hands, burdens, levels = np.array([hand]), np.zeros(1, np.int64), []
    while (hands % _ONE_BOMB).all():
        which, play = np.nonzero((hands & -hands)[:, None] & ranks)
        held = _hold(hands[which], costs[play])
        which, play = which[held], play[held]
        burdens = burdens[which] + _BURDENS[plays[play]]
        order = burdens.argsort(kind="stable")
        hands, lightest = np.unique((hands[which] - costs[play])[order], return_index=True)
        kept = order[lightest]
        burdens = burdens[kept]
        levels.append((which[kept], plays[play[kept]]))
    emptied = np.flatnonzero(hands % _ONE_BOMB == 0)
    place, split = emptied[burdens[emptied].argmin()], []
    for parents, numbers in reversed(levels):
        split.append(int(numbers[place]))
        place = parents[place]
    return split


def _hold(hands: NDArray[np.int64], cards: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Whether the cards can be taken away with no rank borrowing from the next."""
    rests = hands - cards
    return np.asarray((rests >= 0) & ((rests ^ hands ^ cards) & _BORROWS == 0))
