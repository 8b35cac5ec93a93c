"""The features of what a waiting hand needs: its steps, and who may supply them."""

from chaguan.bots.wenling.expert.house_rules import USUAL_LIMIT, to_usual
from chaguan.bots.wenling.expert.layout import Luck
from chaguan.bots.wenling.expert.rival_features import RIVALS
from chaguan.bots.wenling.expert.rival_odds import (
    likely_copies,
    likely_offers,
    of_all_rivals,
    offered,
)
from chaguan.bots.wenling.routes import (
    ANY_SHAPE,
    CHOWED,
    PUNGED,
    best_claim,
    steps_along,
    useful_along,
)
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.legal import sets_needed, wilds_held
from chaguan.wenling.scoring.payments import win_value
from chaguan.wenling.shapes.kernels import steps_after_discards, useful_kinds
from chaguan.wenling.tiles import ALL_KINDS, EAST, KINDS, RANKS, includes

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
        _describe_next_step(table, seat, useful, scratch, odds, out)
    _describe_spare_tiles(table, seat, distance, scratch, odds, out)


@kernel
def _describe_useful(tile: int, way: int, unseen: int, odds: Struct, out: Struct) -> None:
    if tile < EAST:
        out["useful"][tile // RANKS, tile % RANKS] = way
    if way == CHOWED:
        out["chow_copies"] += unseen
        out["chow_offers"] += odds["throws"][RIVALS - 1, tile]
        out["luck"][Luck.CLAIMS_STEP.value] += offered(
            tile, wide(RIVALS - 1), out["turns_to_draw"], odds
        )
    elif way == PUNGED:
        out["pung_copies"] += unseen
        out["luck"][Luck.CLAIMS_STEP.value] += offered(tile, wide(0), out["turns_to_draw"], odds)
        out["pung_offers"] += of_all_rivals(odds["throws"], tile)


@kernel
def _describe_waits(
    table: Struct, seat: int, waits: int, scratch: Struct, odds: Struct, out: Struct
) -> None:
    copies, claimed, drawn = 0, 0.0, 0.0
    for tile in range(ALL_KINDS):
        count = wide(scratch["unseen"][tile])
        if includes(waits, tile) and count:
            on_draw = win_value(table, seat, tile, count > 0) * to_usual(table)
            out["luck"][Luck.DRAWS_STAKE.value] += odds["draws"][tile] * on_draw / USUAL_LIMIT
            out["wait_worth"] += odds["copies"][tile] * on_draw / USUAL_LIMIT
            if includes(table["wild_kinds"], tile):
                out["wait_totals"][2] = on_draw
                continue
            on_claim = win_value(table, seat, tile, count == 0) * to_usual(table)
            copies += count
            drawn += count * on_draw
            claimed += count * on_claim
            chance = offered(tile, wide(0), out["turns_to_draw"], odds)
            out["luck"][Luck.CLAIMS_STAKE.value] += chance * on_claim / USUAL_LIMIT
            out["offer_worth"] += of_all_rivals(odds["throws"], tile) * on_claim / USUAL_LIMIT
    out["wait_totals"][0], out["wait_totals"][1] = claimed / max(copies, 1), drawn / max(copies, 1)


@kernel
def _describe_next_step(
    table: Struct, seat: int, useful: int, scratch: Struct, odds: Struct, out: Struct
) -> None:
    """The mean, over the useful draws, of the widest need that a discard can then leave."""
    hand, after = table["hands"][seat], scratch["trial_hand"]
    wilds, sets = wilds_held(table, seat), sets_needed(table, seat)
    naturals = ~(table["wild_kinds"] | table["bonus_kinds"])
    weight, copies, offers = 1e-6, 0.0, 0.0
    for tile in range(KINDS):
        if includes(useful & naturals, tile) and scratch["unseen"][tile]:
            hand[tile] += 1
            steps_after_discards(hand, wilds, sets, after)
            most, widest = 0.0, wide(0)
            for discard in range(KINDS):
                if after[discard] < out["steps"]:
                    hand[discard] -= 1
                    kinds = useful_kinds(hand, wilds, sets) & naturals
                    likely = likely_copies(kinds, odds)
                    if likely > most:
                        most, widest = likely, kinds
                    hand[discard] += 1
            hand[tile] -= 1
            weight, copies = weight + odds["copies"][tile], copies + odds["copies"][tile] * most
            offers += odds["copies"][tile] * likely_offers(widest, odds)
    out["next_copies"], out["next_offers"] = copies / weight, offers / weight


@kernel
def _describe_spare_tiles(
    table: Struct, seat: int, distance: int, scratch: Struct, odds: Struct, out: Struct
) -> None:
    after = scratch["trial_hand"]
    hand = table["hands"][seat]
    steps_after_discards(hand, wilds_held(table, seat), sets_needed(table, seat), after)
    for tile in range(KINDS):
        if after[tile] == distance:
            out["spare_stake"] = max(out["spare_stake"], of_all_rivals(odds["stake"], tile))
            claims = odds["chows"][0, tile] + of_all_rivals(odds["pungs"], tile)
            out["spare_claims"] = max(out["spare_claims"], claims)
            if tile < EAST:
                out["spare"][tile // RANKS, tile % RANKS] = 1
