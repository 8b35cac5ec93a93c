"""The fields of a view, from its blanked state. Nothing here can reach a secret."""

from functools import cache, lru_cache
from operator import getitem
from typing import Any, get_args, get_type_hints

import numpy as np

from chaguan.core.game import SEATS
from chaguan.core.view import reader, row_of
from chaguan.wenling.engine.actions import ACTIONS, NO_ACTION
from chaguan.wenling.engine.blanking import SEEN
from chaguan.wenling.engine.state import Phase
from chaguan.wenling.engine.table import NOBODY, SETS, TABLE, How, Shape
from chaguan.wenling.engine.wall import LATE, named_wind
from chaguan.wenling.notation.tiles import tiles_in
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scoring.bill import WenlingBill
from chaguan.wenling.scoring.itemise import bill_of
from chaguan.wenling.tiles import COPIES, KINDS, NAMES, NO_TILE
from chaguan.wenling.view import (
    TileOnOffer,
    WallBreak,
    WenlingEvent,
    WenlingMeld,
    WenlingSeat,
)

_NAMES = (*NAMES, None)  # so that NO_TILE reads as None
_RUNS = [[(name,) * count for count in range(COPIES + 1)] for name in NAMES[:KINDS]]
_TURN, _CLAIMS, _OVER = int(Phase.TURN), int(Phase.CLAIMS), int(Phase.OVER)  # quicker to compare
_EVENTS = np.fromiter(  # by the codes of `note`
    (
        WenlingEvent(seat, kind, tile)
        for kind in get_args(get_type_hints(WenlingEvent)["kind"])
        for seat in range(SEATS)
        for tile in (None, *NAMES)
    ),
    np.object_,
)

_IN_TABLE = (
    *("dealer", "indicator", "nao", "wild_kinds", "hands", "wilds", "wild_tiles", "aside"),
    *("melds", "meld_shapes", "meld_tiles", "winner", "winning_tile"),
)
_IN_STATE = (
    *("dice", "live", "phase", "actor", "drawn", "barred", "offer", "how", "answers"),
    *("newest_discard", "discard_count", "discards", "meld_sources", "meld_claims", "meld_added"),
    *("scores", "event_count", "events"),
)
_read = reader(
    SEEN,
    (
        *(f"state.table.{name}" for name in _IN_TABLE),
        *(f"state.{name}" for name in _IN_STATE),
        "tile_counts",
    ),
)
_read_table = reader(SEEN, ["state.table"])


def decode(
    blanked: bytes, rules: WenlingRules, seat: int | None, legal: tuple[str, ...]
) -> dict[str, Any]:
    """The fields of a `WenlingView`, in its order."""
    seen = _read(blanked)
    over, claims = seen.phase == _OVER, seen.phase == _CLAIMS
    seats = _seats(
        seen.dealer,
        seen.tile_counts,
        (seen.meld_shapes, seen.meld_tiles, seen.meld_sources, seen.meld_claims, seen.meld_added),
        seen.melds,
        seen.aside,
        seen.discards,
        seen.discard_count,
    )
    answer = NO_ACTION
    if over:
        seats = tuple(_face_up(seen, each, seats[each]) for each in range(SEATS))
    elif seat is not None:
        seats = (*seats[:seat], _face_up(seen, seat, seats[seat]), *seats[seat + 1 :])
        answer = memoryview(seen.answers).cast("b")[seat] if claims else NO_ACTION
    events = np.frombuffer(seen.events, np.int16, seen.event_count)
    return {
        "game": "wenling",
        "rules": rules,
        "seat": seat,
        "dealer": seen.dealer,
        "wall_break": _wall_break(seen.dealer, seen.dice),
        "indicator": NAMES[seen.indicator],
        "wilds": _kinds_in(seen.wild_kinds),
        "nao": bool(seen.nao),
        "live": seen.live,
        "late": seen.live < LATE and rules.pay_for_all,
        "seats": seats,
        "turn": seen.actor if seen.phase == _TURN else None,
        "offer": _offer(seen.actor, seen.offer, seen.how) if claims else None,
        "newest_discard": None if seen.newest_discard == NOBODY else seen.newest_discard,
        "answer": None if answer == NO_ACTION else ACTIONS[answer],
        "barred": _NAMES[seen.barred],
        "win_by": How(seen.how).word if "win" in legal else None,
        "legal_actions": legal,
        "history": tuple(_EVENTS.take(events).tolist()),
        "scores": tuple(memoryview(seen.scores).cast("q")) if over else None,
        "winner": None if seen.winner == NOBODY else seen.winner,
        "bill": _bill(_read_table(blanked).table) if over else None,
    }


