"""A tile on offer: asking for claims, weighing the answers, and carrying out the one that wins."""

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.actions import KONG, NO_ACTION, PASS, PUNG, WIN, chow_start
from chaguan.wenling.engine.legal import NO_MELD, ask_claims, ask_turn, barred_by_chow, find_pung
from chaguan.wenling.engine.state import Event, Phase, note
from chaguan.wenling.engine.table import NOBODY, How, Shape, add_meld
from chaguan.wenling.engine.turns import begin_turn, declare_win, draw
from chaguan.wenling.tiles import NO_TILE


@kernel
def offer(state: Struct, tile: int, how: How) -> None:
    """Put up the actor's discard, or the tile that it adds to a pung."""
    state["phase"] = Phase.CLAIMS
    state["offer"] = tile
    state["how"] = how
    state["drawn"] = state["barred"] = NO_TILE
    ask_claims(state)
    if state["waiting"] == 0:
        _go_unclaimed(state)


@kernel
def answer(state: Struct, seat: int, action: int) -> None:
    """Take a seat's answer, and close the window once no missing one could change the result."""
    state["answers"][seat] = action
    state["waiting"] &= ~(1 << seat)

    claimant, strongest = seat, _priority(state, seat, action)
    for other in range(SEATS):
        priority = _priority(state, other, _answer_of(state, other))
        if priority > strongest:
            claimant, strongest = other, priority
    for other in range(SEATS):
        if state["waiting"] >> other & 1:
            best_option = state["legal"][other, state["legal_count"][other] - 2]  # before `pass`
            if _priority(state, other, wide(best_option)) > strongest:
                return

    claim = _answer_of(state, claimant)
    for other in range(SEATS):
        state["answers"][other] = NO_ACTION
    if claim == PASS:
        _go_unclaimed(state)
    else:
        _carry_out(state, claimant, claim)


@kernel
def chow_or_pung(state: Struct, seat: int, claim: int) -> None:
    """Meld the tile on offer, and ask the seat for its discard."""
    barred = barred_by_chow(state["table"], seat, state["offer"]) if claim < PUNG else NO_TILE
    lay_meld(state, seat, claim)
    begin_turn(state, seat, wide(NO_TILE), How.SELF_DRAW)
    state["barred"] = barred
    ask_turn(state)


@kernel
def lay_meld(state: Struct, seat: int, action: int) -> None:
    """Move a claimed meld's tiles, or a concealed kong's, from the hand to the table."""
    table = state["table"]
    hand, claimed = table["hands"][seat], state["offer"]
    if action < PUNG:
        shape, event, lowest = Shape.CHOW, Event.CHOW, chow_start(action)
        for tile in range(lowest, lowest + 3):
            hand[tile] -= int(tile != claimed)
    elif action < KONG:
        shape, event, lowest = Shape.PUNG, Event.PUNG, claimed
        hand[lowest] -= 2
    elif claimed != NO_TILE:
        shape, event, lowest = Shape.KONG, Event.KONG, claimed
        hand[lowest] = 0
    else:
        shape, event, lowest = Shape.CONCEALED_KONG, Event.CONCEALED_KONG, action - KONG
        hand[lowest] = 0

    meld = table["melds"][seat]
    state["meld_sources"][seat, meld] = NOBODY if claimed == NO_TILE else state["actor"]
    state["meld_claims"][seat, meld] = claimed
    state["meld_added"][seat, meld] = False
    add_meld(table, seat, shape, lowest)
    note(state, event, seat, lowest if claimed == NO_TILE else claimed)


@kernel
def begin_kong(state: Struct, seat: int, action: int) -> bool:
    """Take a kong's tiles from the hand. Tells whether it adds to a pung, and so can be robbed."""
    tile = action - KONG
    adds = find_pung(state["table"], seat, tile) != NO_MELD
    if adds:
        state["table"]["hands"][seat, tile] -= 1
    else:
        lay_meld(state, seat, action)
    return adds


@kernel
def grow_pung(state: Struct, seat: int, tile: int) -> None:
    """Make a kong of the pung whose added tile nobody robbed."""
    meld = find_pung(state["table"], seat, tile)
    state["table"]["meld_shapes"][seat, meld] = Shape.KONG
    state["meld_added"][seat, meld] = True


@kernel
def _answer_of(state: Struct, seat: int) -> int:
    return wide(state["answers"][seat])


@kernel
def _priority(state: Struct, seat: int, action: int) -> int:
    """A win beats a kong or pung, which beats a chow; of two wins, the nearer seat's is first."""
    if action in (NO_ACTION, PASS):
        return 0
    if action == WIN:
        return int(3 + (state["actor"] - seat) % SEATS)
    return 2 if action >= PUNG else 1


@kernel
def _go_unclaimed(state: Struct) -> None:
    actor = state["actor"]
    if state["how"] == How.ROBBED_KONG:
        grow_pung(state, actor, state["offer"])
        draw(state, actor, How.AFTER_KONG)
    else:
        draw(state, (actor + 1) % SEATS, How.SELF_DRAW)


@kernel
def _carry_out(state: Struct, seat: int, claim: int) -> None:
    if state["how"] != How.ROBBED_KONG:
        state["discard_count"][state["actor"]] -= 1
        state["newest_discard"] = NOBODY
    if claim == WIN:
        declare_win(state, seat)
    elif claim >= KONG:
        lay_meld(state, seat, claim)
        draw(state, seat, How.AFTER_KONG)
    else:
        chow_or_pung(state, seat, claim)
