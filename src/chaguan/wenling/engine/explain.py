"""Why an action is not among the legal ones. It reads the seat's view, so it can leak nothing."""

from chaguan.core.errors import Fault, IllegalAction
from chaguan.core.game import SEATS
from chaguan.wenling.notation.tiles import parse_tiles
from chaguan.wenling.refusals import Refusal
from chaguan.wenling.tiles import NAMES
from chaguan.wenling.view import TileOnOffer, WenlingSeat, WenlingView

_NEEDED_FROM_HAND = {"chow": 1, "pung": 2, "kong": 3}


def held_tiles(seat: WenlingSeat) -> tuple[str, ...]:
    """A visible hand, with its drawn tile."""
    return (*(seat.hand or ()), *([seat.drawn] if seat.drawn else []))


def explain(view: WenlingView, seat: int, action: str) -> IllegalAction:
    """The reason to refuse a well-formed action of the seat whose view this is."""
    verb, _, written = action.partition(" ")
    tiles = [NAMES[tile] for tile in parse_tiles(written)]
    if view.scores is not None:
        return IllegalAction(Fault.HAND_OVER)
    if view.turn == seat:
        return explain_on_turn(view, view.seats[seat], verb, tiles)
    if view.answer is not None:
        return IllegalAction(Refusal.ALREADY_ANSWERED)
    is_claim = verb not in ("discard", "pass")
    if view.offer and view.offer.seat != seat and (view.legal_actions or is_claim):
        return _on_offer(view, view.offer, seat, verb, tiles)
    return IllegalAction(Fault.NOT_YOUR_TURN, seat=seat)


def explain_on_turn(
    view: WenlingView, own: WenlingSeat, verb: str, tiles: list[str]
) -> IllegalAction:
    if verb in ("chow", "pung", "pass") and view.legal_actions != ("win",):
        return IllegalAction(Refusal.NOTHING_ON_OFFER)
    if tiles and tiles[0] in view.wilds:
        return IllegalAction(Refusal.WILD, tile=tiles[0])
    if verb == "discard" and tiles[0] not in held_tiles(own):
        return IllegalAction(Refusal.NOT_HELD, tile=tiles[0])
    if view.legal_actions == ("win",):
        return IllegalAction(Refusal.MUST_WIN)
    if verb == "discard":
        return IllegalAction(Refusal.JUST_CHOWED, tile=tiles[0])
    if own.drawn is None:
        return IllegalAction(Refusal.ONLY_DISCARD)
    if verb == "win":
        return IllegalAction(Refusal.NOT_COMPLETE)
    if view.live == 0:
        return IllegalAction(Refusal.NO_REPLACEMENT)
    return IllegalAction(Refusal.NO_KONG, tile=tiles[0])


def _on_offer(
    view: WenlingView, offer: TileOnOffer, seat: int, verb: str, tiles: list[str]
) -> IllegalAction:
    if verb == "discard":
        return IllegalAction(Refusal.CLAIM_OR_PASS, tile=offer.tile)
    if verb == "win":
        return IllegalAction(Refusal.NOT_COMPLETE)
    if offer.tile not in tiles:
        return IllegalAction(Refusal.OTHER_TILE, tile=offer.tile)
    if offer.kind == "kong":
        return IllegalAction(Refusal.ROB_ONLY)
    if view.live == 0:
        return IllegalAction(Refusal.LAST_DISCARD)
    if verb == "chow" and seat != (offer.seat + 1) % SEATS:
        return IllegalAction(Refusal.NOT_NEXT)
    if wilds := [tile for tile in tiles if tile in view.wilds]:
        return IllegalAction(Refusal.WILD, tile=wilds[0])
    hand = held_tiles(view.seats[seat])
    needed = [tile for tile in tiles if verb != "chow" or tile != offer.tile]
    if any(hand.count(tile) < _NEEDED_FROM_HAND[verb] for tile in needed):
        return IllegalAction(Refusal.LACKS_TILES)
    return IllegalAction(Refusal.NO_DISCARD_LEFT)
