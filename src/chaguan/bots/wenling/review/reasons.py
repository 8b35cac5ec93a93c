"""What sets two Wenling moves apart, in facts that the player could have counted.

Each is exact, and is given only where it speaks for the better move. So nothing is said of a gain
that needs tiles which are all in view, or more draws than the wall has left.
"""

from collections import Counter
from collections.abc import Iterator
from math import comb

from chaguan.bots.review.reasons import Fact, Wording
from chaguan.bots.wenling.aids import aids, unseen_tiles
from chaguan.core.game import SEATS, checked_seat
from chaguan.wenling.analysis.waits import DiscardAid, WaitAid
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.explain import held_tiles
from chaguan.wenling.engine.state import state_in
from chaguan.wenling.engine.table import SETS, Shape
from chaguan.wenling.notation.tiles import parse_tiles
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.scoring.tally import group_value
from chaguan.wenling.shapes.shanten import shanten
from chaguan.wenling.tiles import COPIES, NAMES, NUMBERS, starts_chow
from chaguan.wenling.view import WenlingView

_HONOURS = "z"
_PUNG = 3
_NEAR_FLUSH = 3  # the most tiles of other suits with which a flush is still in sight
_NARROW = 8  # useful tiles: so few that a step back may pay


class Why(Wording):
    WIN_REFUSED = "You could have won here, with a total of {total}."
    WIN_TOO_SMALL = "This win totals only {total}; the hand could still draw one of {best}."
    READY_LOST = "The better discard leaves you ready, with {tiles} unseen tiles to win on."
    STEPS = "Steps from ready: {played} after this move, and {best} after the better one."
    USEFUL = "Unseen tiles that help: {played} after this discard, and {best} after the better one."
    WAIT_VALUE = (
        "A self-drawn win would average about {played}; after the better discard, about {best}."
    )
    TAI_GIVEN_UP = "A pung of this tile earns a tai. You held {held}, with {unseen} more unseen."
    KONG_GIVEN_UP = "It throws the fourth tile of your pung, and so gives up the kong."
    FLUSH_GIVEN_UP = (
        "Tiles in the way of a flush, which earns at least {tai} tai: {played} after this discard, "
        "and {best} after the better one."
    )
    LIABLE = (
        "With {live} live tiles, whoever gives the winning tile pays for all three. Wilds aside, "
        "the unseen tiles make a set with it in {played} ways; with the better discard, in {best}."
    )
    IDLE_CLAIM = "The claim brings you no nearer to ready, and costs you a draw."
    CHEAP_CHOW = "A chow earns no hu, and costs you a draw."
    STEP_BACK = "A step back would leave {best} unseen tiles that help, instead of {played}."
    PAIR_BROKEN = "It breaks up {held} like tiles. A pung of them earns hu, whoever wins."
    TAI_MISSED = "This pung earns a tai, whoever wins."
    PUNG_MISSED = "This pung earns {hu} hu, whoever wins."
    KONG_MISSED = "This kong earns {hu} hu, whoever wins, and draws a replacement."


