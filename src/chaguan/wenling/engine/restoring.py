"""From a seat's view back to a state that kernels can read, with all that is hidden left blank.

Bots, aids and observations are kernels over a state and a seat. In self-play they read the
engine's own state, and for a player they read this one; tests hold the two to the same results.
"""

from chaguan.core.errors import ChaguanError, Fault
from chaguan.core.game import Memory
from chaguan.core.jit import Struct, kernel
from chaguan.wenling.engine.actions import ACTION_NUMBERS, NO_ACTION
from chaguan.wenling.engine.explain import held_tiles
from chaguan.wenling.engine.state import STATE, Phase, blank_memory, state_in
from chaguan.wenling.engine.table import NOBODY, How, Shape, lay_table
from chaguan.wenling.tiles import KINDS, NO_TILE, NUMBERS
from chaguan.wenling.view import WenlingSeat, WenlingView

_NUMBERS: dict[str | None, int] = {None: NO_TILE} | NUMBERS
_HOWS = {how.word: how for how in How}
_SHAPES = {
    "chow": Shape.CHOW,
    "pung": Shape.PUNG,
    "kong": Shape.KONG,
    "added kong": Shape.KONG,
    "concealed kong": Shape.CONCEALED_KONG,
}


def restore(view: WenlingView) -> tuple[Memory, int]:
    """The state as far as the view's seat knows it, and that seat. It has no history or wall."""
    if (seat := view.seat) is None:
        raise ChaguanError(Fault.NO_SUCH_SEAT, value="None")
    memory = blank_memory(view.rules)
    _lay(memory, view.dealer, NUMBERS[view.indicator])
    state = state_in(memory)
    for number, shown in enumerate(view.seats):
        _restore_shown(state, number, shown)
    _restore_hand(state["table"], seat, view)
    _restore_decision(state, seat, view)
    state["live"] = view.live
    state["from_back"] = [event.kind for event in view.history].count("replacement")
    return memory, seat


@kernel
def _lay(memory: Memory, dealer: int, indicator: int) -> None:
    lay_table(memory.view(STATE)[0]["table"], dealer, indicator)


def _restore_shown(state: Struct, seat: int, shown: WenlingSeat) -> None:
    table = state["table"]
    aside = table["aside"]
    for name in shown.aside:
        aside[seat, NUMBERS[name]] += 1
    state["discard_count"][seat] = count = len(shown.discards)
    state["discards"][seat, :count] = [NUMBERS[name] for name in shown.discards]
    table["melds"][seat] = len(shown.melds)
    for place, meld in enumerate(shown.melds):
        table["meld_shapes"][seat, place] = _SHAPES[meld.kind]
        table["meld_tiles"][seat, place] = NUMBERS[meld.tiles[0]] if meld.tiles else NO_TILE
        state["meld_sources"][seat, place] = NOBODY if meld.source is None else meld.source
        state["meld_claims"][seat, place] = _NUMBERS[meld.claimed]


def _restore_hand(table: Struct, seat: int, view: WenlingView) -> None:
    counts, wilds = [0] * KINDS, []
    for name in held_tiles(view.seats[seat]):
        if name in view.wilds:
            wilds.append(NUMBERS[name])
        else:
            counts[NUMBERS[name]] += 1
    table["hands"][seat] = counts
    table["wilds"][seat] = len(wilds)
    table["wild_tiles"][seat, : len(wilds)] = wilds


def _restore_decision(state: Struct, seat: int, view: WenlingView) -> None:
    how = How.SELF_DRAW
    if view.offer:
        state["phase"], state["actor"] = Phase.CLAIMS, view.offer.seat
        how = How.ROBBED_KONG if view.offer.kind == "kong" else How.DISCARD
    elif view.turn is not None:
        state["phase"], state["actor"] = Phase.TURN, view.turn
    else:
        state["phase"] = Phase.OVER
    state["how"] = _HOWS[view.win_by] if view.win_by else how
    state["offer"] = NUMBERS[view.offer.tile] if view.offer else NO_TILE
    state["drawn"] = _NUMBERS[view.seats[seat].drawn] if view.turn == seat else NO_TILE
    state["barred"] = _NUMBERS[view.barred]
    state["answers"][seat] = ACTION_NUMBERS[view.answer] if view.answer else NO_ACTION
    state["waiting"] = 1 << seat if view.legal_actions else 0
    state["legal_count"][seat] = count = len(view.legal_actions)
    state["legal"][seat, :count] = [ACTION_NUMBERS[action] for action in view.legal_actions]
