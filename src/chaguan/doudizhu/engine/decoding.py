"""The fields of a view, from its blanked state. Nothing here can reach a secret."""

from dataclasses import replace
from functools import cache, lru_cache
from struct import Struct
from typing import Any, get_args

import numpy as np

from chaguan.core.game import SEATS
from chaguan.core.view import reader, row_of
from chaguan.doudizhu.cards import RANKS, pack
from chaguan.doudizhu.engine.blanking import SEEN
from chaguan.doudizhu.engine.state import (
    BIDDING,
    CHOOSING_TANDA,
    NOBODY,
    OVER,
    PLAYING,
    SILENT,
    UNLIMITED,
)
from chaguan.doudizhu.engine.suits import FACES, NEXT_MOVE, cards_in
from chaguan.doudizhu.plays import ACTIONS, BAODAO_COLLECT, NO_PLAY, PASS, PLAY_OF_CARDS, PLAYS
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.scoring.bill import DoudizhuBill
from chaguan.doudizhu.scoring.itemise import bill_of
from chaguan.doudizhu.scoring.payments import itemise
from chaguan.doudizhu.view import (
    CallKind,
    DoudizhuMove,
    DoudizhuPhase,
    DoudizhuSeat,
    LegalPlay,
    MarkedCard,
)

_PHASES: tuple[DoudizhuPhase, ...] = get_args(DoudizhuPhase)
_PASS_KINDS: dict[int, CallKind] = {BIDDING: "no_bid", CHOOSING_TANDA: "no_tanda", PLAYING: "pass"}
_CALL_KINDS: tuple[CallKind, ...] = ("bid", "bid", "bid", "tanda", "baodao_play", "baodao_collect")
_LEGAL_PLAYS = {
    action: LegalPlay(action, play.kind, "".join(sorted(play.ranks, key=RANKS.index)))
    for action, play in zip(ACTIONS, PLAYS, strict=False)
}
_LONGEST_BIDDING = SEATS + 2
_NEXT_MOVE = bytes([NEXT_MOVE])
_by_seat = Struct(f"{SEATS}q").unpack

_read_public = reader(
    SEEN,
    (
        *(f"state.{name}" for name in ("turn", "marked_seat", "landlord", "tanda", "baodao")),
        *(f"state.{name}" for name in ("to_beat", "leader", "bids", "sizes", "bombs_left")),
        *(f"cards.{name}" for name in ("marked", "round_size", "log_size", "log")),
        *("set_cards", "multipliers", "unit"),
    ),
)
_read_own = reader(SEEN, ("state.phase", "held_cards", "kitty_cards"))
_cards_in = lru_cache(1 << 14)(cards_in)  # a busy hall's hands, each of which lasts some moves


def decode(
    blanked: bytes,
    rules: DoudizhuRules,
    seat: int | None,
    legal: tuple[str, ...],
    history_from: int,
) -> dict[str, Any]:
    """The fields of a `DoudizhuView`."""
    public, own = _read_public(blanked), _read_own(blanked)
    open_hand = row_of(own.held_cards, public.landlord) if public.tanda else None
    knows_kitty = seat == public.landlord or own.phase == OVER
    bill = _bill(blanked, own) if own.phase == OVER else None
    return {
        **_public_fields(public, open_hand, history_from),
        "rules": rules,
        "seat": seat,
        "phase": _PHASES[own.phase],
        "hand": () if seat is None else _cards_in(row_of(own.held_cards, seat)),
        "kitty": _cards_in(own.kitty_cards) if knows_kitty else None,
        "legal_actions": legal,
        "legal_plays": legal and tuple(filter(None, map(_LEGAL_PLAYS.get, legal))),
        "scores": bill.scores if bill else None,
        "bill": bill,
    }


@lru_cache(16)  # the views of one moment share this
def _public_fields(seen: Any, open_hand: bytes | None, history_from: int) -> dict[str, Any]:
    entries = seen.log[: seen.log_size].split(_NEXT_MOVE)[1:]
    this_round = map(_move, entries[-min(seen.round_size, _LONGEST_BIDDING) :])
    latest = {move.seat: move for move in this_round}
    landlord, columns = seen.landlord, (seen.sizes, seen.bids, seen.bombs_left)
    seats = [
        DoudizhuSeat(
            size,
            None if bid == SILENT else bid,
            None if bombs == UNLIMITED else bombs,
            latest.get(seat),
            _cards_in(seen.set_cards) if seat == landlord else (),
            _cards_in(open_hand) if open_hand and seat == landlord else None,
        )
        for seat, (size, bid, bombs) in enumerate(zip(*map(_by_seat, columns), strict=True))
    ]
    multipliers = tuple(memoryview(seen.multipliers).cast("q"))
    return {
        "game": "doudizhu",
        "turn": None if seen.turn == NOBODY else seen.turn,
        "landlord": None if landlord == NOBODY else landlord,
        "marked": _marked(seen.marked_seat, seen.marked),
        "seats": tuple(seats),
        "to_beat": None if seen.to_beat == NO_PLAY else latest[seen.leader],
        "multipliers": itemise(multipliers, seen.baodao == BAODAO_COLLECT),
        "unit": seen.unit,
        "history": tuple(map(_move, entries[history_from:])),
    }


def _bill(blanked: bytes, seen: Any) -> DoudizhuBill:
    hands = tuple(_cards_in(row_of(seen.held_cards, seat)) for seat in range(SEATS))
    bill = bill_of(np.frombuffer(bytearray(blanked), np.uint8))
    return replace(bill, hands=hands, kitty=_cards_in(seen.kitty_cards))


@lru_cache(1 << 15)
def _move(entry: bytes) -> DoudizhuMove:
    seat, phase, call = entry[0] % SEATS, entry[0] // SEATS % 4, entry[0] // 16
    cards = tuple([FACES[face] for face in entry[1:]])
    if call == 0:
        play = PLAY_OF_CARDS[pack(cards)]
        return DoudizhuMove(seat, ACTIONS[play], PLAYS[play].kind, cards)
    kind = _PASS_KINDS[phase] if call == 1 else _CALL_KINDS[call - 2]
    return DoudizhuMove(seat, ACTIONS[PASS + call - 1], kind, cards)


@cache
def _marked(seat: int, face: int) -> MarkedCard:
    return MarkedCard(seat, FACES[face])
