"""The features that describe a plan's outcome, and how the network reads them.

*Copies* are counted as `rival_odds` does, for more where the rivals seem to lack them. Totals and
tai are told as at the usual limit (`house_rules`).

Each feature lists its *knots*. The network gets one input for each span between two knots, which
rises from 0 to 1 across that span. Changing a feature, even its name, changes the layout's hash
and calls for new weights.
"""

from enum import IntEnum
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.house_rules import RULE_INPUTS
from chaguan.bots.wenling.expert.rival_features import RIVALS
from chaguan.bots.wenling.expert.rival_network import NEAR_STEPS
from chaguan.bots.wenling.routes import CLOSED, SUITS
from chaguan.core.game import SEATS
from chaguan.wenling.tiles import RANKS

HONOUR_CASES = 10  # 1 held with 0 to 3 unseen, 2 with 0 to 2, 3 with 0 or 1, and all 4

Features = dict[str, tuple[tuple[int, ...], tuple[float, ...]]]  # each one's shape and knots


class Luck(IntEnum):
    """What may follow a plan within a round of turns. A stake is a total over the limit."""

    SURE = 0
    OTHERS_WIN = 1  # on the tile that the plan claims or lets pass
    OTHERS_STAKE = 2
    OTHERS_MELD = 3
    GIVES_WIN = 4
    GIVES_STAKE = 5
    GIVES_CHOW = 6
    GIVES_NEXT_PUNG = 7  # to each rival, since a later one's pung skips more turns
    GIVES_OPPOSITE_PUNG = 8
    GIVES_LAST_PUNG = 9
    CLAIMS_STEP = 10  # for a ready hand, a step is the win
    CLAIMS_STAKE = 11
    CLAIMS_TAI = 12  # a pung that earns one
    CLAIMS_DETOUR = 13  # a step along a richer route that is nearly as short
    DRAWS_STEP = 14
    DRAWS_STAKE = 15
    DRAWS_DETOUR = 16
    DRAWS_WILD = 17
    DRAWS_TAI = 18  # a bonus tile that earns one
    DRAWS_VALUED = 19  # the second or third of an honour whose pung earns one


_FLAG = (0, 1)
_DETOUR = (0, 1, 2, 3, 4, 6, CLOSED)
_NEARNESS = (0, 1, 2, 3, 4)  # 4 less the steps that a route adds; 0 where it earns nothing
_COPIES = (0, 4, 8, 16, 32, 64)
_TOTAL = (0, 40, 80, 140, 220, 340, 500)
_OFFERS = (0, 0.04, 0.1, 0.2, 0.5, 1)  # how many of the rivals' next discards

