"""From the engine's state to a seat's view: the one door through which a hand's secrets pass."""

from functools import cache
from operator import getitem
from typing import get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct
from chaguan.wenling.engine.actions import ACTIONS, NO_ACTION
from chaguan.wenling.engine.state import Event, Phase
from chaguan.wenling.engine.table import NOBODY, SETS, How, Shape
from chaguan.wenling.engine.wall import LATE, named_wind
from chaguan.wenling.notation.tiles import tiles_in
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scoring.itemise import bill_of
from chaguan.wenling.tiles import COPIES, KINDS, NAMES
from chaguan.wenling.view import (
    TileOnOffer,
    WallBreak,
    WenlingEvent,
    WenlingMeld,
    WenlingSeat,
    WenlingView,
)

_NAMES = (*NAMES, None)  # so that NO_TILE reads as None
_RUNS = [[(name,) * count for count in range(COPIES + 1)] for name in NAMES[:KINDS]]
_EVENT_KINDS = get_args(get_type_hints(WenlingEvent)["kind"])
_SECRET_EVENTS = (Event.DRAW, Event.REPLACEMENT, Event.CONCEALED_KONG)


class Scene:
    """What every seat sees at one moment. It is read once, however many views are made."""

    def __init__(self, state: Struct, rules: WenlingRules) -> None:
        table, phase = state["table"], int(state["phase"])
        self._state, self._table = state, table
        self._rules = rules
        self._over = phase == Phase.OVER
        self._actor = int(state["actor"])
        self._turn = self._actor if phase == Phase.TURN else None
        self._dealer = int(table["dealer"])
        self._wall_break = _wall_break(self._dealer, state["dice"].tobytes())
        self._indicator = NAMES[table["indicator"]]
        self._wilds = _kinds_in(int(table["wild_kinds"]))
        self._nao = bool(table["nao"])
        self._live = int(state["live"])
        self._newest_discard = _seat_or_none(int(state["newest_discard"]))
        self._barred = _NAMES[state["barred"]]
        self._events = state["events"][: state["event_count"]].astype(np.intp)
        self._offer = self._read_offer() if phase == Phase.CLAIMS else None
        self._scores = tuple(state["scores"].tolist()) if self._over else None
        self._winner = _seat_or_none(int(table["winner"])) if self._over else None
        self._bill = bill_of(table) if self._over else None
        self._hands, self._wild_tiles = table["hands"].tobytes(), table["wild_tiles"].tobytes()
        self._wild_counts, self._meld_counts = table["wilds"].tolist(), table["melds"].tolist()
        self._meld_fields = _meld_fields(state, table)
        self._seats = self._read_seats()

    def view(self, seat: int | None, legal_actions: tuple[str, ...]) -> WenlingView:
        seats, answer = self._seats, None
        if seat is not None and not self._over:
            seats = (*seats[:seat], self._face_up(seat, seats[seat]), *seats[seat + 1 :])
            if self._offer and (given := self._state["answers"][seat]) != NO_ACTION:
                answer = ACTIONS[given]
        return WenlingView(
            "wenling",
            self._rules,
            seat,
            self._dealer,
            self._wall_break,
            self._indicator,
            self._wilds,
            self._nao,
            self._live,
            self._live < LATE and self._rules.pay_for_all,
            seats,
            self._turn,
            self._offer,
            self._newest_discard,
            answer,
            self._barred,
            How(self._state["how"]).word if "win" in legal_actions else None,
            legal_actions,
            tuple(_events_seen_by(seat)[self._events].tolist()),
            self._scores,
            self._winner,
            self._bill,
        )

    def _read_offer(self) -> TileOnOffer:
        robbing = int(self._state["how"]) == How.ROBBED_KONG
        return TileOnOffer(
            self._actor, NAMES[self._state["offer"]], "kong" if robbing else "discard"
        )

    def _read_seats(self) -> tuple[WenlingSeat, ...]:
        state = self._state
        aside, discards = self._table["aside"].tobytes(), state["discards"].tobytes()
        seats = [
            WenlingSeat(
                (seat - self._dealer) % SEATS,
                sum(_row(self._hands, seat)) + self._wild_counts[seat],
                None,
                None,
                self._melds(seat, face_up=False),
                _names_in(_row(aside, seat)),
                tuple([NAMES[tile] for tile in _row(discards, seat)[:count]]),
            )
            for seat, count in enumerate(state["discard_count"].tolist())
        ]
        return tuple(map(self._face_up, range(SEATS), seats) if self._over else seats)

    def _face_up(self, seat: int, hidden: WenlingSeat) -> WenlingSeat:
        wilds = _row(self._wild_tiles, seat)[: self._wild_counts[seat]]
        hand = [NAMES[tile] for tile in sorted(wilds)]
        for run in map(getitem, _RUNS, _row(self._hands, seat)):
            hand += run
        drawn = None
        if seat == self._turn:
            drawn = _NAMES[self._state["drawn"]]
        elif seat == self._winner:
            drawn = _NAMES[self._table["winning_tile"]]
        if drawn:
            hand.remove(drawn)
        melds = hidden.melds
        if not all(meld.tiles for meld in melds):
            melds = self._melds(seat, face_up=True)
        return WenlingSeat(
            hidden.wind, hidden.tile_count, tuple(hand), drawn, melds, hidden.aside, hidden.discards
        )

    def _melds(self, seat: int, face_up: bool) -> tuple[WenlingMeld, ...]:
        melds = self._meld_fields[seat * SETS : seat * SETS + self._meld_counts[seat]]
        return tuple([_meld(*fields, face_up) for fields in melds])


def _row(rows: bytes, seat: int) -> bytes:
    """A seat's part of an array of bytes that has a row for each."""
    width = len(rows) // SEATS
    return rows[seat * width : (seat + 1) * width]


def _meld_fields(state: Struct, table: Struct) -> list[tuple[int, ...]]:
    """The arguments of `_meld` for every place that a meld can take, seat by seat."""
    columns = (
        table["meld_shapes"],
        table["meld_tiles"],
        state["meld_sources"],
        state["meld_claims"],
        state["meld_added"],
    )
    return list(zip(*[column.tobytes() for column in columns], strict=True))


def _seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat


@cache
def _meld(
    shape: int, lowest: int, source: int, claimed: int, added: int, face_up: bool
) -> WenlingMeld:
    name = NAMES[lowest]
    if shape == Shape.CHOW:
        return WenlingMeld("chow", NAMES[lowest : lowest + 3], source, NAMES[claimed])
    if shape == Shape.PUNG:
        return WenlingMeld("pung", (name,) * 3, source, name)
    if shape == Shape.KONG:
        return WenlingMeld("added kong" if added else "kong", (name,) * 4, source, name)
    return WenlingMeld("concealed kong", (name,) * 4 if face_up else (), None, None)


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


@cache
def _events_seen_by(viewer: int | None) -> NDArray[np.object_]:
    """What each code of `note` shows this viewer."""
    events = [
        WenlingEvent(seat, kind, None if event in _SECRET_EVENTS and seat != viewer else tile)
        for event, kind in zip(Event, _EVENT_KINDS, strict=True)
        for seat in range(SEATS)
        for tile in (None, *NAMES)
    ]
    return np.fromiter(events, np.object_)
