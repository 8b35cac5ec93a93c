"""The features of the richer routes: what each adds to the hand's steps, and what serves it."""

from chaguan.bots.wenling.expert.layout import Luck
from chaguan.bots.wenling.expert.rival_odds import likely_copies, likely_offers, offered
from chaguan.bots.wenling.routes import (
    ALL_PUNGS,
    ANY_SHAPE,
    CLOSED,
    HALF_FLUSH,
    SUITS,
    WILD_AT_HOME,
    chows_melded,
    kinds_held,
    steps_along,
    useful_along,
)
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.legal import sets_needed, wilds_held
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.scoring.tally import tai_of
from chaguan.wenling.shapes.kernels import steps
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import KINDS, includes

_LONGEST_DETOUR = 2  # past this, a route's useful tiles are not worth the counting
_NEAREST = 4  # the nearness of a route that adds no step


@kernel
def describe_routes(table: Struct, seat: int, kept: Counts, odds: Struct, out: Struct) -> None:
    """The row's ``steps`` must be there already. ``kept`` is scratch."""
    hand, on_detours = table["hands"][seat], 0
    for route in range(WILD_AT_HOME, ALL_PUNGS + int(tai_of(table, Item.ALL_PUNGS) > 0)):
        distance = steps_along(table, seat, route, kept)
        detour = CLOSED if distance == CLOSED else distance - int(out["steps"])
        kinds = useful_along(table, seat, route, kept) if detour <= _LONGEST_DETOUR else 0
        copies = likely_copies(kinds, odds)
        on_detours |= kinds if detour <= 1 else 0
        if route == WILD_AT_HOME:
            out["home_detour"], out["home_useful"] = detour, copies
        elif route == ALL_PUNGS:
            out["pungs_nearness"], out["pungs_useful"] = max(_NEAREST - detour, 0), copies
            out["pungs_offers"] = likely_offers(kinds & _kinds_paired(hand), odds)
        else:
            kind, suit = divmod(route - HALF_FLUSH, SUITS)
            out["flush_detours"][suit, kind], out["flush_useful"][suit, kind] = detour, copies
    for tile in range(KINDS):
        if includes(on_detours, tile):
            out["luck"][Luck.DRAWS_DETOUR.value] += odds["draws"][tile]
            if hand[tile] == 2:
                chance = offered(tile, wide(0), out["turns_to_draw"], odds)
                out["luck"][Luck.CLAIMS_DETOUR.value] += chance
    out["pairs"] = kinds_held(hand, wide(2))
    if tai_of(table, Item.ALL_CHOWS) and chows_melded(table, seat) == table["melds"][seat]:
        _describe_all_chows(table, seat, kept, odds, out)


@kernel
def _describe_all_chows(table: Struct, seat: int, kept: Counts, odds: Struct, out: Struct) -> None:
    """Roughly: a hand heads for 平胡 as far as it does without the third tile of any kind."""
    hand = table["hands"][seat]
    for tile in range(KINDS):
        kept[tile] = min(hand[tile], 2)
    distance = steps(kept, wilds_held(table, seat), sets_needed(table, seat))
    out["chows_nearness"] = max(_NEAREST - (distance - out["steps"]), 0)
    useful = useful_along(table, seat, wide(ANY_SHAPE), kept)
    unpaired = likely_copies(useful & ~_kinds_paired(hand), odds)
    out["chows_share"] = unpaired / max(likely_copies(useful, odds), 1)


@kernel
def _kinds_paired(hand: Counts) -> int:
    kinds = 0
    for tile in range(KINDS):
        kinds |= int(hand[tile] >= 2) << tile
    return kinds
