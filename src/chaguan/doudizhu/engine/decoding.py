"""The fields of a view, from its blanked state. Nothing here can reach a secret."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, get_args

import numpy as np

from chaguan.core.game import SEATS
from chaguan.core.view import reader, row_of
from chaguan.doudizhu.cards import RANKS, pack
from chaguan.doudizhu.engine.blanking import SEEN
from chaguan.doudizhu.engine.driver import stakes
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

_read = reader(
    SEEN,
    (
        *(f"state.{name}" for name in ("phase", "turn", "marked_seat", "landlord", "tanda")),
        *(f"state.{name}" for name in ("baodao", "to_beat", "leader")),
        *(f"state.{name}" for name in ("bids", "sizes", "bombs_left")),
        *(f"cards.{name}" for name in ("marked", "round_size", "log_size", "log")),
        *("held_cards", "kitty_cards", "set_cards"),
    ),
)


def decode(
    blanked: bytes, rules: DoudizhuRules, seat: int | None, legal: tuple[str, ...]
) -> dict[str, Any]:
    """The fields of a `DoudizhuView`, in its order."""
    seen, memory = _read(blanked), np.frombuffer(bytearray(blanked), np.uint8)
    history, seats = _table(
        seen.log[: seen.log_size],
        seen.round_size,
        (seen.sizes, seen.bids, seen.bombs_left),
        seen.landlord,
        seen.set_cards,
        row_of(seen.held_cards, seen.landlord) if seen.tanda else None,
    )
    numbers, unit = stakes(memory, True)
    kitty = _cards_in(seen.kitty_cards) if seat == seen.landlord or seen.phase == OVER else None
    bill = None
    if seen.phase == OVER:
        hands = tuple(cards_in(row_of(seen.held_cards, each)) for each in range(SEATS))
        bill = replace(bill_of(memory), hands=hands, kitty=kitty or ())
    return {
        "game": "doudizhu",
        "rules": rules,
        "seat": seat,
        "phase": _PHASES[seen.phase],
        "turn": None if seen.turn == NOBODY else seen.turn,
        "landlord": None if seen.landlord == NOBODY else seen.landlord,
        "marked": _marked(seen.marked_seat, seen.marked),
        "seats": seats,
        "hand": () if seat is None else _cards_in(row_of(seen.held_cards, seat)),
        "kitty": kitty,
        "to_beat": None if seen.to_beat == NO_PLAY else seats[seen.leader].last,
        "multipliers": itemise(numbers, seen.baodao == BAODAO_COLLECT),
        "unit": int(unit),
        "legal_actions": legal,
        "legal_plays": tuple(filter(None, map(_LEGAL_PLAYS.get, legal))),
        "history": history,
        "scores": bill.scores if bill else None,
        "bill": bill,
    }


_cards_in = lru_cache(4096)(cards_in)


@lru_cache(16)  # the views of one moment share this
def _table(
    log: bytes,
    round_size: int,
    by_seat: tuple[bytes, ...],
    landlord: int,
    sets: bytes,
    open_hand: bytes | None,
) -> tuple[tuple[DoudizhuMove, ...], tuple[DoudizhuSeat, ...]]:
    """The history, and what all can see of each seat."""
    history = tuple(map(_move, log.split(bytes([NEXT_MOVE]))[1:]))
    latest = {move.seat: move for move in history[-min(round_size, _LONGEST_BIDDING) :]}
    columns = [memoryview(column).cast("q") for column in by_seat]
    return history, tuple(
        DoudizhuSeat(
            size,
            None if bid == SILENT else bid,
            None if bombs == UNLIMITED else bombs,
            latest.get(seat),
            _cards_in(sets) if seat == landlord else (),
            _cards_in(open_hand) if open_hand and seat == landlord else None,
        )
        for seat, (size, bid, bombs) in enumerate(zip(*columns, strict=True))
    )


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
