"""The help that a Wenling player's page shows, made from that seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.base import Adviser
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.routes import kinds_held
from chaguan.core.determinize import with_state
from chaguan.core.game import Memory, checked_seat
from chaguan.core.jit import kernel, wide
from chaguan.wenling.analysis.waits import DiscardAid, WaitAid, after_discards, seat_steps, waits_of
from chaguan.wenling.engine.actions import ACTION_NUMBERS, CHOW
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.explain import explain_on_turn, held_tiles
from chaguan.wenling.engine.observation import count_unseen
from chaguan.wenling.engine.state import STATE, Phase, state_in
from chaguan.wenling.engine.table import NOBODY
from chaguan.wenling.engine.turns import enter_win
from chaguan.wenling.game import Wenling
from chaguan.wenling.scoring.loser import count_loser
from chaguan.wenling.scoring.payments import count_seat
from chaguan.wenling.scoring.tally import total
from chaguan.wenling.tiles import ALL_KINDS
from chaguan.wenling.view import WenlingEvent, WenlingView


@dataclass(frozen=True, slots=True)
class BarredTile:
    """A kind in the hand that may not be discarded now."""

    tile: str
    code: str  # the catalogue key of the reason; its wording may use {tile}


@dataclass(slots=True, unsafe_hash=True)  # not frozen, as every move makes four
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


_NORMAL = Normal()


def aids(view: WenlingView, adviser: Adviser[WenlingView] | None = None) -> WenlingAids:
    """The hint is the adviser's if there is one, and else the normal bot's."""
    view = with_state(view, Wenling)
    memory, seat = memory_of(view), checked_seat(view.seat)
    hu, tai, worth, shanten, is_resting, kinds = _standing(memory, seat)
    waits: tuple[WaitAid, ...] = ()
    if is_resting and shanten == 0:
        waits = waits_of(state_in(memory)["table"], seat, _unseen_tiles(memory, seat))
    if not view.legal_actions:  # so it is for three seats of four, whose views need no decoding
        return WenlingAids("wenling", hu, tai, worth, shanten, waits, (), (), None, None)
    tiles = [tile for action in view.legal_actions if (tile := ACTION_NUMBERS[action]) < CHOW]
    table = state_in(memory)["table"]
    discards = after_discards(table, seat, tiles, _unseen_tiles(memory, seat)) if tiles else []
    return WenlingAids(
        "wenling",
        hu,
        tai,
        worth,
        shanten,
        waits,
        discards=tuple(discards),
        barred=_barred(view, seat, discards) if kinds > len(discards) else (),
        win_total=win_total(memory, seat) if "win" in view.legal_actions else None,
        hint=(adviser or _NORMAL).choose(view),
    )


def aids_hold(aids: WenlingAids, news: Sequence[WenlingEvent]) -> bool:
    """Others' moves change only how many of each wait are unseen."""
    return not aids.waits


def _unseen_tiles(memory: Memory, seat: int) -> list[int]:
    """For each kind, the copies that the seat has not seen."""
    counts = np.empty(ALL_KINDS, np.int8)
    _count_unseen(memory, seat, counts)
    unseen: list[int] = counts.tolist()
    return unseen


def win_total(memory: Memory, seat: int) -> int:
    won = state_in(memory.copy())
    enter_win(won, seat)
    return count_seat(won["table"], seat)


def _barred(view: WenlingView, seat: int, discards: list[DiscardAid]) -> tuple[BarredTile, ...]:
    own, allowed = view.seats[seat], {each.tile for each in discards}
    return tuple(
        BarredTile(tile, explain_on_turn(view, own, "discard", [tile]).reason.code)
        for tile in dict.fromkeys(held_tiles(own))
        if tile not in allowed
    )


@kernel
def _standing(memory: Memory, seat: int) -> tuple[int, int, int, int, bool, int]:
    """Hu, tai, total and shanten; whether the hand is in play with no discard to make; and with
    one to make, its number of kinds, each wild counting as one.
    """
    state = memory.view(STATE)[0]
    table, phase = state["table"], state["phase"]
    table["winner"] = NOBODY  # even after a win, the count is of what the tiles earn without it
    count_loser(table, seat)
    is_on_turn = phase == Phase.TURN and state["actor"] == seat
    kinds = kinds_held(table["hands"][seat], wide(1)) + table["wilds"][seat] if is_on_turn else 0
    hu, tai = wide(table["tally"]["hu"]), wide(table["tally"]["tai"])
    return (
        hu,
        tai,
        total(table),
        seat_steps(table, seat),
        phase != Phase.OVER and not is_on_turn,
        kinds,
    )


@kernel
def _count_unseen(memory: Memory, seat: int, unseen: NDArray[np.int8]) -> None:
    count_unseen(memory.view(STATE)[0], seat, unseen)
