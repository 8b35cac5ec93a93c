"""The ways that a hand might win, and the plain measures of each that all bots share."""

from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.legal import sets_needed, wilds_held
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.scoring.loser import count_loser
from chaguan.wenling.scoring.tally import award, clear, count_aside, count_group, worth
from chaguan.wenling.shapes.kernels import steps, useful_kinds
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import ALL_KINDS, EAST, KINDS, RANKS, starts_chow

SUITS = 3
CLOSED = 12  # in place of the steps along a route that cannot be taken

# The routes. A flush's number is its first plus its suit.
ANY_SHAPE = 0
WILD_AT_HOME = 1  # 归位
HALF_FLUSH = 2
FULL_FLUSH = HALF_FLUSH + SUITS
ALL_PUNGS = FULL_FLUSH + SUITS  # 对对胡
ROUTES = ALL_PUNGS + 1

DRAWN, CHOWED, PUNGED = 1, 2, 3  # the ways to come by a useful tile

_SOME_MINOR_TILE = 1  # stands in for a concealed kong's hidden kind


@kernel
def steps_along(table: Struct, seat: int, route: int, kept: Counts) -> int:
    """Steps from ready by this route. The tiles that serve it are left in ``kept``."""
    hand = table["hands"][seat]
    for tile in range(KINDS):
        kept[tile] = hand[tile]
    if route == ALL_PUNGS:
        return _steps_to_all_pungs(table, seat)
    if route == WILD_AT_HOME:
        if table["wilds"][seat] == 0 or table["indicator"] >= KINDS:
            return CLOSED
        kept[table["indicator"]] = 1
    elif route >= HALF_FLUSH:
        for meld in range(table["melds"][seat]):
            if not _fits_flush(route, wide(table["meld_tiles"][seat, meld])):
                return CLOSED
        for first in range(0, KINDS, RANKS):
            if not _fits_flush(route, first):
                for tile in range(first, min(first + RANKS, KINDS)):
                    kept[tile] = 0
    return min(steps(kept, _free_wilds(table, seat, route), sets_needed(table, seat)), CLOSED)


@kernel
def useful_along(table: Struct, seat: int, route: int, kept: Counts) -> int:
    """The kinds, wilds included, whose draw is a step along the route just measured."""
    if route == ALL_PUNGS:
        kinds = _useful_to_all_pungs(kept, sets_needed(table, seat))
    else:
        kinds = useful_kinds(kept, _free_wilds(table, seat, route), sets_needed(table, seat))
        for first in range(0, KINDS, RANKS):
            if route >= HALF_FLUSH and not _fits_flush(route, first):
                kinds &= ~(((1 << RANKS) - 1) << first)
    return int((kinds | table["wild_kinds"]) & ~table["bonus_kinds"])


@kernel
def copies_of(kinds: int, unseen: Counts) -> int:
    copies = 0
    for tile in range(ALL_KINDS):
        copies += (kinds >> tile & 1) * int(unseen[tile])
    return copies


@kernel
def count_sure(table: Struct, seat: int) -> None:
    """Tally the hu and tai that the seat holds with no help from wilds."""
    wilds = table["wilds"][seat]
    table["wilds"][seat] = 0
    count_loser(table, seat)
    table["wilds"][seat] = wilds


@kernel
def count_shown(table: Struct, seat: int) -> None:
    """Tally the hu and tai that the others can see."""
    clear(table["tally"])
    count_aside(table, seat)
    for meld in range(table["melds"][seat]):
        shape, tile = wide(table["meld_shapes"][seat, meld]), wide(table["meld_tiles"][seat, meld])
        count_group(table, seat, shape, _SOME_MINOR_TILE if shape == Shape.CONCEALED_KONG else tile)


@kernel
def best_claim(table: Struct, seat: int, tile: int, distance: int) -> int:
    """The readiest way in which a useful tile is a step: punged, chowed, or only drawn."""
    if _meld_is_a_step(table, seat, tile, tile, distance):
        return PUNGED
    for start in range(tile - 2, tile + 1):
        if starts_chow(start):
            lower, upper = start + int(start == tile), start + 2 - int(start + 2 == tile)
            if _meld_is_a_step(table, seat, lower, upper, distance):
                return CHOWED
    return DRAWN


@kernel
def plain_total(table: Struct) -> int:
    """Add a win to the table's tally, and tell about what it then makes."""
    award(table, Item.WIN, True)
    return min(worth(table["tally"]), wide(table["rules"]["limit"]))


@kernel
def chows_melded(table: Struct, seat: int) -> int:
    chows = 0
    for meld in range(table["melds"][seat]):
        chows += table["meld_shapes"][seat, meld] == Shape.CHOW
    return chows


@kernel
def kinds_held(hand: Counts, least: int) -> int:
    """How many kinds the hand has at least so many of."""
    kinds = 0
    for tile in range(KINDS):
        kinds += hand[tile] >= least
    return kinds


@kernel
def ways_to_want(tile: int, unseen: Counts) -> int:
    """How many pairs of unseen tiles would make a set with this one: a measure of its danger."""
    ways = int(unseen[tile]) * (int(unseen[tile]) + 1) // 2
    for start in range(tile - 2, tile + 1):
        if starts_chow(start):
            pairs = 1
            for other in range(start, start + 3):
                pairs *= 1 if other == tile else int(unseen[other])
            ways += pairs
    return ways


@kernel
def _meld_is_a_step(table: Struct, seat: int, first: int, second: int, distance: int) -> bool:
    hand = table["hands"][seat]
    if hand[first] == 0 or hand[second] <= int(first == second):
        return False
    hand[first] -= 1
    hand[second] -= 1
    after = steps(hand, wilds_held(table, seat), sets_needed(table, seat) - 1)
    hand[first] += 1
    hand[second] += 1
    return after < distance


@kernel
def _steps_to_all_pungs(table: Struct, seat: int) -> int:
    if chows_melded(table, seat):
        return CLOSED
    hand, sets = table["hands"][seat], sets_needed(table, seat)
    # The longest kinds serve: each group takes a first and a second tile, and each set a third.
    used = min(kinds_held(hand, wide(3)), sets)
    for copies in range(1, 3):
        used += min(kinds_held(hand, copies), sets + 1)
    return min(3 * sets + 1 - used - wilds_held(table, seat), CLOSED)


@kernel
def _useful_to_all_pungs(hand: Counts, sets: int) -> int:
    lacks_pair, lacks_pung = kinds_held(hand, wide(2)) <= sets, kinds_held(hand, wide(3)) < sets
    kinds = 0
    for tile in range(KINDS):
        if (hand[tile] == 1 and lacks_pair) or (hand[tile] == 2 and lacks_pung):
            kinds |= 1 << tile
    return kinds


@kernel
def _fits_flush(route: int, tile: int) -> bool:
    if tile >= EAST:
        return route < FULL_FLUSH
    return tile // RANKS == (route - HALF_FLUSH) % SUITS


@kernel
def _free_wilds(table: Struct, seat: int, route: int) -> int:
    return wilds_held(table, seat) - int(route == WILD_AT_HOME)
