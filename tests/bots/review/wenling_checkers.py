"""For each Wenling reason, a function of its name that asserts it by brute force.

Each checks that the sentence is true, and that it speaks for the better move. Nothing here uses
the product's code, beyond reading a view and playing a move.
"""

from collections import Counter
from copy import copy
from functools import cache, reduce
from itertools import combinations

from tests.wenling.brute_force import (
    CHOWS,
    KINDS,
    SETS,
    groupings,
    is_narrow,
    rounded_total,
    shape_tai,
    without,
)

NAMES = [f"{rank + 1}{'mpsz'[suit]}" for suit, rank in (divmod(kind, 9) for kind in KINDS)]
NAMES += [f"{rank}f" for rank in range(1, 9)]
EAST, WHITE, GREEN, FLOWER = 27, 31, 32, 34
SHAPES = [(sets, pairs) for sets in range(6) for pairs in range(2)]


def kinds(names):
    return tuple(sorted(map(NAMES.index, names)))


def named_in(action):
    digits, suit = action.split()[1][:-1], action[-1]
    return kinds(digit + suit for digit in digits)


@cache
def _used_in_suit(ranks, runs):
    """For each of SHAPES, the most tiles that it can hold, however incomplete its groups are."""
    if not ranks:
        return (0,) * len(SHAPES)
    low, best = ranks[0], list(_used_in_suit(ranks[1:], runs))
    for group in [(low, low), (low,) * 3] + [(low, low + 1, low + 2)] * runs:
        rest = without(ranks, group)
        after = _used_in_suit(rest, runs)
        for place, (sets, pairs) in enumerate(SHAPES):
            if pairs if len(group) == 2 else sets:
                best[place] = max(
                    best[place], len(ranks) - len(rest) + after[place - len(group) + 1]
                )
    return tuple(best)


@cache
def _together(first, second):
    return tuple(
        max(
            first[place] + second[SHAPES.index((sets - s, pairs - p))]
            for place, (s, p) in enumerate(SHAPES)
            if s <= sets and p <= pairs
        )
        for sets, pairs in SHAPES
    )


