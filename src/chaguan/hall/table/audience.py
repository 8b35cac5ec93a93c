"""Everyone connected to a table, and the one place where frames are made for them.

A viewer hears nothing unless what that viewer may know has changed.
"""

from collections.abc import Iterator
from typing import Any

import msgspec

from chaguan.errors import ChaguanError
from chaguan.fairness import commitment_to
from chaguan.game import SEATS
from chaguan.hall.protocol.frames import (
    RECONNECT,
    Clock,
    HandFrame,
    HandResult,
    Occupant,
    Room,
    RoomFrame,
)
from chaguan.hall.refusals import Refusal
from chaguan.hall.table import seating
from chaguan.hall.table.play import Play
from chaguan.hall.table.presence import Presence
from chaguan.hall.table.state import Person, Seat
from chaguan.hall.table.summary import player
from chaguan.hall.table.table import Table
from chaguan.hall.table.viewer import Shown, Viewer

MAX_TABS = 5
MAX_SPECTATORS = 50

# It writes a view just as pydantic does, in a third of the time.
_HAND_ENCODER = msgspec.json.Encoder(enc_hook=vars)


class Audience:
    def __init__(self) -> None:
        self.presence = Presence()
        self._viewers: list[Viewer] = []
        self._room: Room | None = None
        self._autopilots_lag = False

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._viewers.copy())

    def __len__(self) -> int:
        return len(self._viewers)

    def __contains__(self, viewer: Viewer) -> bool:
        return viewer in self._viewers

    def of(self, person: Person) -> list[Viewer]:
        return [viewer for viewer in self._viewers if viewer.person.id == person.id]

    def admit(self, viewer: Viewer, table: Table) -> None:
        """A new connection never waits for an old one, which may be half open."""
        state, person = table.state, viewer.person
        takes_a_seat = viewer.purpose == "play" and None in state.seats
        is_extra = not takes_a_seat and person.id not in state.members()
        if is_extra and self._spectators(table) >= MAX_SPECTATORS:
            raise ChaguanError(Refusal.TOO_MANY_SPECTATORS, limit=MAX_SPECTATORS)
        seating.admit(state, person, viewer.purpose == "play")
        self._viewers.append(viewer)
        self.presence.arrive(person)
        if len(tabs := self.of(person)) > MAX_TABS:
            self._dismiss(tabs[0], Refusal.TOO_MANY_TABS)

    def drop(self, viewer: Viewer) -> None:
        if viewer in self._viewers:
            self._viewers.remove(viewer)
            self.presence.depart(viewer.person)

    def recheck(self, person: Person, reconnect: bool) -> None:
        for viewer in self.of(person):
            viewer.person = person
            if reconnect:
                self.drop(viewer)
                viewer.line.close(RECONNECT)

    def dismiss_all(self, reason: Refusal) -> None:
        for viewer in self:
            self._dismiss(viewer, reason)

    def publish(self, table: Table, now: float) -> None:
        play = table.play
        claims_are_open = play is not None and play.claims_are_open
        if table.stirred or (self._autopilots_lag and not claims_are_open):
            self._publish_room(table, claims_are_open, now)
            table.stirred = False
        if play:
            spectators, turn = table.state.options.spectators, play.pace.turn
            clock = turn.clock(now) if turn else None
            for viewer in self._viewers:
                if spectators or viewer.seat is not None:
                    _show_hand(viewer, play, clock)

    def announce_stall(self) -> None:
        """Say that play has stopped, in the last room frame that was committed."""
        for viewer in self._viewers:
            if viewer.room_frame:
                frame = RoomFrame.model_validate_json(viewer.room_frame)
                stalled = frame.room.model_copy(update={"stalled": True})
                _show_room(viewer, frame.model_copy(update={"room": stalled}))

    def _publish_room(self, table: Table, claims_are_open: bool, now: float) -> None:
        state = table.state
        for viewer in self:
            if viewer.person.id in state.removed:
                self._dismiss(viewer, Refusal.REMOVED)
        # A switch to the autopilot that closed the claims would show who had been asked.
        self._autopilots_lag = claims_are_open
        self._room = room = self._describe(table, self._room if claims_are_open else None)
        ends_at = table.interval.ends_at if table.running else None
        for viewer in self._viewers:
            viewer.seat = state.seat_of(viewer.person)
            seat = None if viewer.seat is None else state.seats[viewer.seat]
            frame = RoomFrame(
                room=room,
                seat=viewer.seat,
                promised=state.promised_to(viewer.person),
                autopilot=seat is not None and seat.autopilot,
                starts_in=None if ends_at is None else round(max(0, ends_at - now), 1),
            )
            _show_room(viewer, frame)

    def _describe(self, table: Table, lagging: Room | None) -> Room:
        state = table.state
        results = tuple(
            HandResult(id=r.hand_id, stake=r.stake, scores=tuple(r.stake * s for s in r.scores))
            for r in state.results
        )
        earlier = lagging.seats if lagging else (None,) * SEATS
        dealing_next = state.phase in ("waiting", "between") and state.practice is None
        return Room(
            id=state.id,
            code=state.code,
            kind=state.kind,
            options=state.options,
            phase=state.phase,
            seats=tuple(
                self._occupant(seat, state.owner, before) if seat else None
                for seat, before in zip(state.seats, earlier, strict=True)
            ),
            totals=tuple(sum(result.scores[seat] for result in results) for seat in range(SEATS)),
            results=results,
            original_scores=state.original_scores,
            paused=state.paused,
            paused_by=state.pauser(),
            stalled=False,
            spectators=self._spectators(table),
            advice=state.gives_advice(),
            commitment=commitment_to(state.secret) if dealing_next else None,
        )

    def _occupant(self, seat: Seat, owner: str | None, before: Occupant | None) -> Occupant:
        return Occupant(
            **vars(player(seat)),
            owner=seat.person is not None and seat.person.id == owner,
            ready=seat.ready,
            away=seat.person is not None and (seat.leaving or seat.person not in self.presence),
            autopilot=before.autopilot if before else seat.autopilot,
            votes_to_end=seat.votes_to_end,
            successor=seat.successor.name if seat.successor else None,
        )

    def _spectators(self, table: Table) -> int:
        return len(set(self.presence) - {person.id for person, _ in table.state.people()})

    def _dismiss(self, viewer: Viewer, reason: Refusal) -> None:
        self.drop(viewer)
        viewer.dismiss(ChaguanError(reason))


def _show_room(viewer: Viewer, frame: RoomFrame) -> None:
    text = frame.model_dump_json()
    if text != viewer.room_frame:
        viewer.room_frame = text
        viewer.line.send(text)


def _show_hand(viewer: Viewer, play: Play, clock: Clock | None) -> None:
    hand, turn, seat, before = play.hand, play.pace.turn, viewer.seat, viewer.shown
    dealt = hand.dealt
    view: Any = hand.view(seat)
    shown = Shown(dealt.serial, seat, len(view.history), view, hand.decision(seat), turn)
    if shown == before:
        return
    viewer.shown = shown
    continues = before is not None and (before.serial, before.seat) == (dealt.serial, seat)
    known = before.history_length if before and continues else 0
    # To the encoder this is the view with less history, and it costs a fraction of making one.
    fields: Any = {name: getattr(view, name) for name in view.__slots__}
    fields["history"] = view.history[known:]
    frame = HandFrame(
        serial=dealt.serial,
        number=dealt.number,
        stake=dealt.stake,
        commitment=dealt.source.commitment if dealt.source else None,
        view=fields,
        history_from=known,
        decision=shown.decision,
        clock=clock,
    )
    viewer.line.send(_HAND_ENCODER.encode(frame).decode())
