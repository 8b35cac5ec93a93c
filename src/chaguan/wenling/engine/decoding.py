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
from chaguan.wenling.tiles import COPIES, KINDS, NAMES, NO_TILE, names_of
from chaguan.wenling.view import (
    TileOnOffer,
    WallBreak,
    WenlingEvent,
    WenlingMeld,
    WenlingSeat,
)

_NAMES = (*NAMES, None)  # so that NO_TILE reads as None
_FACE_DOWN = NO_TILE % 256  # as a byte
_RUNS = [[(name,) * count for count in range(COPIES + 1)] for name in NAMES[:KINDS]]
_TURN, _CLAIMS, _OVER = int(Phase.TURN), int(Phase.CLAIMS), int(Phase.OVER)  # quicker to compare
_EVENTS = [  # by the codes of `note`
    WenlingEvent(seat, kind, tile)
    for kind in get_args(get_type_hints(WenlingEvent)["kind"])
    for seat in range(SEATS)
    for tile in (None, *NAMES)
]

_PUBLIC_IN_TABLE = (
    *("dealer", "indicator", "nao", "wild_kinds", "aside", "winner"),
    *("melds", "meld_shapes", "meld_tiles"),
)
_PUBLIC = (
    *("dice", "live", "phase", "actor", "barred", "offer", "how", "scores"),
    *("newest_discard", "discard_count", "discards", "meld_sources", "meld_claims", "meld_added"),
)
_read_public = reader(
    SEEN,
    (
        *(f"state.table.{name}" for name in _PUBLIC_IN_TABLE),
        *(f"state.{name}" for name in _PUBLIC),
        "tile_counts",
    ),
)
_read_own = reader(
    SEEN,
    (
        *(f"state.table.{name}" for name in ("hands", "wilds", "wild_tiles", "winning_tile")),
        *(f"state.{name}" for name in ("drawn", "answers", "event_count", "events")),
    ),
)
_read_table = reader(SEEN, ["state.table"])


def decode(
    blanked: bytes,
    rules: WenlingRules,
    seat: int | None,
    legal: tuple[str, ...],
    history_from: int,
) -> dict[str, Any]:
    """The fields of a `WenlingView`."""
    public, own = _read_public(blanked), _read_own(blanked)
    fields, over = _public_fields(public), public.phase == _OVER
    seats, answer = list(fields["seats"]), NO_ACTION
    for each in range(SEATS) if over else () if seat is None else (seat,):
        seats[each] = _face_up(public, own, each, seats[each])
    if seat is not None and public.phase == _CLAIMS:
        answer = memoryview(own.answers).cast("b")[seat]
    events = memoryview(own.events).cast("h")[: own.event_count][history_from:]
    return {
        **fields,
        "rules": rules,
        "seat": seat,
        "late": public.live < LATE and rules.pay_for_all,
        "seats": tuple(seats),
        "answer": None if answer == NO_ACTION else ACTIONS[answer],
        "win_by": How(public.how).word if "win" in legal else None,
        "legal_actions": legal,
        "history": tuple(map(_EVENTS.__getitem__, events)),
        "bill": _bill(_read_table(blanked).table) if over else None,
    }


@lru_cache(16)  # the views of one moment share this, as they do the bill
def _public_fields(seen: Any) -> dict[str, Any]:
    return {
        "game": "wenling",
        "dealer": seen.dealer,
        "wall_break": _wall_break(seen.dealer, seen.dice),
        "indicator": NAMES[seen.indicator],
        "wilds": _kinds_in(seen.wild_kinds),
        "nao": bool(seen.nao),
        "live": seen.live,
        "seats": [_face_down(seen, seat) for seat in range(SEATS)],
        "turn": seen.actor if seen.phase == _TURN else None,
        "offer": _offer(seen.actor, seen.offer, seen.how) if seen.phase == _CLAIMS else None,
        "newest_discard": None if seen.newest_discard == NOBODY else seen.newest_discard,
        "barred": _NAMES[seen.barred],
        "scores": tuple(memoryview(seen.scores).cast("q")) if seen.phase == _OVER else None,
        "winner": None if seen.winner == NOBODY else seen.winner,
    }


def _face_down(seen: Any, seat: int) -> WenlingSeat:
    places = slice(seat * SETS, seat * SETS + seen.melds[seat])
    melds = map(
        _meld,
        seen.meld_shapes[places],
        seen.meld_tiles[places],
        seen.meld_sources[places],
        seen.meld_claims[places],
        seen.meld_added[places],
    )
    wind, aside = (seat - seen.dealer) % SEATS, _names_in(row_of(seen.aside, seat))
    discards = names_of(row_of(seen.discards, seat)[: seen.discard_count[seat]])
    return WenlingSeat(wind, seen.tile_counts[seat], None, None, tuple(melds), aside, discards)


@lru_cache(4)
def _bill(table: bytes) -> WenlingBill:
    return bill_of(np.frombuffer(table, TABLE)[0])


def _face_up(public: Any, own: Any, seat: int, hidden: WenlingSeat) -> WenlingSeat:
    drawn = None
    if seat == public.winner:
        drawn = _NAMES[own.winning_tile]
    elif seat == public.actor:
        drawn = _NAMES[own.drawn]
    hand = _hand(row_of(own.hands, seat), row_of(own.wild_tiles, seat)[: own.wilds[seat]], drawn)
    wind, count = hidden.wind, hidden.tile_count
    return WenlingSeat(wind, count, hand, drawn, hidden.melds, hidden.aside, hidden.discards)


@lru_cache(1 << 14)  # a busy hall's hands, each of which lasts some moves
def _hand(counts: bytes, wilds: bytes, drawn: str | None) -> tuple[str, ...]:
    hand = [NAMES[tile] for tile in sorted(wilds)]
    for run in map(getitem, _RUNS, counts):
        hand += run
    if drawn:
        hand.remove(drawn)
    return tuple(hand)


@cache
def _meld(shape: int, lowest: int, source: int, claimed: int, added: int) -> WenlingMeld:
    if shape == Shape.CONCEALED_KONG:
        tiles = () if lowest == _FACE_DOWN else (NAMES[lowest],) * 4
        return WenlingMeld("concealed kong", tiles, None, None)
    name = NAMES[lowest]
    if shape == Shape.CHOW:
        return WenlingMeld("chow", NAMES[lowest : lowest + 3], source, NAMES[claimed])
    if shape == Shape.PUNG:
        return WenlingMeld("pung", (name,) * 3, source, name)
    return WenlingMeld("added kong" if added else "kong", (name,) * 4, source, name)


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
    return names_of(list(tiles_in(counts)))
