"""A view as the kernels take it: the engine's own state, with all that is hidden left blank."""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import Memory
from chaguan.core.jit import kernel
from chaguan.doudizhu.cards import RANKS, pack
from chaguan.doudizhu.engine.driver import fields_of, new_memory, state_in
from chaguan.doudizhu.engine.state import CHOOSING_BAODAO, PLAYING
from chaguan.doudizhu.engine.turns import apply, find_sets, start, table_move
from chaguan.doudizhu.plays import ACTION_NUMBERS, PASS
from chaguan.doudizhu.view import DoudizhuView


def position(view: DoudizhuView) -> Memory:
    """The state at the decision that this view's seat faces."""
    memory = new_memory(view.rules)
    state = fields_of(memory)
    state["marked_seat"], state["marked_rank"] = view.marked.seat, RANKS.index(view.marked.card[0])
    _retrace(memory, numbered([move.action for move in view.history]))
    if view.landlord is not None:
        landlord = view.seats[view.landlord]
        state["hands"][view.landlord] = pack(landlord.open_hand or ())
        state["shown"] = pack(landlord.shown)
    for move in view.history:
        if move.action.startswith("baodao"):
            state["sets"] = find_sets(pack(move.cards))[1]
    state["hands"][view.seat] = hand = pack(view.hand)
    if view.phase == "baodao":
        state["phase"], state["sets"] = CHOOSING_BAODAO, find_sets(hand)[1]
    return memory


def numbered(actions: list[str] | tuple[str, ...]) -> NDArray[np.int64]:
    return np.array([ACTION_NUMBERS[action] for action in actions], np.int64)


@kernel
def _retrace(memory: Memory, history: NDArray[np.int64]) -> None:
    state = state_in(memory)
    start(state)
    for action in history:
        if state["phase"] != PLAYING:
            apply(state, state["turn"], action)
        elif action > PASS:
            state["baodao"] = action
        else:
            table_move(state, action)
