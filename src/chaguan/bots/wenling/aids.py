"""The help that a Wenling player's page shows, made from that seat's view alone."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.base import Adviser
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.core.determinize import with_state
from chaguan.core.game import Memory, checked_seat
from chaguan.core.jit import kernel
from chaguan.wenling.analysis.waits import DiscardAid, WaitAid, after_discard, seat_steps, waits_of
from chaguan.wenling.engine.actions import ACTION_NUMBERS, CHOW
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.explain import explain, held_tiles
from chaguan.wenling.engine.observation import count_unseen
from chaguan.wenling.engine.state import STATE, state_in
from chaguan.wenling.engine.table import NOBODY
from chaguan.wenling.engine.turns import enter_win
from chaguan.wenling.game import Wenling
from chaguan.wenling.scoring.payments import count_seat
from chaguan.wenling.tiles import ALL_KINDS
from chaguan.wenling.view import WenlingView


@dataclass(frozen=True, slots=True)
class BarredTile:
    """A kind in the hand that may not be discarded now."""

    tile: str
    code: str  # the catalogue key of the reason; its wording may use {tile}


@dataclass(frozen=True, slots=True)
class WenlingAids:
    game: Literal["wenling"]
    hu: int  # what the seat has so far, should another win
    tai: int
    total: int
    shanten: int  # with a discard to make, after the best one; -1 is complete
    waits: tuple[WaitAid, ...]  # of the hand as it stands; empty with a discard to make
    discards: tuple[DiscardAid, ...]  # one for each legal discard
    barred: tuple[BarredTile, ...]
    win_total: int | None  # what `win` would make now, if it is legal
    hint: str | None  # a legal action; None with no decision to make


def aids(view: WenlingView, adviser: Adviser[WenlingView] | None = None) -> WenlingAids:
    """The hint is the adviser's if there is one, and else the normal bot's."""
    view = with_state(view, Wenling)
    memory, seat = memory_of(view), checked_seat(view.seat)
    table = state_in(memory)["table"]
    table["winner"] = NOBODY  # even after a win, the count is of what the tiles earn without it
    unseen = unseen_tiles(memory, seat)
    total = count_seat(table, seat)
    hu, tai = int(table["tally"]["hu"]), int(table["tally"]["tai"])
    tiles = [tile for action in view.legal_actions if (tile := ACTION_NUMBERS[action]) < CHOW]
    discards = tuple(after_discard(table, seat, tile, unseen) for tile in tiles)
    resting = view.turn != seat and view.scores is None
    return WenlingAids(
        "wenling",
        hu,
        tai,
        total,
        shanten=seat_steps(table, seat),
        waits=waits_of(table, seat, unseen) if resting else (),
        discards=discards,
        barred=_barred(view, seat),
        win_total=win_total(memory, seat) if "win" in view.legal_actions else None,
        hint=(adviser or Normal()).choose(view) if view.legal_actions else None,
    )


def unseen_tiles(memory: Memory, seat: int) -> list[int]:
    """For each kind, the copies that the seat has not seen."""
    counts = np.empty(ALL_KINDS, np.int8)
    _count_unseen(memory, seat, counts)
    unseen: list[int] = counts.tolist()
    return unseen


def win_total(memory: Memory, seat: int) -> int:
    won = state_in(memory.copy())
    enter_win(won, seat)
    return count_seat(won["table"], seat)


def _barred(view: WenlingView, seat: int) -> tuple[BarredTile, ...]:
    kinds = dict.fromkeys(held_tiles(view.seats[seat]) if view.turn == seat else ())
    return tuple(
        BarredTile(tile, explain(view, seat, action).reason.code)
        for tile in kinds
        if (action := f"discard {tile}") not in view.legal_actions
    )


@kernel
def _count_unseen(memory: Memory, seat: int, unseen: NDArray[np.int8]) -> None:
    count_unseen(memory.view(STATE)[0], seat, unseen)
