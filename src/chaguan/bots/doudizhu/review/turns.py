"""The exact number of plays that a hand needs. `split` is far faster, and sometimes one over."""

import numpy as np
from numpy.typing import NDArray

from chaguan.doudizhu.cards import RANK_COUNT
from chaguan.doudizhu.engine.state import UNLIMITED
from chaguan.doudizhu.engine.turns import find_sets
from chaguan.doudizhu.plays import CARDS, FIRST_BOMB, RANK_MASK

_ONE_BOMB = 1 << 4 * RANK_COUNT  # the bombs allowed are counted above the ranks
_BORROWS = int("1" * RANK_COUNT + "0", 16)


def fewest_turns(hand: int, bombs_left: int = UNLIMITED, shown: int = 0) -> int:
    """If nobody interferes. A breadth-first search, in which each play has the lowest rank left."""
    hand, turns = hand - shown, int(find_sets(shown)[1])
    plays = np.flatnonzero(_hold(np.array([hand]), CARDS))
    costs, ranks = CARDS[plays], RANK_MASK[plays]
    if bombs_left != UNLIMITED:
        hand, costs = hand + bombs_left * _ONE_BOMB, costs + (plays >= FIRST_BOMB) * _ONE_BOMB
    hands = np.array([hand])
    while (hands % _ONE_BOMB).all():
        which, play = np.nonzero((hands & -hands)[:, None] & ranks)
        rests = (hands[which] - costs[play])[_hold(hands[which], costs[play])]
        hands, turns = np.unique(rests), turns + 1
    return turns


def _hold(hands: NDArray[np.int64], cards: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Whether the cards can be taken away with no rank borrowing from the next."""
    rests = hands - cards
    return np.asarray((rests >= 0) & ((rests ^ hands ^ cards) & _BORROWS == 0))