class _Comparison:
    def __init__(self, view: WenlingView) -> None:
        assert view.seat is not None
        self.view, self.aids = view, aids(view)
        self.melds = view.seats[view.seat].melds
        self.held = Counter(held_tiles(view.seats[view.seat]))
        self.unseen = dict(zip(NAMES, unseen_tiles(memory_of(view), view.seat), strict=True))
        self.discards = {f"discard {each.tile}": each for each in self.aids.discards}
        self.draws = view.live // SEATS  # that this seat still has, if nobody claims

    def facts(self, played: str, best: str) -> Iterator[Fact]:
        if "win" in (played, best):
            yield from self._of_winning(best)
            return
        ours, better = self.discards.get(played), self.discards.get(best)
        if ours and better and self.draws and self._is_fourth(ours) > self._is_fourth(better):
            yield Why.KONG_GIVEN_UP.fact()
        steps, fewer = self._steps_after(played), self._steps_after(best)
        if fewer < min(steps, self.draws) and (not better or better.useful):
            if better and fewer == 0:
                yield Why.READY_LOST.fact(tiles=better.useful)
            else:
                yield Why.STEPS.fact(played=steps, best=fewer)
        if ours and better:
            yield from self._of_danger(ours.tile, better.tile)
            if better.shanten < self.draws:
                yield from self._of_winning_later(ours, better)
            yield from self._of_pungs(ours.tile, better.tile)
        else:
            yield from self._of_melds(played, best, nearer=steps < fewer)

    def _of_winning(self, best: str) -> Iterator[Fact]:
        total = self.aids.win_total
        assert total is not None
        if best == "win":
            yield Why.WIN_REFUSED.fact(total=total)
        elif self.draws and (best == "pass" or best in self.discards):
            waits = self.aids.waits if best == "pass" else self.discards[best].waits
            if (most := max((wait.drawn for wait in waits if wait.unseen), default=0)) > total:
                yield Why.WIN_TOO_SMALL.fact(total=total, best=most)

    def _of_melds(self, played: str, best: str, nearer: bool) -> Iterator[Fact]:
        ours, (better, _, tile) = played.partition(" ")[0], best.partition(" ")
        if better == "kong" and ours != "kong":
            shape = Shape.CONCEALED_KONG if self.held[tile] == COPIES else Shape.KONG
            yield Why.KONG_MISSED.fact(hu=self._value(shape, tile)[0])
        elif better == "pung" and self.held[tile] < _PUNG:
            hu, tai = self._value(Shape.PUNG, tile)
            if tai:
                yield Why.TAI_MISSED.fact()
            yield Why.PUNG_MISSED.fact(hu=hu)
        elif better == "pass" and self.draws:
            if ours != "kong" and not nearer:
                yield Why.IDLE_CLAIM.fact()
            elif ours == "chow":
                yield Why.CHEAP_CHOW.fact()

    def _of_danger(self, ours: str, better: str) -> Iterator[Fact]:
        ways, fewer = self._ways_to_use(ours), self._ways_to_use(better)
        if self.view.late and fewer < ways:
            yield Why.LIABLE.fact(live=self.view.live, played=ways, best=fewer)

    def _of_winning_later(self, ours: DiscardAid, better: DiscardAid) -> Iterator[Fact]:
        behind, wider = better.shanten - ours.shanten, better.useful > ours.useful
        if behind == 0 and wider:
            yield Why.USEFUL.fact(played=ours.useful, best=better.useful)
        elif behind == 1 and ours.useful <= _NARROW and better.useful > 2 * ours.useful:
            yield Why.STEP_BACK.fact(played=ours.useful, best=better.useful)
        if 0 < (worth := _worth(ours.waits)) < _worth(better.waits):
            yield Why.WAIT_VALUE.fact(played=worth, best=_worth(better.waits))
        suited = {meld.tiles[0][-1] for meld in self.melds} - {_HONOURS}
        if len(suited) <= 1:
            strays, fewer = (self._strays_after(each.tile, suited) for each in (ours, better))
            if fewer < strays and fewer <= min(_NEAR_FLUSH, self.draws):
                tai = Item.HALF_FLUSH.worth(self.view.rules).tai
                yield Why.FLUSH_GIVEN_UP.fact(tai=tai, played=strays, best=fewer)

    def _of_pungs(self, ours: str, better: str) -> Iterator[Fact]:
        if not self._sets_back_a_pung(ours):
            return
        rival = self._sets_back_a_pung(better)
        if self._earns_tai(ours) and not (
            rival and (self._earns_tai(better) or self.held[better] > self.held[ours])
        ):
            yield Why.TAI_GIVEN_UP.fact(held=self.held[ours], unseen=self.unseen[ours])
        elif self.held[ours] > 1 == self.held[better]:
            yield Why.PAIR_BROKEN.fact(held=self.held[ours])

    def _sets_back_a_pung(self, discard: str) -> bool:
        """One that is in the hand, or that unseen tiles could still make in time."""
        return 0 <= _PUNG - self.held[discard] <= min(self.unseen[discard], self.draws)

    def _is_fourth(self, discard: DiscardAid) -> bool:
        pungs = [meld.tiles[0] for meld in self.melds if meld.kind == "pung"]
        return discard.tile in pungs or self.held[discard.tile] == COPIES

    def _earns_tai(self, tile: str) -> bool:
        return self._value(Shape.PUNG, tile)[1] > 0

    def _value(self, shape: Shape, tile: str) -> tuple[int, int]:
        memory, seat = memory_of(self.view), checked_seat(self.view.seat)
        return group_value(state_in(memory)["table"], seat, shape.value, NUMBERS[tile])

    def _steps_after(self, action: str) -> int:
        """After a chow or a pung, this counts on the best discard that the rules allow."""
        verb, _, written = action.partition(" ")
        tiles = [NAMES[tile] for tile in parse_tiles(written)]
        claimed = [self.view.offer.tile] if self.view.offer and verb != "pass" else []
        copies = {"pung": _PUNG, "kong": COPIES}.get(verb, 1)
        held = self.held + Counter(claimed) - Counter(tiles * copies)
        wilds = sum(held.pop(wild, 0) for wild in self.view.wilds)
        hands = [held]
        if verb in ("chow", "pung"):
            barred = claimed if verb == "chow" and len(self.melds) + 1 < SETS else []
            hands = [held - Counter([tile]) for tile in held if tile not in barred]
        return min(shanten("".join(hand.elements()), wilds) for hand in hands)

    def _strays_after(self, discard: str, melded_suits: set[str]) -> int:
        kept = (self.held - Counter([discard])).elements()
        suits = Counter(tile[-1] for tile in kept if tile not in self.view.wilds)
        del suits[_HONOURS]
        return suits.total() - max(suits[suit] for suit in melded_suits or "mps")

    def _ways_to_use(self, tile: str) -> int:
        """How many pairs of unseen natural tiles make a set with it."""
        number, ways = NUMBERS[tile], comb(self.unseen[tile], 2)
        for start in filter(starts_chow, range(number - 2, number + 1)):
            first, second = (name for name in NAMES[start : start + 3] if name != tile)
            if {first, second}.isdisjoint(self.view.wilds):
                ways += self.unseen[first] * self.unseen[second]
        return ways


def _worth(waits: tuple[WaitAid, ...]) -> int:
    """The mean total of a self-drawn win, to the nearest ten; 0 with no tile to win on."""
    tiles = sum(wait.unseen for wait in waits)
    points = sum(wait.unseen * wait.drawn for wait in waits)
    return round(points / tiles / 10) * 10 if tiles else 0


def facts(view: WenlingView, played: str, best: str, stake: int) -> Iterator[Fact]:
    """Totals are as the bill shows them, before the stake."""
    return _Comparison(view).facts(played, best)


def refuses_the_limit(view: WenlingView, played: str, best: str) -> bool:
    return best == "win" and aids(view).win_total == view.rules.limit
