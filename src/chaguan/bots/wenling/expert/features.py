"""Describing where each plan of a decision leaves the seat, from what that seat knows."""

from chaguan.bots.wenling.expert.layout import FEATURES, WIDTH, Rows
from chaguan.bots.wenling.expert.surroundings import describe_given, describe_surroundings
from chaguan.bots.wenling.plans import suppose
from chaguan.bots.wenling.routes import (
    ANY_SHAPE,
    CLOSED,
    HALF_FLUSH,
    ROUTES,
    SUITS,
    WILD_AT_HOME,
    copies_of,
    count_sure,
    plain_total,
    steps_along,
    useful_along,
)
from chaguan.game import SEATS
from chaguan.jit import Struct, kernel, wide
from chaguan.wenling.actions import KONG, PASS, WIN
from chaguan.wenling.automaton import Counts
from chaguan.wenling.loser import count_loser
from chaguan.wenling.options import sets_needed, wilds_held
from chaguan.wenling.scoring import count_seat, win_value
from chaguan.wenling.shapes import steps, steps_after_discards
from chaguan.wenling.state import Phase
from chaguan.wenling.table import How, Shape
from chaguan.wenling.tally import is_valued, total
from chaguan.wenling.tiles import ALL_KINDS, EAST, KINDS, NO_TILE, RANKS, includes, starts_chow
from chaguan.wenling.turns import enter_win

_DRAWN, _CHOWED, _PUNGED = 1, 2, 3
_LONGEST_DETOUR = 2  # past this, a route's useful tiles are not worth the counting
_FIRST_HONOUR_CASE = (0, 0, 4, 7, 9)  # by the copies held


@kernel
def describe_plans(state: Struct, seat: int, desk: Struct, rows: Rows) -> int:
    """Fill a row for each plan on the desk. Returns what ``win`` scores, if it is among them."""
    for column in range(WIDTH):
        rows[0, column] = 0
    desk["after"] = state
    describe_surroundings(desk["after"], seat, desk["unseen"], rows[0].view(FEATURES)[0])
    for plan in range(1, desk["plans"]):
        for column in range(WIDTH):
            rows[plan, column] = rows[0, column]

    winnings = 0
    for plan in range(desk["plans"]):
        suppose(state, seat, desk, plan)
        after, out = desk["after"], rows[plan].view(FEATURES)[0]
        if desk["actions"][plan] == WIN:
            enter_win(after, seat)
            winnings = (SEATS - 1) * count_seat(after["table"], seat)
        else:
            _describe_move(state, seat, desk, plan, out)
            _describe_shape(after["table"], seat, desk, out)
            _describe_holdings(after["table"], seat, desk["unseen"], out)
    return winnings


@kernel
def _describe_move(state: Struct, seat: int, desk: Struct, plan: int, out: Struct) -> None:
    action, given = desk["actions"][plan], desk["discards"][plan]
    if action == PASS:
        robbing = state["how"] == How.ROBBED_KONG
        out["turns_to_draw"] = (seat - state["actor"]) % SEATS + int(robbing)
    elif action < KONG:
        out["turns_to_draw"] = SEATS
    elif state["phase"] == Phase.TURN and state["table"]["hands"][seat, action - KONG] == 1:
        given = action - KONG  # it can be robbed
    if given != NO_TILE:
        describe_given(state, seat, given, desk["unseen"], out)


