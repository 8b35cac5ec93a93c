"""Whether a view can be of a real hand. Kernels check nothing, and may spin on one that is not."""

from collections import Counter

import numpy as np

from chaguan.bots.doudizhu.position import numbered, position
from chaguan.bots.doudizhu.review.counting import ALL_RANKS, known_hand, played_by_seat
from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import kernel
from chaguan.doudizhu.cards import HAND_SIZE, KITTY_SIZE
from chaguan.doudizhu.engine.driver import fields_of, state_in
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.engine.state import NOBODY, PLAYING, SILENT, STATE
from chaguan.doudizhu.plays import ACTION_COUNT
from chaguan.doudizhu.view import DoudizhuView


def is_possible(view: DoudizhuView) -> bool:
    return _cards_add_up(view) and (not view.legal_actions or _history_leads_here(view))


def _cards_add_up(view: DoudizhuView) -> bool:
    if len(view.seats) != SEATS or len(view.history) > STATE["moves"].shape[0]:
        return False
    seen = ""
    for seat, played in enumerate(played_by_seat(view)):
        known, left = known_hand(view, seat, played), view.seats[seat].cards_left
        in_full = view.hand if seat == view.seat else view.seats[seat].open_hand
        dealt = HAND_SIZE + KITTY_SIZE * (seat == view.landlord)
        if not len(known) <= left == dealt - len(played):
            return False
        if in_full is not None and len(in_full) != left:
            return False
        seen += known + played
    return Counter(seen) <= ALL_RANKS


def _history_leads_here(view: DoudizhuView) -> bool:
    if not {view.seat, view.marked.seat} <= set(range(SEATS)):
        return False
    memory, legal = position(view), np.empty(ACTION_COUNT, np.int64)
    state, offered = fields_of(memory), numbered(view.legal_actions).tolist()
    landlord = NOBODY if view.landlord is None else view.landlord
    return bool(
        (state["turn"], state["landlord"]) == (view.seat, landlord)
        and (state["phase"] == PLAYING) == (view.phase == "play")
        and state["sizes"].tolist() == [seat.cards_left for seat in view.seats]
        and all(seat.cards_left for seat in view.seats)
        and set(state["bids"].tolist()) <= {SILENT, 0, 1, 2, 3}
        and min(state["bombs_left"].tolist()) >= 0
        and bool(state["tanda"]) == (view.seats[landlord].open_hand is not None)
        and len(offered) == len(set(offered) & set(legal[: _list_legal(memory, legal)].tolist()))
    )


@kernel
def _list_legal(memory: Memory, legal: Actions) -> int:
    state = state_in(memory)
    return list_legal(state, state["turn"], legal)
