"""From the engine's state to a seat's view: the one door through which a hand's secrets pass."""

from functools import cache
from operator import getitem
from typing import Any, get_args, get_type_hints

from chaguan.game import SEATS
from chaguan.jit import Struct
from chaguan.wenling.actions import ACTIONS, NO_ACTION
from chaguan.wenling.billing import bill_of
from chaguan.wenling.house_rules import WenlingRules
from chaguan.wenling.notation import tiles_in
from chaguan.wenling.state import Event, Phase
from chaguan.wenling.table import NOBODY, How, Shape
from chaguan.wenling.tiles import ALL_KINDS, COPIES, KINDS, NAMES, NO_TILE
from chaguan.wenling.view import (
    TileOnOffer,
    WallBreak,
    WenlingEvent,
    WenlingMeld,
    WenlingSeat,
    WenlingView,
)
from chaguan.wenling.wall import LATE, named_wind

_NAMES = (*NAMES, None)  # so that NO_TILE reads as None
_RUNS = [[(name,) * count for count in range(COPIES + 1)] for name in NAMES[:KINDS]]
_EVENT_KINDS = get_args(get_type_hints(WenlingEvent)["kind"])
_SECRET_EVENTS = (Event.DRAW, Event.REPLACEMENT, Event.CONCEALED_KONG)


class Scene:
    """What every seat sees at one moment. It is read once, however many views are made."""

    def __init__(self, state: Struct, rules: WenlingRules) -> None:
        self._state, self._table = state, state["table"]
        table, phase = self._table, int(state["phase"])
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
        self._newest_discard = _seat_or_none(state["newest_discard"])
        self._barred = _NAMES[state["barred"]]
        self._events = state["events"][: state["event_count"]].tolist()
        self._offer = self._read_offer() if phase == Phase.CLAIMS else None
        self._scores = tuple(state["scores"].tolist()) if self._over else None
        self._winner = _seat_or_none(table["winner"]) if self._over else None
        self._bill = bill_of(table) if self._over else None
        self._meld_counts = table["melds"].tolist()
        self._seats = self._read_seats()

    def view(self, seat: int | None, legal_actions: tuple[str, ...]) -> WenlingView:
        seats, answer = self._seats, None
        if seat is not None and not self._over:
            seats = (*seats[:seat], self._face_up(seat, seats[seat]), *seats[seat + 1 :])
            if self._offer and (given := self._state["answers"][seat]) != NO_ACTION:
                answer = ACTIONS[given]
        seen = _events_seen_by(seat)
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
            self._live < LATE,
            seats,
            self._turn,
            self._offer,
            self._newest_discard,
            answer,
            self._barred,
            How(self._state["how"]).word if "win" in legal_actions else None,
            legal_actions,
            tuple([seen[code] for code in self._events]),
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
        state, table = self._state, self._table
        hands, wilds, aside = (
            table["hands"].tobytes(),
            table["wilds"].tolist(),
            table["aside"].tobytes(),
        )
        discards, discard_counts = state["discards"], state["discard_count"].tolist()
        seats = [
            WenlingSeat(
                (seat - self._dealer) % SEATS,
                sum(hands[seat * KINDS : (seat + 1) * KINDS]) + wilds[seat],
                None,
                None,
                self._melds(seat, face_up=False),
                _names_in(aside[seat * ALL_KINDS : (seat + 1) * ALL_KINDS]),
                tuple([NAMES[tile] for tile in discards[seat, : discard_counts[seat]].tolist()]),
            )
            for seat in range(SEATS)
        ]
        return tuple(map(self._face_up, range(SEATS), seats) if self._over else seats)

    def _face_up(self, seat: int, hidden: WenlingSeat) -> WenlingSeat:
        table = self._table
        hand = [NAMES[tile] for tile in sorted(table["wild_tiles"][seat, : table["wilds"][seat]])]
        for run in map(getitem, _RUNS, table["hands"][seat].tolist()):
            hand += run
        apart = NO_TILE
        if seat == self._turn:
            apart = self._state["drawn"]
        elif seat == self._winner:
            apart = table["winning_tile"]
        if drawn := _NAMES[apart]:
            hand.remove(drawn)
        melds = hidden.melds
        if not all(meld.tiles for meld in melds):
            melds = self._melds(seat, face_up=True)
        return WenlingSeat(
            hidden.wind, hidden.tile_count, tuple(hand), drawn, melds, hidden.aside, hidden.discards
        )

    def _melds(self, seat: int, face_up: bool) -> tuple[WenlingMeld, ...]:
        if not (count := self._meld_counts[seat]):
            return ()
        state, table = self._state, self._table
        columns = zip(
            table["meld_shapes"][seat, :count].tolist(),
            table["meld_tiles"][seat].tolist(),
            state["meld_sources"][seat].tolist(),
            state["meld_claims"][seat].tolist(),
            state["meld_added"][seat].tolist(),
            strict=False,
        )
        return tuple([_meld(*meld, face_up) for meld in columns])


def _seat_or_none(seat: Any) -> int | None:
    return None if seat == NOBODY else int(seat)


@cache
def _meld(
    shape: int, lowest: int, source: int, claimed: int, added: bool, face_up: bool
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
def _events_seen_by(viewer: int | None) -> list[WenlingEvent]:
    """What each code of `note` shows this viewer."""
    return [
        WenlingEvent(seat, kind, None if event in _SECRET_EVENTS and seat != viewer else tile)
        for event, kind in zip(Event, _EVENT_KINDS, strict=True)
        for seat in range(SEATS)
        for tile in (None, *NAMES)
    ]