@lru_cache(16)  # the views of one moment share this, as they do the bill
def _seats(
    dealer: int,
    tile_counts: bytes,
    meld_columns: tuple[bytes, ...],
    meld_counts: bytes,
    aside: bytes,
    discards: bytes,
    discard_counts: bytes,
) -> tuple[WenlingSeat, ...]:
    """Each seat, with its hand face down."""
    melds = list(zip(*[memoryview(column).cast("b") for column in meld_columns], strict=True))
    return tuple(
        WenlingSeat(
            (seat - dealer) % SEATS,
            tile_counts[seat],
            None,
            None,
            tuple([_meld(*each) for each in melds[seat * SETS : seat * SETS + meld_counts[seat]]]),
            _names_in(row_of(aside, seat)),
            tuple([NAMES[tile] for tile in row_of(discards, seat)[: discard_counts[seat]]]),
        )
        for seat in range(SEATS)
    )


@lru_cache(4)
def _bill(table: bytes) -> WenlingBill:
    return bill_of(np.frombuffer(table, TABLE)[0])


def _face_up(seen: Any, seat: int, hidden: WenlingSeat) -> WenlingSeat:
    drawn = None
    if seat == seen.winner:
        drawn = _NAMES[seen.winning_tile]
    elif seat == seen.actor:
        drawn = _NAMES[seen.drawn]
    hand = _hand(row_of(seen.hands, seat), row_of(seen.wild_tiles, seat)[: seen.wilds[seat]], drawn)
    wind, count = hidden.wind, hidden.tile_count
    return WenlingSeat(wind, count, hand, drawn, hidden.melds, hidden.aside, hidden.discards)


@lru_cache(4096)
def _hand(counts: bytes, wilds: bytes, drawn: str | None) -> tuple[str, ...]:
    hand = [NAMES[tile] for tile in sorted(wilds)]
    for run in map(getitem, _RUNS, counts):
        hand += run
    if drawn:
        hand.remove(drawn)
    return tuple(hand)


@cache
def _meld(shape: int, lowest: int, source: int, claimed: int, added: int) -> WenlingMeld:
    name = NAMES[lowest]
    if shape == Shape.CHOW:
        return WenlingMeld("chow", NAMES[lowest : lowest + 3], source, NAMES[claimed])
    if shape == Shape.PUNG:
        return WenlingMeld("pung", (name,) * 3, source, name)
    if shape == Shape.KONG:
        return WenlingMeld("added kong" if added else "kong", (name,) * 4, source, name)
    return WenlingMeld("concealed kong", () if lowest == NO_TILE else (name,) * 4, None, None)


@cache
def _offer(seat: int, tile: int, how: int) -> TileOnOffer:
    return TileOnOffer(seat, NAMES[tile], "kong" if how == How.ROBBED_KONG else "discard")


@cache
def _wall_break(dealer: int, dice: bytes) -> WallBreak:
    seat = (dealer + named_wind(dice[0] + dice[1])) % SEATS
    return WallBreak(((dice[0], dice[1]), (dice[2], dice[3])), seat, sum(dice))


@cache
def _kinds_in(mask: int) -> tuple[str, ...]:
    return tuple(name for tile, name in enumerate(NAMES) if mask >> tile & 1)


@cache
def _names_in(counts: bytes) -> tuple[str, ...]:
    return tuple(NAMES[tile] for tile in tiles_in(counts))
