"""The layout of the network's inputs. Changing it, even a name, calls for new weights.

Entries are fixed-point numbers in which `ONE` stands for 1. Seats are counted from the seat to act.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.heuristic.cost import (
    BOMBS,
    PAIRS,
    RUNS,
    SINGLES,
    TRIPLES,
    TURNS,
    cost_of,
    counted,
)
from chaguan.core.game import SEATS
from chaguan.core.jit import kernel
from chaguan.doudizhu.cards import RANK_COUNT, count_of
from chaguan.doudizhu.engine.state import OVER
from chaguan.doudizhu.plays import ACTION_COUNT, KINDS, PASS

Row = NDArray[np.int8]

ONE = 8
OTHERS = SEATS - 1
RECENT_MOVES = 8
SIZE_STEPS = np.array([2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 22, 25, 28, 31])
HAND_STEPS = np.array([2, 3, 4, 5, 6, 7, 9, 11, 14, 18])
TALLY_WIDTH = 11


def layout(**shapes: Any) -> np.dtype[np.void]:
    """A record of named blocks, padded to a width that matrix hardware likes."""
    blocks = [(name, np.int8, shape) for name, shape in shapes.items()]
    return np.dtype([*blocks, ("padding", np.int8, (16 - np.dtype(blocks).itemsize % 16,))])


SITUATION = layout(
    hand=(RANK_COUNT, 6),
    unseen=(RANK_COUNT, 6),
    played=(SEATS, RANK_COUNT, 3),
    revealed=(RANK_COUNT, 4),  # the landlord's open hand or shown sets
    marked_rank=(RANK_COUNT,),  # while its holder has played none of that rank
    marked_seat=(SEATS,),
    sizes=(SEATS, len(SIZE_STEPS)),
    landlord=(SEATS,),
    bids=(SEATS, 5),
    bombs_left=(SEATS, 3),
    to_beat_seat=(SEATS,),
    to_beat_kind=(len(KINDS),),
    to_beat_height=(RANK_COUNT,),
    recent=(RECENT_MOVES, len(KINDS) + 3),  # the kind or a pass, the height and the size
    # For singles, pairs and triples: the lowest let pass, the latest led, and the lowest followed.
    declined=(SEATS, 3),
    led=(SEATS, 3),
    followed=(SEATS, 3),
    tally=(TALLY_WIDTH,),
    phase=(OVER,),
    terms=(7,),  # 摊打, 报到, and the house rules that are on or off
    touliao_factor=(2,),
    limit=(4,),  # whether it is reached by this unit, by twice it, and so on
)

OPTION = layout(
    merit=(1,),  # to `normal`; first, as training starts from it
    kind=(len(KINDS) + ACTION_COUNT - PASS,),
    height=(RANK_COUNT,),
    shape=(3,),  # its size, its lowest attached rank, and how far it rises over the last play
    remnant=(4,),  # what is left of its lowest rank
    rest=(RANK_COUNT, 3),
    tally=(TALLY_WIDTH,),
    change=(3,),  # in cost, turns and bombs
    rivals=(4,),  # how many heights might beat it in kind
    danger=(2,),  # whether it might be bombed, and whether an opponent holds just as many cards
)

# What the critic sees of a deal whose cards are all known. Seats are counted from the landlord.
HAND = layout(
    cards=(RANK_COUNT, 5),
    tally=(TALLY_WIDTH,),
    size=(len(HAND_STEPS) + 1,),
    seat=(SEATS,),
    waits=(SEATS,),  # so many turns
    leader=(1,),
    bombs_left=(3,),
    bombs=(5,),  # the best; how many are big, and unbeatable; whether any are spare, or opposed
    # For singles, pairs and triples: how many the other side cannot beat in kind, and can.
    winners=(3,),
    losers=(3,),
    follows=(4,),  # the last play: in kind, without breaking a rank up, by a bomb, by going out
    player=(3,),  # the rule-based bot that holds it, `normal` first
)

DEAL = layout(
    hands=(SEATS, HAND.itemsize),
    turn=(SEATS,),
    leader=(SEATS,),
    to_beat_kind=(len(KINDS),),
    to_beat_height=(RANK_COUNT,),
    to_beat_size=(1,),
    terms=(3,),  # 摊打, 报到, and whether big bombs double
)

# What the dealer sees of one rank in one other seat's hand.
CLUES = layout(
    rank=(RANK_COUNT,),
    unseen=(6,),
    played=(4,),
    played_near=(4,),  # of the two ranks below and the two above
    played_as=(5,),  # singles, pairs, triples, runs and bombs
    known=(2,),
    skipped=(5, 3),  # in each of five ways, as a single, a pair or a triple
    just_skipped=(3,),
    ways=(5,),  # how often the seat has moved in each
    place=(OTHERS,),
    role=(SEATS,),
    size=(len(HAND_STEPS) + 1,),
    bombs_left=(3,),
    bombs_played=(1,),
    bid=(5,),
    terms=(5,),  # 摊打, 头撂, the highest bid, the moves made, and the cards of the seat to act
)

# What only a whole hand shows, as real numbers. The dealer says how much each one counts.
TRAITS = np.dtype(
    [
        ("cost", np.float32),  # to `normal`
        ("parts", np.float32, 5),  # its singles, pairs, triples, runs and bombs
        ("one_play", np.float32),
        ("first_cost", np.float32),  # with the cards that it has played
        ("first_bombs", np.float32),
        ("bidding_cost", np.float32, 2),  # with no limit on bombs: up to that of a bid, and beyond
        ("choices", np.float32),  # the moves that were not forced
        ("close", np.float32),  # over those: the log of how many options were about as good
        ("regrets", np.float32, 4),  # how far `normal` would have preferred another, by four caps
        ("regretted_passes", np.float32),
    ]
)
TRAIT_COUNT = TRAITS.itemsize // 4


@kernel
def clear(row: Row) -> None:
    for place in range(len(row)):
        row[place] = 0


@kernel
def put_count(count: int, levels: Row) -> None:
    """One level for each of the first few, and the last level for all the rest."""
    last = len(levels) - 1
    for level in range(min(count, last)):
        levels[level] = ONE
    levels[last] = max(count - last, 0) * ONE // 2


@kernel
def put_cards(cards: int, ranks: Row) -> None:
    for rank in range(RANK_COUNT):
        put_count(count_of(cards, rank), ranks[rank])


@kernel
def put_tally(tally: int, row: Row) -> None:
    for place, counter in enumerate((TURNS, SINGLES, PAIRS, TRIPLES, RUNS, BOMBS)):
        row[place] = counted(tally, counter) * ONE // 4
    row[6] = round(cost_of(tally) * ONE / 2)
    for turns in range(4):
        row[7 + turns] = ONE * (counted(tally, TURNS) - counted(tally, BOMBS) <= turns)
