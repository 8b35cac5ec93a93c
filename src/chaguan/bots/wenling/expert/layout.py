"""The features that describe a plan's outcome, one byte each, and how the network reads them.

Each feature lists its *knots*. The network gets one input for each span between two knots, which
rises from 0 to 1 across that span. Changing anything here calls for new weights.
"""

from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.routes import CLOSED, SUITS
from chaguan.game import SEATS
from chaguan.wenling.tiles import RANKS

RIVALS = SEATS - 1
HONOUR_CASES = 10  # 1 held with 0 to 3 unseen, 2 with 0 to 2, 3 with 0 or 1, and all 4

Features = dict[str, tuple[tuple[int, ...], tuple[int, ...]]]  # each one's shape and knots

_FLAG = (0, 1)
_DETOUR = (0, 1, 2, 3, 4, 6, CLOSED)
_COPIES = (0, 4, 8, 16, 32, 64)
_TENS = (0, 4, 8, 14, 22, 34, 50)  # a total, in tens
_TAI = (0, 1, 2, 3, 4, 6)

_OF_EACH_RANK: Features = {
    "held": ((RANKS,), (0, 1, 2, 3, 4)),
    "unseen": ((RANKS,), (0, 1, 2, 4)),
    "useful": ((RANKS,), (0, 1, 2, 3)),  # 1 if drawn, 2 if also chowed, 3 if also punged
    "spare": ((RANKS,), _FLAG),  # the hand is as near to ready without it
    "indicator": ((RANKS,), _FLAG),
}
_OF_EACH_SUIT: Features = {
    **_OF_EACH_RANK,
    "flush_detours": ((2,), _DETOUR),  # the steps that a half and a full flush add
    "flush_useful": ((2,), _COPIES),
    "suit_melds": ((), (0, 1, 2, 4)),
    "given_in_suit": ((), _FLAG),
    "rival_flush_melds": ((RIVALS,), (0, 1, 2, 4)),  # 0 once it has melded another suit
    "rival_suit_discards": ((RIVALS,), (0, 1, 3, 8)),
}
_OF_THE_WHOLE: Features = {
    # How near the hand is.
    "steps": ((), (0, 1, 2, 3, 4, 5, 8)),
    "useful_copies": ((), (0, 2, 4, 6, 9, 13, 18, 26, 40, 60, 110)),
    "chow_copies": ((), _COPIES),
    "pung_copies": ((), (0, 2, 4, 8, 16)),
    "wilds": ((), (0, 1, 2)),
    "melds": ((), (0, 1, 2, 3, 4, 5)),
    "honours": ((2, HONOUR_CASES), (0, 1, 4)),  # how many kinds; those that earn a tai come second
    "home_detour": ((), (0, 1, 2, CLOSED)),  # the steps that 归位 adds
    "home_useful": ((), _COPIES),
    # What it is worth.
    "hu": ((), (0, 4, 8, 16, 24, 40, 80)),
    "tai": ((), _TAI),
    "losing_total": ((), (0, 1, 2, 4, 8, 16, 32, 50)),
    "plain_total": ((), _TENS),  # of a win with no more than the hand has
    "wait_totals": ((3,), _TENS),  # the mean when claimed, when drawn, and on a drawn wild
    "wait_worth": ((), (0, 2, 4, 8, 16, 32, 64, 128, 250)),  # copies × claimed total, in fifties
    "growing_pungs": ((), (0, 1, 3)),  # melded, with the fourth tile unseen
    "kongs_in_hand": ((), _FLAG),  # fourth tiles of melded pungs
    # What the wall may bring.
    "live": ((), (0, 4, 8, 12, 15, 16, 20, 26, 32, 38, 44, 50, 62)),
    "lone_back_tile": ((), _FLAG),
    "turns_to_draw": ((), (0, 1, 2, 3, 4)),  # 0 for a kong's replacement
    "unseen_wilds": ((), (0, 1, 2, 3)),
    "unseen_bonus": ((2,), (0, 1, 3, 6, 14)),  # those that earn no tai, and those that do
    "flower_numbers": ((), (0, 1, 2, 3)),  # of the four that make 推土
    "most_of_a_dragon": ((), (0, 1, 2, 3)),
    "tuitu_copies": ((), (0, 1, 2, 5)),  # whose draw would be 推土
    "dealer": ((SEATS,), _FLAG),
    "nao": ((), _FLAG),
    "wild_is": ((3,), _FLAG),  # an honour, one that earns a tai, a flower
    "rules": ((2,), _FLAG),
    # The other seats, in their order of play.
    "rival_melds": ((RIVALS,), (0, 1, 2, 3, 4, 5)),
    "rival_hu": ((RIVALS,), (0, 8, 20, 60)),
    "rival_tai": ((RIVALS,), _TAI),
    "rival_plain_total": ((RIVALS,), (0, 6, 14, 28, 50)),
    "rival_discards": ((RIVALS,), (0, 3, 6, 10, 18)),
    "rival_middle_discards": ((RIVALS, 2), (0, 1, 3, 8)),  # 3s to 7s: in all, and of the last three
    # The tile that the plan gives up.
    "given": ((), (0, 1, 2, 3, 4, 6)),  # 0 none, 1 an honour, 2 a 1 or 9, and so on to 6 for a 5
    "given_unseen": ((), (0, 1, 2, 3)),
    "given_ways": ((), (0, 4, 12, 24, 56)),
    "given_age": ((), (0, 1, 2, 4, 20)),  # the fewest discards that a seat has made since its like
    "given_by_rival": ((RIVALS, 3), _FLAG),  # it discarded the kind, a neighbour, one three away
    "given_is_valued": ((RIVALS,), _FLAG),
}

FEATURES = np.dtype(
    [(name, np.uint8, (SUITS, *shape)) for name, (shape, _) in _OF_EACH_SUIT.items()]
    + [(name, np.uint8, shape) for name, (shape, _) in _OF_THE_WHOLE.items()]
)
WIDTH = FEATURES.itemsize

Rows = NDArray[np.uint8]
"""The features of some plans, a row of `WIDTH` bytes each."""


def columns_of(name: str) -> NDArray[np.intp]:
    """Where a feature's bytes are in a row, in the feature's shape."""
    field, offset = dict(FEATURES.fields or ())[name][:2]
    return np.arange(offset, offset + field.itemsize).reshape(field.shape)


def _ramps(part: str, features: Features, copies: int) -> dict[str, NDArray[np.generic]]:
    spans = [
        (columns, low, 1 / (high - low))
        for name, (_, knots) in features.items()
        for columns in columns_of(name).reshape(copies, -1).T
        for low, high in pairwise(knots)
    ]
    columns, lows, slopes = zip(*spans, strict=True)
    return {
        f"{part}_columns": np.array(columns).T.copy(),
        f"{part}_lows": np.array(lows, np.float32),
        f"{part}_slopes": np.array(slopes, np.float32),
    }


def _mirror(flips: tuple[bool, ...]) -> NDArray[np.intp]:
    order = np.arange(WIDTH)
    for name in _OF_EACH_RANK:
        for columns in columns_of(name)[np.array(flips)]:
            order[columns] = columns[::-1]
    return order


RAMPS = _ramps("suit", _OF_EACH_SUIT, SUITS) | _ramps("whole", _OF_THE_WHOLE, 1)
"""For each input, the column that it reads, the knot where it starts, and its slope."""

MIRRORS = np.array(
    [
        _mirror(tuple(flip != inverse for flip in (False, *flips)))
        for *flips, inverse in product((False, True), repeat=SUITS)
    ]
)
"""Orders of a row's columns that read some suits from 9 down to 1, which changes no value."""
