"""A loser's count: its wilds go to the pungs, and pairs, where they earn most."""

from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import NOBODY, Shape
from chaguan.wenling.scoring.tally import clear, count_aside, count_group, count_melds, group_value
from chaguan.wenling.tiles import KINDS

# A pung that doubles the count outweighs any hu that the same wilds could earn elsewhere.
_TAI_WEIGHT = 100
_DIGIT = 64  # a loan lists the kinds that are lent a wild, each plus one, as digits in this base


@kernel
def count_loser(table: Struct, seat: int) -> None:
    """Leave the groups that score and their tally in the table."""
    table["reading"]["size"] = 0
    table["reading"]["winning_group"] = NOBODY
    clear(table["tally"])
    count_melds(table, seat)
    loan = _best_loan(table, seat)
    for tile in range(KINDS):
        lent = 0
        while loan % _DIGIT == tile + 1:
            lent, loan = lent + 1, loan // _DIGIT
        if table["hands"][seat, tile] + lent > 1:
            _count_kind(table, seat, tile, lent)
    count_aside(table, seat)


@kernel
def _best_loan(table: Struct, seat: int) -> int:
    """A knapsack: for each number of wilds, the most that they gain on the kinds seen so far."""
    gains, loans, wilds = table["gains"], table["loans"], table["wilds"][seat]
    for budget in range(wilds + 1):
        gains[budget] = loans[budget] = 0
    for tile in range(KINDS - 1, -1, -1):
        if wilds and table["hands"][seat, tile]:
            alone = _weight(table, seat, tile, wide(0))
            for budget in range(wilds, 0, -1):
                for lent in range(1, budget + 1):
                    gain = gains[budget - lent] + _weight(table, seat, tile, lent) - alone
                    if gain > gains[budget]:
                        gains[budget], loans[budget] = gain, loans[budget - lent]
                        for _ in range(lent):
                            loans[budget] = loans[budget] * _DIGIT + tile + 1
    return wide(loans[wilds])


@kernel
def _groups(naturals: int, lent: int) -> tuple[int, int]:
    """The pungs and the pairs that one kind makes, with a natural tile in each."""
    pungs = min((naturals + lent) // 3, naturals)
    return pungs, int(naturals > pungs and (naturals + lent) % 3 == 2)


@kernel
def _weight(table: Struct, seat: int, tile: int, lent: int) -> int:
    pungs, pairs = _groups(wide(table["hands"][seat, tile]), lent)
    hu, tai = group_value(table, seat, wide(Shape.CONCEALED_PUNG.value), tile)
    pair_hu, _ = group_value(table, seat, wide(Shape.PAIR.value), tile)
    return pungs * (hu + _TAI_WEIGHT * tai) + pairs * pair_hu


@kernel
def _count_kind(table: Struct, seat: int, tile: int, lent: int) -> None:
    reading, naturals = table["reading"], wide(table["hands"][seat, tile])
    pungs, pairs = _groups(naturals, lent)
    pair_hu, _ = group_value(table, seat, wide(Shape.PAIR.value), tile)
    groups = pungs + (pairs if pair_hu else 0)
    for number in range(groups):
        shape, size = (Shape.CONCEALED_PUNG.value, 3) if number < pungs else (Shape.PAIR.value, 2)
        taken = min(size, naturals - (groups - 1 - number))  # each later group needs one
        naturals -= taken
        group = reading["size"]
        reading["shapes"][group], reading["tiles"][group] = shape, tile
        reading["wilds"][group] = (1 << size) - (1 << taken)
        reading["size"] += 1
        count_group(table, seat, shape, tile)
