"""The tiles as numbers, and what an indicator makes of them.

0-8 are 1m-9m (万), 9-17 are 1p-9p (筒), 18-26 are 1s-9s (条), 27-33 are 1z-7z (东南西北白发中),
and 34-41 are the flowers 1f-8f (春夏秋冬梅兰竹菊). A set of kinds is a mask with one bit each.
"""

from collections.abc import Sequence
from operator import itemgetter

from chaguan.core.jit import kernel

RANKS = 9
EAST = 27
WHITE, GREEN, RED = 31, 32, 33
FIRST_FLOWER = 34
KINDS = 34  # that can be in a set or a pair
ALL_KINDS = 42
COPIES = 4
FLOWER_GROUP = 4
NO_TILE = -1

NAMES = tuple(
    f"{rank}{suit}"
    for suit, ranks in zip("mpszf", (9, 9, 9, 7, 8), strict=True)
    for rank in range(1, ranks + 1)
)
NUMBERS = {name: tile for tile, name in enumerate(NAMES)}
SUPPLY = (COPIES,) * KINDS + (1,) * (ALL_KINDS - KINDS)  # how many of each kind exist

_FLOWERS = (1 << ALL_KINDS) - (1 << FIRST_FLOWER)


def names_of(tiles: Sequence[int]) -> tuple[str, ...]:
    if len(tiles) < 2:  # for which `itemgetter`, the quickest way, gives no tuple
        return (NAMES[tiles[0]],) if tiles else ()
    names: tuple[str, ...] = itemgetter(*tiles)(NAMES)
    return names


@kernel
def includes(kinds: int, tile: int) -> bool:
    return (kinds >> tile) & 1 == 1


@kernel
def wild_kinds(indicator: int) -> int:
    """The wilds (财神): the indicator's kind, or the other flowers of its group."""
    if indicator == NO_TILE:
        return 0
    if indicator < FIRST_FLOWER:
        return 1 << indicator
    group = indicator - (indicator - FIRST_FLOWER) % FLOWER_GROUP
    return (0b1111 << group) & ~(1 << indicator)


@kernel
def bonus_kinds(indicator: int, nao: bool) -> int:
    """The kinds that are set aside: flowers, 白, and in a 闹 hand 中 and 发, unless wild."""
    dragons = 0b111 if nao else 0b001
    return (_FLOWERS | dragons << WHITE) & ~wild_kinds(indicator)


@kernel
def is_major(tile: int) -> bool:
    """Whether this is a 1, a 9 or an honour."""
    return tile >= EAST or tile % RANKS == 0 or tile % RANKS == RANKS - 1


@kernel
def starts_chow(tile: int) -> bool:
    return 0 <= tile < EAST and tile % RANKS < RANKS - 2


@kernel
def seat_wind(seat: int, dealer: int) -> int:
    """0 for East, who deals, to 3 for North. The wind's tile is ``EAST`` plus this."""
    return (seat - dealer) % 4
