"""Describing where each plan of a decision leaves the seat, from what that seat knows."""

from chaguan.bots.wenling.expert.hand_features import describe_hand
from chaguan.bots.wenling.expert.house_rules import to_usual, usual_tai
from chaguan.bots.wenling.expert.layout import FEATURES, WIDTH, Luck, Rows
from chaguan.bots.wenling.expert.move_features import describe_move
from chaguan.bots.wenling.expert.rival_odds import of_all_rivals, offered
from chaguan.bots.wenling.expert.route_features import describe_routes
from chaguan.bots.wenling.expert.table_features import describe_table
from chaguan.bots.wenling.plans import apply_plan
from chaguan.bots.wenling.routes import count_sure, plain_total
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.actions import WIN
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.engine.turns import enter_win
from chaguan.wenling.scoring.loser import count_loser
from chaguan.wenling.scoring.payments import count_seat
from chaguan.wenling.scoring.tally import count_wilds, is_valued, total
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import EAST, KINDS, RANKS

_FIRST_HONOUR_CASE = (0, 0, 4, 7, 9)  # by the copies held


@kernel
def describe_plans(state: Struct, seat: int, scratch: Struct, odds: Struct, rows: Rows) -> int:
    """Fill a row for each plan in the scratch. Returns what ``win`` scores, if it is among them."""
    for column in range(WIDTH):
        rows[0, column] = 0
    scratch["after"] = state
    describe_table(scratch["after"], seat, scratch["unseen"], odds, rows[0].view(FEATURES)[0])
    for plan in range(1, scratch["plans"]):
        for column in range(WIDTH):
            rows[plan, column] = rows[0, column]

    winnings = 0
    for plan in range(scratch["plans"]):
        apply_plan(state, seat, scratch, plan)
        after, out = scratch["after"], rows[plan].view(FEATURES)[0]
        action, discard = scratch["actions"][plan], scratch["discards"][plan]
        if action == WIN:
            enter_win(after, seat)
            winnings = (SEATS - 1) * count_seat(after["table"], seat)
        else:
            describe_move(state, seat, action, discard, odds, out)
            describe_hand(after["table"], seat, scratch, odds, out)
            describe_routes(after["table"], seat, scratch["trial_hand"], odds, out)
            _describe_holdings(after["table"], seat, scratch["unseen"], odds, out)
    return winnings


@kernel
def _describe_holdings(table: Struct, seat: int, unseen: Counts, odds: Struct, out: Struct) -> None:
    hand, tally = table["hands"][seat], table["tally"]
    for tile in range(EAST):
        out["held"][tile // RANKS, tile % RANKS] = hand[tile]
    for tile in range(EAST, KINDS):
        if hand[tile]:
            valued = int(is_valued(table, seat, tile))
            out["honours"][valued, _FIRST_HONOUR_CASE[hand[tile]] + unseen[tile]] += 1
            if hand[tile] <= 2:
                out["honour_copies"][valued, hand[tile] - 1] += odds["copies"][tile]
                out["luck"][Luck.DRAWS_VALUED.value] += valued * odds["draws"][tile]
            if valued and hand[tile] == 2:
                out["tai_offers"] += of_all_rivals(odds["throws"], tile)
                out["luck"][Luck.CLAIMS_TAI.value] += offered(
                    tile, wide(0), out["turns_to_draw"], odds
                )
    out["wilds"], out["melds"] = table["wilds"][seat], table["melds"][seat]
    for meld in range(table["melds"][seat]):
        tile = table["meld_tiles"][seat, meld]
        if tile < EAST:
            out["suit_melds"][tile // RANKS] += 1
        if table["meld_shapes"][seat, meld] == Shape.PUNG:
            out["growing_pungs"] += odds["copies"][tile]
            out["kongs_in_hand"] += hand[tile]

    count_sure(table, seat)
    out["hu"], out["tai"] = tally["hu"], usual_tai(table)
    count_wilds(table, seat)
    out["plain_total"] = plain_total(table) * to_usual(table)
    count_loser(table, seat)
    out["losing_total"] = total(table) * to_usual(table)
