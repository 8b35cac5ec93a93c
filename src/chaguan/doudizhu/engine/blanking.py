"""The one door for secrets: a copy of the state that holds only what one seat may know."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import Struct, kernel
from chaguan.core.view import copy_masked, mask_of
from chaguan.doudizhu.cards import count_of
from chaguan.doudizhu.engine.driver import LISTED, new_memory, state_in
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.engine.state import CHOOSING_BAODAO, OVER, PLAYING, STATE
from chaguan.doudizhu.engine.suits import (
    FACE_COUNT,
    SHOWN_CARDS,
    SUITED,
    SUITS_AT,
    rank_of,
    suited_in,
)
from chaguan.doudizhu.plays import ACTION_NUMBERS
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.scoring.factors import Factor
from chaguan.doudizhu.scoring.payments import multipliers, unit
from chaguan.doudizhu.view import DoudizhuView

_PUBLIC = (
    *("rules", "times"),
    *("turn", "marked_seat", "marked_rank", "bids", "bid", "landlord", "touliao", "tanda"),
    *("baodao", "shown", "sizes", "played", "bombs_left", "big_bombs", "to_beat", "leader"),
    *("move_count", "moves", "winner", "scores"),
)
_MASK = mask_of(STATE, _PUBLIC)

SEEN = np.dtype(
    [
        ("state", STATE),
        ("cards", SHOWN_CARDS),
        # The very cards, counted by face.
        ("held_cards", np.uint8, (SEATS, FACE_COUNT)),
        ("kitty_cards", np.uint8, FACE_COUNT),
        ("set_cards", np.uint8, FACE_COUNT),  # of the 报到 sets that were shown, and are still held
        # If the landlord won now.
        ("multipliers", np.int64, len(Factor)),
        ("unit", np.int64),
    ]
)
SEEN_AT = SUITS_AT + -(-SUITED.itemsize // 8) * 8


@kernel
def blank(buffer: Memory, viewer: int) -> None:
    """Write what this seat, or the `SPECTATOR`, may know into the end of a game's buffer."""
    state, suited, out = state_in(buffer), suited_in(buffer), buffer[SEEN_AT:]
    for at in range(len(out)):
        out[at] = 0
    copy_masked(buffer, _MASK, out)
    seen = out.view(SEEN)[0]
    seen["cards"] = suited["shown"]
    known, landlord, phase = seen["state"], state["landlord"], state["phase"]
    for seat in range(SEATS):
        if seat == viewer or phase == OVER or (seat == landlord and state["tanda"]):
            known["hands"][seat] = state["hands"][seat]
            _copy_counts(suited["counts"][seat], seen["held_cards"][seat])
    if viewer == landlord or phase == OVER:
        known["kitty"] = state["kitty"]
        _copy_counts(suited["kitty"], seen["kitty_cards"])
    if state["shown"]:
        for face in range(FACE_COUNT):
            if count_of(state["shown"], rank_of(face)):
                seen["set_cards"][face] = suited["counts"][landlord, face]
    # Only the landlord knows that 报到 came up.
    known["phase"] = PLAYING if phase == CHOOSING_BAODAO and viewer != landlord else phase
    if known["phase"] == CHOOSING_BAODAO or state["baodao"]:
        known["sets"] = state["sets"]
    for factor, number in enumerate(multipliers(known, True)):
        seen["multipliers"][factor] = number
    seen["unit"] = unit(known, True)


@kernel
def _copy_counts(counts: Struct, out: Struct) -> None:
    for face in range(FACE_COUNT):
        out[face] = counts[face]


def new_buffer(rules: DoudizhuRules) -> Memory:
    """The memory of a game that is not dealt yet, with room for its suits and for `blank`."""
    return _empty_buffer(rules).copy()


@cache
def _empty_buffer(rules: DoudizhuRules) -> Memory:
    return np.pad(new_memory(rules), (0, SEEN_AT + SEEN.itemsize - SUITS_AT))


def memory_of(view: DoudizhuView) -> Memory:
    """A copy of the view's state, for the engine's kernels to read and to play on."""
    memory = new_memory(view.rules)
    memory.data[:LISTED] = view.blanked[:LISTED]
    return memory


def numbered(actions: Sequence[str]) -> Actions:
    return np.array([ACTION_NUMBERS[action] for action in actions], np.int64)
