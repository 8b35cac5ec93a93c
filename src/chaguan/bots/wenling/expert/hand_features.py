"""The features of what a waiting hand needs: its steps, its routes, and who may supply them."""

from chaguan.bots.wenling.expert.layout import STAKE_SCALE, Luck
from chaguan.bots.wenling.expert.rival_features import RIVALS
from chaguan.bots.wenling.expert.rival_odds import likely_copies
from chaguan.bots.wenling.routes import (
    ALL_PUNGS,
    ANY_SHAPE,
    CHOWED,
    CLOSED,
    HALF_FLUSH,
    PUNGED,
    SUITS,
    WILD_AT_HOME,
    best_claim,
    steps_along,
    useful_along,
)
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.legal import sets_needed, wilds_held
from chaguan.wenling.scoring.payments import win_value
from chaguan.wenling.shapes.kernels import steps_after_discards, useful_kinds
from chaguan.wenling.tiles import ALL_KINDS, EAST, KINDS, RANKS, includes

_LONGEST_DETOUR = 2  # past this, a route's useful tiles are not worth the counting
_LOOKS_AHEAD_WITHIN = 2  # steps; further out the count is long, and tells little


@kernel
def describe_hand(table: Struct, seat: int, scratch: Struct, odds: Struct, out: Struct) -> None:
    """The row's ``turns_to_draw`` must be there already."""
    kept, route = scratch["trial_hand"], wide(ANY_SHAPE)
    distance = steps_along(table, seat, route, kept)
    useful = useful_along(table, seat, route, kept)
    out["steps"], out["useful_copies"] = distance, likely_copies(useful, odds)
    out["luck"][Luck.SURE.value] = 1
    for tile in range(ALL_KINDS):
        if includes(useful, tile) and scratch["unseen"][tile]:
            out["luck"][Luck.DRAWS_STEP.value] += odds["draws"][tile]
            if not includes(table["wild_kinds"], tile):
                way = best_claim(table, seat, tile, distance) if distance else PUNGED
                _describe_useful(tile, way, wide(scratch["unseen"][tile]), odds, out)
    if distance == 0:
        _describe_waits(table, seat, useful, scratch, odds, out)
    elif distance <= _LOOKS_AHEAD_WITHIN:
        out["next_copies"] = _copies_after_a_step(table, seat, distance, useful, scratch, odds)
    _describe_spare_tiles(table, seat, distance, scratch, odds, out)
    _describe_detours(table, seat, distance, scratch, odds, out)


@kernel
def _describe_useful(tile: int, way: int, unseen: int, odds: Struct, out: Struct) -> None:
    if tile < EAST:
        out["useful"][tile // RANKS, tile % RANKS] = way
    if way == CHOWED:
        out["chow_copies"] += unseen
        out["chow_offers"] += odds["throws"][RIVALS - 1, tile]
        out["luck"][Luck.CLAIMS_STEP.value] += _offered(tile, wide(RIVALS - 1), odds, out)
    elif way == PUNGED:
        out["pung_copies"] += unseen
        out["luck"][Luck.CLAIMS_STEP.value] += _offered(tile, wide(0), odds, out)
        for rival in range(RIVALS):
            out["pung_offers"] += odds["throws"][rival, tile]


@kernel
def _offered(tile: int, first_rival: int, odds: Struct, out: Struct) -> float:
    """The chance that this rival or a later one discards the tile before the seat next draws."""
    chance = 0.0
    for rival in range(max(first_rival, SEATS - int(out["turns_to_draw"])), RIVALS):
        chance += odds["throws"][rival, tile]
    return chance


@kernel
def _describe_waits(
    table: Struct, seat: int, waits: int, scratch: Struct, odds: Struct, out: Struct
) -> None:
    copies = claimed = drawn = 0
    for tile in range(ALL_KINDS):
        count = wide(scratch["unseen"][tile])
        if includes(waits, tile) and count:
            on_draw = win_value(table, seat, tile, count > 0)
            out["luck"][Luck.DRAWS_STAKE.value] += odds["draws"][tile] * on_draw / STAKE_SCALE
            out["wait_worth"] += odds["copies"][tile] * on_draw / STAKE_SCALE
            if includes(table["wild_kinds"], tile):
                out["wait_totals"][2] = on_draw
                continue
            on_claim = win_value(table, seat, tile, count == 0)
            copies += count
            drawn += count * on_draw
            claimed += count * on_claim
            offered = _offered(tile, wide(0), odds, out)
            out["luck"][Luck.CLAIMS_STAKE.value] += offered * on_claim / STAKE_SCALE
            for rival in range(RIVALS):
                out["offer_worth"] += odds["throws"][rival, tile] * on_claim / STAKE_SCALE
    out["wait_totals"][0], out["wait_totals"][1] = claimed / max(copies, 1), drawn / max(copies, 1)


@kernel
def _copies_after_a_step(
    table: Struct, seat: int, distance: int, useful: int, scratch: Struct, odds: Struct
) -> float:
    """The mean, over the useful draws, of the most useful copies that a discard can then leave."""
    hand, after = table["hands"][seat], scratch["trial_hand"]
    wilds, sets = wilds_held(table, seat), sets_needed(table, seat)
    naturals = ~(table["wild_kinds"] | table["bonus_kinds"])
    weight, copies = 1e-6, 0.0
    for tile in range(KINDS):
        if includes(useful & naturals, tile) and scratch["unseen"][tile]:
            hand[tile] += 1
            steps_after_discards(hand, wilds, sets, after)
            most = 0.0
            for discard in range(KINDS):
                if after[discard] < distance:
                    hand[discard] -= 1
                    kinds = useful_kinds(hand, wilds, sets) & naturals
                    most = max(most, likely_copies(kinds, odds))
                    hand[discard] += 1
            hand[tile] -= 1
            weight, copies = weight + odds["copies"][tile], copies + odds["copies"][tile] * most
    return copies / weight


@kernel
def _describe_spare_tiles(
    table: Struct, seat: int, distance: int, scratch: Struct, odds: Struct, out: Struct
) -> None:
    after = scratch["trial_hand"]
    hand = table["hands"][seat]
    steps_after_discards(hand, wilds_held(table, seat), sets_needed(table, seat), after)
    for tile in range(KINDS):
        if after[tile] == distance:
            out["spare_stake"] = max(out["spare_stake"], odds["stake"][tile])
            out["spare_claims"] = max(
                out["spare_claims"], odds["chows"][tile] + odds["pungs"][tile]
            )
            if tile < EAST:
                out["spare"][tile // RANKS, tile % RANKS] = 1


@kernel
def _describe_detours(
    table: Struct, seat: int, nearest: int, scratch: Struct, odds: Struct, out: Struct
) -> None:
    on_detours = 0
    for route in range(WILD_AT_HOME, ALL_PUNGS):  # the network has no inputs for 对对胡
        distance = steps_along(table, seat, route, scratch["trial_hand"])
        detour, copies = CLOSED if distance == CLOSED else distance - nearest, 0.0
        if detour <= _LONGEST_DETOUR:
            kinds = useful_along(table, seat, route, scratch["trial_hand"])
            copies = likely_copies(kinds, odds)
            on_detours |= kinds if detour <= 1 else 0
        if route == WILD_AT_HOME:
            out["home_detour"], out["home_useful"] = detour, copies
        else:
            kind, suit = divmod(route - HALF_FLUSH, SUITS)
            out["flush_detours"][suit, kind], out["flush_useful"][suit, kind] = detour, copies
    for tile in range(KINDS):
        out["luck"][Luck.DRAWS_DETOUR.value] += includes(on_detours, tile) * odds["draws"][tile]
