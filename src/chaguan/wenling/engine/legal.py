"""What a seat may do. Every list of legal actions comes from here."""

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.actions import KONG, PASS, PUNG, WIN, chow_action
from chaguan.wenling.engine.table import SETS, How, Shape
from chaguan.wenling.shapes.kernels import completes, is_complete
from chaguan.wenling.tiles import COPIES, KINDS, NO_TILE, starts_chow

NO_MELD = -1


@kernel
def ask_turn(state: Struct) -> None:
    """Ask the actor, who has drawn or claimed a tile."""
    table, seat = state["table"], state["actor"]
    state["waiting"] = 1 << seat
    state["legal_count"][seat] = 0
    if state["how"] == How.TUITU:
        _allow(state, seat, wide(WIN))
        return
    _allow_discards(state, seat)
    if state["drawn"] == NO_TILE:
        return
    if state["live"] > 0:
        _allow_own_kongs(state, seat)
    if is_complete(table["hands"][seat], wilds_held(table, seat), sets_needed(table, seat)):
        _allow(state, seat, wide(WIN))


@kernel
def ask_claims(state: Struct) -> None:
    """Ask every seat that has a claim on the tile on offer."""
    table, tile = state["table"], state["offer"]
    state["waiting"] = 0
    for distance in range(1, SEATS):
        seat = (state["actor"] + distance) % SEATS
        hand = table["hands"][seat]
        state["legal_count"][seat] = 0
        if state["how"] != How.ROBBED_KONG and state["live"] > 0:
            if distance == 1:
                _allow_chows(state, seat, tile)
            if hand[tile] >= 2 and _naturals(table, seat) > 2:
                _allow(state, seat, PUNG + tile)
            if hand[tile] == 3:
                _allow(state, seat, KONG + tile)
        if completes(hand, wilds_held(table, seat), sets_needed(table, seat), tile):
            _allow(state, seat, wide(WIN))
        if state["legal_count"][seat] > 0:
            _allow(state, seat, wide(PASS))
            state["waiting"] |= 1 << seat


@kernel
def sets_needed(table: Struct, seat: int) -> int:
    """How many of the five sets the concealed tiles must make."""
    return SETS - wide(table["melds"][seat])


@kernel
def wilds_held(table: Struct, seat: int) -> int:
    return wide(table["wilds"][seat])


@kernel
def barred_by_chow(table: Struct, seat: int, tile: int) -> int:
    """The kind that a chow of this tile bars from the next discard. A fifth (大吊) bars none."""
    return tile if sets_needed(table, seat) > 1 else NO_TILE


@kernel
def find_pung(table: Struct, seat: int, tile: int) -> int:
    """Which of the seat's melds is a pung of this kind, or NO_MELD."""
    for meld in range(table["melds"][seat]):
        if (
            table["meld_tiles"][seat, meld] == tile
            and table["meld_shapes"][seat, meld] == Shape.PUNG
        ):
            return meld
    return NO_MELD


@kernel
def _allow(state: Struct, seat: int, action: int) -> None:
    state["legal"][seat, state["legal_count"][seat]] = action
    state["legal_count"][seat] += 1


@kernel
def _allow_discards(state: Struct, seat: int) -> None:
    hand, legal, barred = state["table"]["hands"][seat], state["legal"][seat], state["barred"]
    count = 0
    for tile in range(KINDS):
        # Writing each and keeping some spares a branch that no processor could predict.
        legal[count] = tile
        count += int((hand[tile] > 0) & (tile != barred))
    state["legal_count"][seat] = count


@kernel
def _allow_own_kongs(state: Struct, seat: int) -> None:
    table = state["table"]
    for place in range(state["legal_count"][seat]):
        tile = wide(state["legal"][seat, place])
        if table["hands"][seat, tile] == COPIES or find_pung(table, seat, tile) != NO_MELD:
            _allow(state, seat, KONG + tile)


@kernel
def _allow_chows(state: Struct, seat: int, tile: int) -> None:
    table = state["table"]
    hand = table["hands"][seat]
    barred = hand[tile] if barred_by_chow(table, seat, tile) == tile else 0
    if _naturals(table, seat) - 2 - barred <= 0:
        return
    for start in range(tile - 2, tile + 1):
        if starts_chow(start):
            held = 0
            for other in range(start, start + 3):
                held += int(other != tile and hand[other] > 0)
            if held == 2:
                _allow(state, seat, chow_action(start))


@kernel
def _naturals(table: Struct, seat: int) -> int:
    """How many tiles that are not wild a seat holds between its turns."""
    return 3 * sets_needed(table, seat) + 1 - wilds_held(table, seat)