def distance(tiles, wilds):
    suits = [[], [], [], []]
    for tile in sorted(tiles):
        suits[tile // 9].append(tile % 9)
    used = reduce(_together, (_used_in_suit(tuple(s), n < 3) for n, s in enumerate(suits)))
    sets = (len(tiles) + wilds) // 3
    return 3 * sets + 1 - wilds - used[2 * sets + 1]


def meanings(tiles, wilds, least=0):
    """Every choice of kinds for the wilds that completes the hand."""
    if distance(tiles, wilds) == -1:
        if not wilds:
            yield ()
        for kind in KINDS[least:] if wilds else ():
            yield from ((kind, *rest) for rest in meanings((*tiles, kind), wilds - 1, kind))


class Seat:
    """A seat's tiles as numbers, after a discard if one is given."""

    def __init__(self, view, action="pass"):
        own = view.seats[view.seat]
        held = [*own.hand, *filter(None, [own.drawn])]
        self.view, self.wind, self.aside = view, own.wind, kinds(own.aside)
        self.melds = [(meld.kind, kinds(meld.tiles)) for meld in own.melds]
        self.tiles = kinds(tile for tile in held if tile not in view.wilds)
        self.wilds, self.wild_kinds = len(held) - len(self.tiles), kinds(view.wilds)
        seen = [view.indicator, *held]
        for seat in view.seats:
            seen += [*seat.discards, *seat.aside, *(t for meld in seat.melds for t in meld.tiles)]
        if view.offer and view.offer.kind == "kong":
            seen.append(view.offer.tile)
        self.unseen = Counter([*KINDS] * 4 + [*range(FLOWER, 42)]) - Counter(kinds(seen))
        if action != "pass":
            assert action.startswith("discard")
            self.tiles = without(self.tiles, named_in(action))

    def steps(self):
        return distance(self.tiles, self.wilds)

    def helps(self):
        """The unseen tiles that bring the hand a step nearer, with their copies."""
        kept = [kind for kind in KINDS if kind < WHITE or (kind > WHITE and not self.view.nao)]
        now = self.steps()
        nearer = [kind for kind in kept if distance((*self.tiles, kind), self.wilds) < now]
        return +Counter({kind: self.unseen[kind] for kind in (*nearer, *self.wild_kinds)})

    def is_valued(self, kind):
        return kind in (EAST + self.wind, GREEN, GREEN + 1)

    def drawn_total(self, kind):
        if kind in self.wild_kinds:
            return self.total(self.tiles, self.wilds + 1, kind, "self-draw")
        return self.total((*self.tiles, kind), self.wilds, kind, "self-draw")

    def total(self, tiles, wilds, last, how):
        four = any(self.is_valued(kind) and tiles.count(kind) == 4 for kind in tiles)
        if self.view.rules.honour_kong_tuitu and four and "kong" not in how and how != "discard":
            return self.view.rules.limit
        if wilds == 3 or how in ("tuitu", "tianhu", "dihu"):
            return self.view.rules.limit
        wild, indicator = last in self.wild_kinds, NAMES.index(self.view.indicator)
        return max(
            self._reading(groups, group, kind, how, (wilds != 1) + wild + (indicator in meant))
            for meant in meanings(tiles, wilds)
            for groups in groupings(tuple(sorted((*tiles, *meant))))
            for kind in (meant if wild else [last])
            for group in range(len(groups))
            if kind in groups[group]
        )

    def _reading(self, groups, winning, kind, how, tai):
        drawn = how in ("self-draw", "after kong")
        parts = [*self.melds]
        for place, group in enumerate(groups):
            pung = "pung" if place == winning and not drawn else "concealed pung"
            parts.append(("pair" if len(group) == 2 else "chow" if group in CHOWS else pung, group))
        hu = 20 + 4 * len(self.aside) + sum(hu_of(shape, group[0]) for shape, group in parts)
        tai += shape_tai([g for _, g in parts], groups[winning], kind, drawn, self.view.rules)
        tai += "kong" in how
        tai += sum(tile < FLOWER or (tile - FLOWER) % 4 == self.wind for tile in self.aside)
        for shape, group in parts:
            tai += shape != "pair" and self.is_valued(group[0])
            hu += 2 * (shape == "pair" and self.is_valued(group[0]) and self.view.rules.pair_hu)
        if drawn:
            group = groups[winning]
            narrow = group in CHOWS and is_narrow(group, kind)
            hu += 2 + 2 * (narrow or (len(group) == 2 and is_major(kind)))
        return rounded_total(hu, tai, self.view.rules)


def is_major(kind):
    return kind >= EAST or kind % 9 in (0, 8)


def hu_of(shape, kind):
    worth = {"pung": 2, "concealed pung": 4, "kong": 8, "added kong": 8, "concealed kong": 16}
    return worth.get(shape, 0) * (1 + is_major(kind))


def seats_after(view, action):
    """After a chow or a pung, one for each discard that the rules allow."""
    verb = action.split()[0]
    if verb in ("pass", "discard"):
        return [Seat(view, action)]
    seat, group = Seat(view), named_in(action) * {"chow": 1, "pung": 3, "kong": 4}[verb]
    claimed = kinds([view.offer.tile] if view.offer else [])
    barred = claimed if verb == "chow" and len(seat.melds) < 4 else ()
    seat.tiles = without(tuple(sorted((*seat.tiles, *claimed))), group)
    if verb == "kong":
        return [seat]  # of which only the shape is asked
    seat.melds = [*seat.melds, (verb, group)]
    seats = {tile: copy(seat) for tile in set(seat.tiles) - set(barred)}
    for tile, each in seats.items():
        each.tiles = without(seat.tiles, [tile])
    return [*seats.values()]


def seat_after(view, action):
    seats = seats_after(view, action)
    steps = min(seat.steps() for seat in seats)
    nearest = [seat for seat in seats if seat.steps() == steps]
    return max(nearest, key=lambda seat: seat.helps().total()) if nearest[1:] else nearest[0]


def both(case):
    return seat_after(case.view, case.played), seat_after(case.view, case.best)


def has_draws(case, count):
    return len(range(4, case.view.live + 1, 4)) >= count


def steps_after(case, action):
    return min(seat.steps() for seat in seats_after(case.view, action))


def win_total(view):
    seat = Seat(view)
    last = view.offer.tile if view.offer else view.seats[view.seat].drawn
    tiles = seat.tiles + kinds([last] if view.offer else [])
    return seat.total(tiles, seat.wilds, last and NAMES.index(last), view.win_by)


def win_refused(case, total):
    assert case.best == "win"
    assert total == win_total(case.view)


def win_too_small(case, total, best):
    ready = [seat for seat in seats_after(case.view, case.best) if seat.steps() == 0]
    assert case.played == "win"
    assert win_total(case.view) == total < best
    assert any(best == max(map(seat.drawn_total, seat.helps()), default=0) for seat in ready)
    assert has_draws(case, 1)


def ready_lost(case, tiles):
    better = Seat(case.view, case.best)
    assert steps_after(case, case.played) > better.steps() == 0
    assert tiles == better.helps().total() > 0
    assert has_draws(case, 1)


def steps(case, played, best):
    assert steps_after(case, case.played) == played > best == steps_after(case, case.best)
    assert has_draws(case, best + 1)


def _wider(case, played, best, behind):
    ours, better = both(case)
    assert better.steps() - ours.steps() == behind
    assert ours.helps().total() == played < best == better.helps().total()
    assert has_draws(case, better.steps() + 1)


def useful(case, played, best):
    _wider(case, played, best, behind=0)


def step_back(case, played, best):
    _wider(case, played, best, behind=1)


def wait_value(case, played, best):
    for seat, said in zip(both(case), (played, best), strict=True):
        waits = seat.helps()
        points = sum(seat.drawn_total(kind) * copies for kind, copies in waits.items())
        assert seat.steps() == 0
        assert abs(points / waits.total() - said) <= 5
    assert played < best
    assert has_draws(case, 1)


def _sets_back_a_pung(case, held):
    [kind], (ours, better) = named_in(case.played), both(case)
    assert ours.tiles.count(kind) < better.tiles.count(kind) == held <= 3
    assert held + better.unseen[kind] >= 3
    assert has_draws(case, 3 - held)
    return kind, better


def tai_given_up(case, held, unseen):
    kind, seat = _sets_back_a_pung(case, held)
    assert seat.is_valued(kind)
    assert unseen == seat.unseen[kind]


def pair_broken(case, held):
    _, better = _sets_back_a_pung(case, held)
    assert held > 1
    assert named_in(case.best)[0] not in better.tiles


def kong_given_up(case):
    def kongs(seat):
        pungs = [tile for shape, tiles in seat.melds if shape == "pung" for tile in tiles]
        return {kind for kind, count in Counter([*seat.tiles, *pungs]).items() if count == 4}

    ours, better = map(kongs, both(case))
    assert better == ours | {*named_in(case.played)} != ours
    assert has_draws(case, 1)


def flush_given_up(case, tai, played, best):
    def strays(seat):
        melded = [tiles[0] // 9 for _, tiles in seat.melds]
        suits = [suit for suit in range(3) if {*melded} <= {suit, 3}]
        return min(sum(tile // 9 not in (suit, 3) for tile in seat.tiles) for suit in suits)

    assert tai == 2  # a half flush; a full one earns more under any rules
    assert [*map(strays, both(case))] == [played, best]
    assert best < played
    assert has_draws(case, best)


def _ways(view, kind):
    seat, sets = Seat(view), set(SETS)
    naturals = [tile for tile in seat.unseen.elements() if tile not in seat.wild_kinds]
    return sum(tuple(sorted((kind, *pair))) in sets for pair in combinations(naturals, 2))


def liable(case, live, played, best):
    ours, better = (_ways(case.view, *named_in(each)) for each in (case.played, case.best))
    assert live == case.view.live < 16
    assert case.view.rules.pay_for_all
    assert ours == played > best == better


def idle_claim(case):
    assert (case.played[:4], case.best) in (("chow", "pass"), ("pung", "pass"))
    assert steps_after(case, case.played) >= steps_after(case, "pass")
    assert has_draws(case, 1)


def cheap_chow(case):
    assert (case.played[:4], case.best) == ("chow", "pass")
    assert has_draws(case, 1)


def _new_pung(case):
    [kind], seat = named_in(case.best), Seat(case.view)
    assert case.best.startswith("pung")
    assert seat.tiles.count(kind) == 2  # three in the hand earn as much already
    return kind, seat


def tai_missed(case):
    kind, seat = _new_pung(case)
    assert seat.is_valued(kind)


def pung_missed(case, hu):
    assert hu == hu_of("pung", _new_pung(case)[0])


def kong_missed(case, hu):
    [kind] = named_in(case.best)
    concealed = Seat(case.view).tiles.count(kind) == 4
    assert case.best.startswith("kong")
    assert not case.played.startswith("kong")
    assert hu == hu_of("concealed kong" if concealed else "kong", kind)
    assert case.view.live > 0


def cheap_pung(case, hu):
    [kind] = named_in(case.played)
    assert (case.played[:4], case.best) == ("pung", "pass")
    assert hu == hu_of("pung", kind)
    assert not Seat(case.view).is_valued(kind)
    assert has_draws(case, 1)


def major_given_up(case):
    [kind], [other] = named_in(case.played), named_in(case.best)
    _sets_back_a_pung(case, Seat(case.view).tiles.count(kind))
    assert hu_of("pung", kind) == 2 * hu_of("pung", other)


def links(case, played, best):
    seat = Seat(case.view)
    natural = [group for group in SETS if {*group}.isdisjoint(seat.wild_kinds)]

    def joining(action):
        [kind] = named_in(action)
        return sum(map(seat.unseen.__getitem__, {t for g in natural if kind in g for t in g}))

    assert joining(case.played) == played > best == joining(case.best)
    assert named_in(case.played)[0] not in Seat(case.view, case.played).tiles


def outer_tiles(case, played, best):
    def outer(seat):
        kinds = [kind for kind in seat.helps().elements() if kind not in seat.wild_kinds]
        return sum(kind >= EAST or kind % 9 in (0, 1, 7, 8) for kind in kinds)

    ours, better = both(case)
    assert ours.steps() == better.steps()
    assert outer(ours) == played < best == outer(better)
    assert has_draws(case, better.steps() + 1)


def safer_tile_spent(case, played, best):
    ours, better = (_ways(case.view, *named_in(each)) for each in (case.played, case.best))
    assert case.view.rules.pay_for_all
    assert case.view.live - 3 * 4 < 16 <= case.view.live
    assert ours == played < best == better


def outlook(view, action, said):
    """Not a reason: the steps, the useful tiles and the danger that are shown for a move."""
    if action == "win":
        assert (said.steps, said.total) == (-1, win_total(view))
        return
    seat = seat_after(view, action)
    assert said.steps == seat.steps()
    useful = Counter({NAMES.index(each.tile): each.unseen for each in said.useful})
    assert useful in [
        each.helps() for each in seats_after(view, action) if each.steps() == said.steps
    ]
    assert useful.total() == seat.helps().total()
    late = view.live < 16 and view.rules.pay_for_all and said.discard
    assert said.danger == (_ways(view, NAMES.index(said.discard)) if late else None)