@kernel
def _describe_shape(table: Struct, seat: int, desk: Struct, out: Struct) -> None:
    kept, unseen = desk["trial_hand"], desk["unseen"]
    route = wide(ANY_SHAPE)
    distance = out["steps"] = steps_along(table, seat, route, kept)
    useful = useful_along(table, seat, route, kept)
    out["useful_copies"] = copies_of(useful, unseen)
    for tile in range(KINDS):
        if includes(useful & ~table["wild_kinds"], tile):
            way = _best_claim(table, seat, tile, distance) if distance else _PUNGED
            out["chow_copies"] += unseen[tile] * (way == _CHOWED)
            out["pung_copies"] += unseen[tile] * (way == _PUNGED and distance > 0)
            if tile < EAST:
                out["useful"][tile // RANKS, tile % RANKS] = way
    if distance == 0:
        _describe_waits(table, seat, useful, unseen, out)

    hand = table["hands"][seat]
    steps_after_discards(hand, wilds_held(table, seat), sets_needed(table, seat), kept)
    for tile in range(EAST):
        out["spare"][tile // RANKS, tile % RANKS] = kept[tile] == distance
    _describe_detours(table, seat, desk, out)


@kernel
def _describe_detours(table: Struct, seat: int, desk: Struct, out: Struct) -> None:
    for route in range(WILD_AT_HOME, ROUTES):
        distance = steps_along(table, seat, route, desk["trial_hand"])
        detour = CLOSED if distance == CLOSED else distance - out["steps"]
        copies = 0
        if detour <= _LONGEST_DETOUR:
            copies = copies_of(useful_along(table, seat, route, desk["trial_hand"]), desk["unseen"])
        if route == WILD_AT_HOME:
            out["home_detour"], out["home_useful"] = detour, copies
        else:
            kind, suit = divmod(route - HALF_FLUSH, SUITS)
            out["flush_detours"][suit, kind], out["flush_useful"][suit, kind] = detour, copies


@kernel
def _best_claim(table: Struct, seat: int, tile: int, distance: int) -> int:
    """The readiest way in which a useful tile is a step: punged, chowed, or only drawn."""
    if _meld_is_a_step(table, seat, tile, tile, distance):
        return _PUNGED
    for start in range(tile - 2, tile + 1):
        if starts_chow(start):
            lower, upper = start + int(start == tile), start + 2 - int(start + 2 == tile)
            if _meld_is_a_step(table, seat, lower, upper, distance):
                return _CHOWED
    return _DRAWN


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
def _describe_waits(table: Struct, seat: int, waits: int, unseen: Counts, out: Struct) -> None:
    copies = claimed = drawn = 0
    for tile in range(ALL_KINDS):
        if includes(waits, tile) and unseen[tile]:
            wild, count = includes(table["wild_kinds"], tile), int(unseen[tile])
            on_draw = win_value(table, seat, tile, count > 0)
            if wild:
                out["wait_totals"][2] = on_draw // 10
            else:
                copies += count
                drawn += count * on_draw
                claimed += count * win_value(table, seat, tile, wild)
    out["wait_totals"][0] = claimed // max(10 * copies, 1)
    out["wait_totals"][1] = drawn // max(10 * copies, 1)
    out["wait_worth"] = min(claimed // 50, 255)


@kernel
def _describe_holdings(table: Struct, seat: int, unseen: Counts, out: Struct) -> None:
    hand, tally = table["hands"][seat], table["tally"]
    for tile in range(EAST):
        out["held"][tile // RANKS, tile % RANKS] = hand[tile]
    for tile in range(EAST, KINDS):
        if hand[tile]:
            case = _FIRST_HONOUR_CASE[hand[tile]] + unseen[tile]
            out["honours"][int(is_valued(table, seat, tile)), case] += 1
    out["wilds"], out["melds"] = table["wilds"][seat], table["melds"][seat]
    for meld in range(table["melds"][seat]):
        tile = table["meld_tiles"][seat, meld]
        if tile < EAST:
            out["suit_melds"][tile // RANKS] += 1
        if table["meld_shapes"][seat, meld] == Shape.PUNG:
            out["growing_pungs"] += unseen[tile]
            out["kongs_in_hand"] += hand[tile]

    count_sure(table, seat)
    out["hu"], out["tai"] = tally["hu"], tally["tai"]
    out["plain_total"] = plain_total(tally, int(table["wilds"][seat] != 1)) // 10
    if table["wilds"][seat]:
        count_loser(table, seat)
    out["losing_total"] = total(tally) // 10
