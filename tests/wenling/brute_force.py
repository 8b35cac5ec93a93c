"""The rules of shape and score again, slowly and plainly, to hold the kernels against."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product

KINDS = range(34)
CHOWS = [(low, low + 1, low + 2) for low in range(27) if low % 9 < 7]
SETS = CHOWS + [(kind,) * 3 for kind in KINDS]


def without(tiles, taken):
    return tuple(sorted((Counter(tiles) - Counter(taken)).elements()))


@cache
def groupings(tiles):
    """Every way to make sets, and one pair if two tiles are over, of sorted natural tiles."""
    if not tiles:
        return [()]
    low = tiles[0]
    groups = [group for group in ((low,) * 3, (low, low + 1, low + 2)) if group in SETS]
    groups += [(low, low)] * (len(tiles) % 3 == 2)
    return [
        (group, *rest)
        for group in groups
        if all(tiles.count(tile) >= group.count(tile) for tile in group)
        for rest in groupings(without(tiles, group))
    ]


def wins(tiles, wilds):
    return any(
        groupings(tuple(sorted((*tiles, *meanings))))
        for meanings in combinations_with_replacement(KINDS, wilds)
    )


@cache
def _most_used(tiles, sets, pairs):
    """The most tiles that so many sets and pairs can hold, however incomplete they are."""
    if not tiles or not sets + pairs:
        return 0
    low = tiles[0]
    uses = [_most_used(tiles[1:], sets, pairs)]
    options = [(group, sets - 1, pairs) for group in SETS if sets and low in group]
    for group, *left in options + [((low, low), sets, 0)] * pairs:
        rest = without(tiles, group)
        uses.append(len(tiles) - len(rest) + _most_used(rest, *left))
    return max(uses)


def shanten(tiles, wilds):
    sets = (len(tiles) + wilds) // 3
    return 3 * sets + 1 - wilds - _most_used(tuple(sorted(tiles)), sets, 1)


def rounded_total(hu, tai, rules):
    return min(rules.limit, -(-hu * 2**tai // 10) * 10)


def is_narrow(chow, kind):
    """Whether this kind completes the chow as 坎张 or 边张."""
    return chow[1] == kind or (chow[0] % 9, chow.index(kind)) in ((0, 2), (6, 0))


def shape_tai(groups, winning, kind, drawn, rules):
    """The tai of a winner's sets and pair, or enough to reach any limit."""
    suits, sets = {group[0] // 9 for group in groups}, [group for group in groups if len(group) > 2]
    flush = suits in ({0}, {1}, {2})
    four_winds = {group[0] for group in sets} >= {27, 28, 29, 30}
    if suits == {3} or four_winds or (flush and rules.full_flush == "limit"):
        return 10
    chows = [group in CHOWS for group in sets]
    as_asked = {
        "off": False,
        "any": True,
        "self_draw": drawn,
        "open_wait": winning in CHOWS and not is_narrow(winning, kind),
    }
    return (
        (4 if flush else 2 * (len(suits - {3}) == 1))
        + rules.all_pungs_tai * (not any(chows))
        + (all(chows) and as_asked[rules.all_chows])
    )


def _is_major(kind):
    return kind >= 27 or kind % 9 in (0, 8)


def winner_total(tiles, wilds, last, *, drawn, indicator, rules):
    """East's total with no melds or bonus tiles. ``last`` is one of the tiles; None is a wild."""
    best = 0
    for meanings in product(KINDS, repeat=wilds):
        kind = meanings[0] if last is None else last
        tai = (wilds != 1) + (last is None) + (indicator in meanings)
        for groups in groupings(tuple(sorted((*tiles, *meanings)))):
            for winning in (index for index, group in enumerate(groups) if kind in group):
                best = max(best, _reading_total(groups, winning, kind, tai, drawn, rules))
    return best


def _reading_total(groups, winning, kind, tai, drawn, rules):
    hu, tai = 20 + 2 * drawn, tai + shape_tai(groups, groups[winning], kind, drawn, rules)
    for index, group in enumerate(groups):
        valued = group[0] in (27, 32, 33)
        if len(group) == 2:
            hu += 2 * (rules.pair_hu and valued)
            hu += 2 * (drawn and index == winning and _is_major(kind))
        elif group not in CHOWS:
            hu += (2 if index == winning and not drawn else 4) * (1 + _is_major(group[0]))
            tai += valued
        elif drawn and index == winning:
            hu += 2 * is_narrow(group, kind)
    return rounded_total(hu, tai, rules)


def loser_total(tiles, wilds, *, rules):
    """East's total with no melds or bonus tiles."""

    def counts(tiles, wilds):
        if not tiles:
            yield 0, 0
            return
        yield from counts(tiles[1:], wilds)
        low, valued = tiles[0], tiles[0] in (27, 32, 33)
        groups = [(3, 4 * (1 + _is_major(low)), valued)] + [(2, 2, 0)] * (rules.pair_hu and valued)
        for size, hu, tai in groups:
            for naturals in range(max(1, size - wilds), min(size, tiles.count(low)) + 1):
                for more_hu, more_tai in counts(tiles[naturals:], wilds - size + naturals):
                    yield hu + more_hu, tai + more_tai

    return max(rounded_total(hu, tai, rules) for hu, tai in counts(tuple(sorted(tiles)), wilds))
