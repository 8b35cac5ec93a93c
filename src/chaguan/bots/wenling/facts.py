"""What sets two Wenling moves apart, in facts that the player could have counted."""

from collections import Counter
from collections.abc import Iterator

from chaguan.bots.review.reasons import Fact, Lore, Wording
from chaguan.bots.wenling.aids import aids
from chaguan.wenling.distance import shanten
from chaguan.wenling.explaining import held_tiles
from chaguan.wenling.notation import parse_tiles
from chaguan.wenling.outlook import DiscardAid
from chaguan.wenling.restoring import restore
from chaguan.wenling.state import STATE
from chaguan.wenling.tally import is_valued
from chaguan.wenling.tiles import COPIES, NAMES, NUMBERS
from chaguan.wenling.view import WenlingView

_HONOURS = "z"
_NEAR_FLUSH = 3  # the most tiles of other suits with which a flush is still in sight


class Why(Wording):
    WIN_REFUSED = "You could have won here, with a total of {total}."
    WIN_TOO_SMALL = "This win makes a total of only {total}; the hand could be worth far more."
    READY_LOST = "The better discard leaves you ready, with {tiles} unseen tiles to win on."
    STEPS = "Steps from ready: {played} after this move, and {best} after the better one."
    USEFUL = "Unseen tiles that help: {played} after this discard, and {best} after the better one."
    WAIT_VALUE = "A win would total about {played}; after the better discard, about {best}."
    TAI_GIVEN_UP = "It gives up the chance of a pung that earns a tai, which doubles your total."
    FLUSH_GIVEN_UP = "It turns away from a flush, which is worth at least 2 tai."
    LIABLE = "With {live} live tiles, whoever gives the winning tile pays for all three."
    IDLE_CLAIM = "The claim brings you no nearer to ready, and costs you a draw."
    CHEAP_CHOW = "A chow earns no hu, and costs you a draw."
    STEP_BACK = "A step back would leave {best} unseen tiles that help, instead of {played}."
    PAIR_BROKEN = "It breaks up like tiles. A pung of them earns hu, whoever wins."
    PUNG_MISSED = "A pung earns hu, whoever wins."
    KONG_MISSED = "A kong earns four times the hu of its pung, and an extra draw."


def _facts(view: WenlingView, played: str, best: str, stake: int) -> Iterator[Fact]:
    """Totals are as the bill shows them, before the stake."""
    known = aids(view)
    if "win" in (played, best):
        yield (Why.WIN_REFUSED if best == "win" else Why.WIN_TOO_SMALL).fact(
            total=known.win_total or 0
        )
        return
    discards = {f"discard {each.tile}": each for each in known.discards}
    steps, fewer = _steps_after(view, played), _steps_after(view, best)
    if fewer < steps and fewer == 0 and best in discards:
        yield Why.READY_LOST.fact(tiles=discards[best].useful)
    elif fewer < steps:
        yield Why.STEPS.fact(played=steps, best=fewer)
    if played in discards and best in discards:
        yield from _of_discards(view, discards[played], discards[best])
    else:
        yield from _of_melds(view, played, best, nearer=steps < fewer)


def _of_melds(view: WenlingView, played: str, best: str, nearer: bool) -> Iterator[Fact]:
    ours, better = (action.partition(" ")[0] for action in (played, best))
    if better in ("pung", "kong") and ours != better:
        if ours not in ("pung", "kong") and view.offer and _earns_tai(view, view.offer.tile):
            yield Why.TAI_GIVEN_UP.fact()
        if ours != "kong":
            yield (Why.KONG_MISSED if better == "kong" else Why.PUNG_MISSED).fact()
    elif better == "pass" and ours != "kong" and not nearer:
        yield Why.IDLE_CLAIM.fact()
    elif better == "pass" and ours == "chow":
        yield Why.CHEAP_CHOW.fact()


def _of_discards(view: WenlingView, ours: DiscardAid, better: DiscardAid) -> Iterator[Fact]:
    if ours.shanten == better.shanten and ours.useful < better.useful:
        yield Why.USEFUL.fact(played=ours.useful, best=better.useful)
    elif ours.shanten < better.shanten and 2 * ours.useful <= better.useful:
        yield Why.STEP_BACK.fact(played=ours.useful, best=better.useful)
    held = Counter(_held(view))
    if held[ours.tile] < COPIES and _earns_tai(view, ours.tile) > _earns_tai(view, better.tile):
        yield Why.TAI_GIVEN_UP.fact()
    elif held[ours.tile] in (2, 3) and held[better.tile] == 1:
        yield Why.PAIR_BROKEN.fact()
    if 0 < (worth := _worth(ours)) < _worth(better):
        yield Why.WAIT_VALUE.fact(played=worth, best=_worth(better))
    if _strays_after(view, better.tile) < min(_strays_after(view, ours.tile), _NEAR_FLUSH + 1):
        yield Why.FLUSH_GIVEN_UP.fact()
    thrown = Counter(tile for seat in view.seats for tile in seat.discards)
    if view.late and thrown[better.tile] > thrown[ours.tile]:
        yield Why.LIABLE.fact(live=view.live)


def _held(view: WenlingView) -> list[str]:
    assert view.seat is not None
    return list(held_tiles(view.seats[view.seat]))


def _tiles_of(action: str) -> list[str]:
    return [NAMES[tile] for tile in parse_tiles(action.partition(" ")[2])]


def _steps_after(view: WenlingView, action: str) -> int:
    """After a chow or a pung, this counts on the best discard."""
    held, verb = Counter(_held(view)), action.partition(" ")[0]
    if view.offer and verb != "pass":
        held[view.offer.tile] += 1
    for tile in _tiles_of(action):
        held[tile] -= {"pung": 3, "kong": held[tile]}.get(verb, 1)
    naturals = [tile for tile in held.elements() if tile not in view.wilds]
    return max(shanten("".join(naturals), wilds=held.total() - len(naturals)), 0)


def _earns_tai(view: WenlingView, tile: str) -> bool:
    memory, seat = restore(view)
    return bool(is_valued(memory.view(STATE)[0]["table"], seat, NUMBERS[tile]))


def _worth(discard: DiscardAid) -> int:
    """The mean total of a self-drawn win, to the nearest ten; 0 for a hand that is not ready."""
    tiles = sum(wait.unseen for wait in discard.waits)
    points = sum(wait.unseen * wait.drawn for wait in discard.waits)
    return round(points / tiles / 10) * 10 if tiles else 0


def _strays_after(view: WenlingView, discard: str) -> int:
    """How many tiles stand between the hand and a flush. A meld cannot be given up."""
    assert view.seat is not None
    held = [tile for tile in _held(view) if tile not in view.wilds]
    held.remove(discard)
    suits = Counter(tile[-1] for tile in held if tile[-1] != _HONOURS)
    melded = {meld.tiles[0][-1] for meld in view.seats[view.seat].melds} - {_HONOURS}
    if len(melded) > 1:
        return _NEAR_FLUSH + 1
    return suits.total() - max(suits[suit] for suit in melded or "mps")


LORE = Lore(_facts, slight=5.0)