_OF_EACH_RANK: Features = {
    "held": ((RANKS,), (0, 1, 2, 3, 4)),
    "copies": ((RANKS,), (0, 2, 6)),
    "useful": ((RANKS,), (0, 1, 2, 3)),  # 1 if drawn, 2 if also chowed, 3 if also punged
    "spare": ((RANKS,), _FLAG),  # the hand is as near to ready without it
    "indicator": ((RANKS,), _FLAG),
}
_OF_EACH_SUIT: Features = {
    **_OF_EACH_RANK,
    "flush_detours": ((2,), _DETOUR),  # the steps that a half and a full flush add
    "flush_useful": ((2,), _COPIES),
    "suit_melds": ((), (0, 1, 2, 4)),
}
_OF_THE_WHOLE: Features = {
    # How near the hand is.
    "steps": ((), (0, 1, 2, 3, 4, 5, 8)),
    "useful_copies": ((), (0, 2, 4, 6, 9, 13, 18, 26, 40, 60, 110)),
    "next_copies": ((), (0, 3, 6, 9, 13, 18, 26, 40, 80)),  # useful ones, after the next step
    "next_offers": ((), _OFFERS),
    "chow_copies": ((), _COPIES),  # these two count the unseen, wherever they are
    "pung_copies": ((), (0, 2, 4, 8, 16)),
    "chow_offers": ((), _OFFERS),
    "pung_offers": ((), _OFFERS),
    "wilds": ((), (0, 1, 2)),
    "melds": ((), (0, 1, 2, 3, 4, 5)),
    "honours": ((2, HONOUR_CASES), (0, 1, 4)),  # how many kinds; those that earn a tai come second
    "honour_copies": ((2, 2), (0, 2, 6)),  # of those held once, and twice
    "tai_offers": ((), (0, 0.1, 0.5)),
    "home_detour": ((), (0, 1, 2, CLOSED)),  # the steps that 归位 adds
    "home_useful": ((), _COPIES),
    "pungs_nearness": ((), _NEARNESS),  # 对对胡
    "pungs_useful": ((), (0, 4, 8, 16, 32)),
    "pungs_offers": ((), (0, 0.1, 0.3, 1)),
    "chows_nearness": ((), _NEARNESS),  # 平胡
    "chows_share": ((), (0, 0.5, 0.8, 1)),  # of the useful copies, those that make no pung
    "pairs": ((), (0, 1, 2, 3, 4, 6)),
    # What it is worth.
    "hu": ((), (0, 4, 8, 16, 24, 40, 80)),
    "tai": ((), (-1, 0, 1, 2, 3, 4, 6)),
    "losing_total": ((), (0, 10, 20, 40, 80, 160, 320, 500)),
    "plain_total": ((), _TOTAL),  # of a win with no more than the hand has
    "wait_totals": ((3,), _TOTAL),  # the mean when claimed, when drawn, and on a drawn wild
    "wait_worth": ((), (0, 0.25, 0.5, 1, 2, 4, 8, 16, 32)),  # copies × stakes
    "offer_worth": ((), (0, 0.01, 0.025, 0.06, 0.15, 0.4, 1)),
    "growing_pungs": ((), (0, 1, 3)),  # melded, with the fourth tile unseen
    "kongs_in_hand": ((), _FLAG),  # fourth tiles of melded pungs
    # What the wall may bring.
    "live": ((), (0, 4, 8, 12, 15, 16, 20, 26, 32, 38, 44, 50, 62)),
    "lone_back_tile": ((), _FLAG),
    "turns_to_draw": ((), (0, 1, 2, 3, 4)),  # 0 for a kong's replacement
    "wild_copies": ((), (0, 1, 2, 4)),
    "unseen_bonus": ((2,), (0, 1, 3, 6, 14)),  # those that earn no tai, and those that do
    "flower_numbers": ((), (0, 1, 2, 3)),  # of the four that make 推土
    "most_of_a_dragon": ((), (0, 1, 2, 3)),
    "tuitu_copies": ((), (0, 1, 2, 5)),  # whose draw would be 推土
    "dealer": ((SEATS,), _FLAG),
    "nao": ((), _FLAG),
    "wild_is": ((3,), _FLAG),  # an honour, one that earns a tai, a flower
    "rules": ((RULE_INPUTS,), _FLAG),
    # The other seats, in their order of play.
    "rival_plain_total": ((RIVALS,), (0, 60, 140, 280, 500)),
    "rival_within_steps": ((RIVALS, NEAR_STEPS), (0, 0.4, 1)),
    "rival_threat": ((RIVALS,), (0, 0.3, 1, 3, 8)),
    # The tile that the plan takes, the one that it gives up, and those that must follow it.
    "claims": ((3,), _FLAG),  # a chow, a pung, a kong
    "given": ((), (0, 1, 2)),  # none, an honour, or of a suit
    "given_is_valued": ((RIVALS,), _FLAG),
    "spare_stake": ((), (0, 0.02, 0.06, 0.3)),  # the most of any spare tile
    "spare_claims": ((), (0, 0.2, 0.8)),
}

FEATURES = np.dtype(
    [(name, np.float32, (SUITS, *shape)) for name, (shape, _) in _OF_EACH_SUIT.items()]
    + [(name, np.float32, shape) for name, (shape, _) in _OF_THE_WHOLE.items()]
    + [("luck", np.float32, len(Luck))]  # last, and no input: see `network`
)
WIDTH = FEATURES.itemsize // 4
KNOTS = {name: knots for name, (_, knots) in (_OF_EACH_SUIT | _OF_THE_WHOLE).items()}

Rows = NDArray[np.float32]
"""The features of some plans, a row of `WIDTH` numbers each."""


def columns_of(name: str) -> NDArray[np.intp]:
    """Where a feature's numbers are in a row, in the feature's shape."""
    field, offset = dict(FEATURES.fields or ())[name][:2]
    return np.arange(offset // 4, (offset + field.itemsize) // 4).reshape(field.shape)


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
