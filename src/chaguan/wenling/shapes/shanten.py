"""Shanten for callers outside the engine: one hand in notation, or many in an array."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Reason
from chaguan.core.jit import job, wide
from chaguan.wenling.engine.table import FULL_HAND
from chaguan.wenling.notation.hands import parse_hand
from chaguan.wenling.notation.tiles import ANY_WILD
from chaguan.wenling.shapes.kernels import steps
from chaguan.wenling.shapes.tables import Counts, most_used
from chaguan.wenling.tiles import COPIES, KINDS, NAMES

_WRONG_SIZE, _MANY_COPIES = -2, -3  # in place of a result


class NoHand(Reason, area="shanten"):
    FLOWER = "{tile} is a flower, which is in no shape; leave it out, or count it as a wild"
    SIZE = "a hand has 1 to 17 tiles with its wilds, and no multiple of 3, not {size}"
    ROW_SIZE = "hand {row} has {size} tiles with its wilds; it needs 1 to 17, and no multiple of 3"
    NOT_COUNTS = "{what} must be whole numbers from 0 to 17, in an array of shape {shape}"


def shanten(tiles: str, wilds: int = 0) -> int:
    """Steps from ready for these tiles and so many more wilds: 0 is ready, -1 complete.

    Melds are left out. The limit of four copies is ignored.
    """
    wilds = checks.whole_number(wilds, "wilds", 0, FULL_HAND)
    held, _ = parse_hand(tiles, ANY_WILD)
    size = len(held) + wilds
    naturals = [tile for tile in held if tile != ANY_WILD]
    wilds = size - len(naturals)
    if size > FULL_HAND or size % 3 == 0:
        raise ChaguanError(NoHand.SIZE, size=size)
    counts = bytearray(KINDS)
    for tile in naturals:
        if tile >= KINDS:
            raise ChaguanError(NoHand.FLOWER, tile=NAMES[tile])
        counts[tile] += 1
    hand = np.frombuffer(counts, np.int8)
    if max(counts) > COPIES:
        return int(_with_many_copies(hand[None], np.array([wilds], np.int8))[0])
    return steps(hand, wilds, size // 3)


def shanten_batch(hands: ArrayLike, wilds: ArrayLike = 0) -> NDArray[np.int8]:
    """`shanten` for each row of 34 counts, in the order 1m-9m, 1p-9p, 1s-9s, 1z-7z.

    ``wilds`` is one number for all the hands, or one for each. Other threads run meanwhile.
    """
    rows = _counts(hands, "hands", f"(n, {KINDS})")
    if rows.ndim != 2 or rows.shape[1] != KINDS:
        raise ChaguanError(NoHand.NOT_COUNTS, what="hands", shape=f"(n, {KINDS})")
    wild_shapes = f"() or ({len(rows)},)"
    given = _counts(wilds, "wilds", wild_shapes)
    if given.shape not in ((), (len(rows),)):
        raise ChaguanError(NoHand.NOT_COUNTS, what="wilds", shape=wild_shapes)
    each = np.full(len(rows), given, np.int8)
    found = _steps_of_rows(rows, each)
    if found.min(initial=0) < -1:
        for row in np.flatnonzero(found == _WRONG_SIZE)[:1]:
            raise ChaguanError(NoHand.ROW_SIZE, row=int(row), size=int(rows[row].sum() + each[row]))
        unusual = found == _MANY_COPIES
        found[unusual] = _with_many_copies(rows[unusual], each[unusual])
    return found


def _counts(values: ArrayLike, what: str, shape: str) -> Counts:
    try:
        array = np.asarray(values)
    except ValueError:  # rows of different lengths
        raise ChaguanError(NoHand.NOT_COUNTS, what=what, shape=shape) from None
    if array.dtype.kind not in "iu" or array.min(initial=0) < 0 or array.max(initial=0) > FULL_HAND:
        raise ChaguanError(NoHand.NOT_COUNTS, what=what, shape=shape)
    return np.require(array, np.int8, ["C", "W"])


def _with_many_copies(hands: Counts, wilds: Counts) -> Counts:
    sets = (hands.sum(axis=1) + wilds) // 3
    used = most_used(hands)[np.arange(len(hands)), sets]
    return np.asarray(3 * sets + 1 - wilds - used, np.int8)


@job
def _steps_of_rows(hands: Counts, wilds: Counts) -> Counts:
    found = np.empty(len(hands), np.int8)
    for row in range(len(hands)):
        size, most = wide(wilds[row]), 0
        for tile in range(KINDS):
            size += hands[row, tile]
            most = max(most, hands[row, tile])
        if size > FULL_HAND or size % 3 == 0:
            found[row] = _WRONG_SIZE
        elif most > COPIES:
            found[row] = _MANY_COPIES
        else:
            found[row] = steps(hands[row], wide(wilds[row]), size // 3)
    return found
