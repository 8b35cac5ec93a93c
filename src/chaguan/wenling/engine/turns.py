"""How a turn begins and a hand ends: the deal, draws, bonus tiles and the win."""

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.actions import NO_ACTION
from chaguan.wenling.engine.legal import ask_turn
from chaguan.wenling.engine.state import Event, Phase, note
from chaguan.wenling.engine.table import NOBODY, How, lay_table, take_tile
from chaguan.wenling.engine.wall import (
    DEALT,
    INDICATOR,
    LATE,
    break_wall,
    dealt_tile,
    draw_back,
    draw_front,
    tile_at,
)
from chaguan.wenling.scoring.payments import has_tuitu, pays_for_all, settle
from chaguan.wenling.tiles import NO_TILE, includes


@kernel
def start(state: Struct, dealer: int) -> None:
    """Deal from the state's wall and dice, and ask for the first decision."""
    break_wall(state)
    lay_table(state["table"], dealer, tile_at(state, INDICATOR))
    state["event_count"] = 0
    state["newest_discard"] = NOBODY
    for seat in range(SEATS):
        state["scores"][seat] = state["discard_count"][seat] = 0
        state["answers"][seat] = NO_ACTION

    dealers_newest = NO_TILE
    for wind in range(SEATS):
        newest = _deal_hand(state, (dealer + wind) % SEATS, wind)
        if wind == 0:
            dealers_newest = newest
    for wind in range(SEATS):
        seat = (dealer + wind) % SEATS
        if has_tuitu(state["table"], seat):
            begin_turn(state, seat, dealers_newest if wind == 0 else NO_TILE, How.TUITU)
            ask_turn(state)
            return
    begin_turn(state, dealer, dealers_newest, How.TIANHU)
    ask_turn(state)


@kernel
def begin_turn(state: Struct, seat: int, drawn: int, how: How) -> None:
    state["phase"] = Phase.TURN
    state["actor"] = seat
    state["drawn"] = drawn
    state["how"] = how
    state["offer"] = state["barred"] = NO_TILE


@kernel
def draw(state: Struct, seat: int, how: How) -> None:
    """Begin a turn with a draw, from the back after a kong, or end the hand if none is left."""
    drawn = NO_TILE
    from_back = how == How.AFTER_KONG
    while drawn == NO_TILE and state["live"] > 0:
        tile = draw_back(state) if from_back else draw_front(state)
        note(state, Event.REPLACEMENT if from_back else Event.DRAW, seat, tile)
        if _receive(state, seat, tile):
            drawn = tile
        from_back = True

    if has_tuitu(state["table"], seat):
        how = How.TUITU
    elif drawn == NO_TILE:
        _finish(state)
        return
    elif state["discard_count"][seat] == 0 and no_melds(state["table"]):
        how = How.DIHU
    begin_turn(state, seat, drawn, how)
    ask_turn(state)


@kernel
def no_melds(table: Struct) -> bool:
    melds = table["melds"]
    return bool(melds[0] + melds[1] + melds[2] + melds[3] == 0)


@kernel
def declare_win(state: Struct, seat: int) -> None:
    enter_win(state, seat)
    note(state, Event.WIN, seat, wide(state["table"]["winning_tile"]))
    settle(state["table"], state["scores"])
    _finish(state)


@kernel
def enter_win(state: Struct, seat: int) -> None:
    """Write the seat's legal win into the table, ready to be counted."""
    table, claimed = state["table"], state["phase"] == Phase.CLAIMS
    tile = state["offer"] if claimed else state["drawn"]
    if claimed:
        take_tile(table, seat, tile)
    table["winner"] = seat
    table["how"] = state["how"]
    table["winning_tile"] = NO_TILE if state["how"] == How.TUITU else tile
    table["giver"] = state["actor"] if claimed else NOBODY
    table["late"] = state["live"] < LATE


@kernel
def giver_is_liable(state: Struct) -> bool:
    """Whether a seat that gave the winning tile now would pay for all three (包三家)."""
    return pays_for_all(state["table"], state["live"] < LATE)


@kernel
def _finish(state: Struct) -> None:
    state["phase"] = Phase.OVER
    state["waiting"] = 0
    state["offer"] = state["drawn"] = state["barred"] = NO_TILE


@kernel
def _deal_hand(state: Struct, seat: int, wind: int) -> int:
    """Give a seat its tiles, replace its bonus tiles, and return the last that it kept."""
    newest, owed = NO_TILE, 0
    for number in range(DEALT + 1 if wind == 0 else DEALT):
        newest = dealt_tile(state, wind, number)
        owed += int(not _receive(state, seat, newest))
    while owed > 0:
        newest = draw_back(state)
        note(state, Event.REPLACEMENT, seat, newest)
        owed -= int(_receive(state, seat, newest))
    return newest


@kernel
def _receive(state: Struct, seat: int, tile: int) -> bool:
    """Take a tile into the hand and say so, or else set it aside."""
    table = state["table"]
    if includes(table["bonus_kinds"], tile):
        table["aside"][seat, tile] += 1
        note(state, Event.ASIDE, seat, tile)
        return False
    take_tile(table, seat, tile)
    return True
