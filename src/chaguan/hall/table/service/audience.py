"""Everyone connected to a table, and the one place from which its changes are sent to them."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import Any, cast

import msgspec

from chaguan.core.errors import ChaguanError
from chaguan.core.fairness import commitment_to
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import key_from
from chaguan.hall.common.sockets import RECONNECT
from chaguan.hall.table.logic import comebacks, matches, seating, votes
from chaguan.hall.table.logic.presence import TablePresence
from chaguan.hall.table.logic.snapshot import player
from chaguan.hall.table.logic.table import Table
from chaguan.hall.table.messages.frames import (
    Banned,
    Comeback,
    Entrant,
    Occupant,
    Room,
    RoomFrame,
)
from chaguan.hall.table.messages.options import ContestTable, Options
from chaguan.hall.table.models import Person, TableState
from chaguan.hall.table.service.hand_frames import show_hand
from chaguan.hall.table.service.viewer import Viewer

MAX_TABS = 5
MAX_SPECTATORS = 50


class Audience:
    def __init__(self, hall: Container[str]) -> None:
        self.presence = TablePresence(hall)
        self._viewers: list[Viewer] = []
        self._autopilots: list[bool] = []  # by seat, as the room shows them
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
        takes_a_seat = viewer.purpose == "play" and seating.would_seat(state, person)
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
                viewer.socket.close(RECONNECT)

    def dismiss_all(self, reason: Refusal) -> None:
        for viewer in self:
            self._dismiss(viewer, reason)

    def publish(self, table: Table, now: float) -> None:
        play = table.play
        claims_are_open = play is not None and play.claims_are_open
        if table.dirty or (self._autopilots_lag and not claims_are_open):
            self._publish_room(table, claims_are_open, now)
            table.dirty = False
        if play:
            viewers = self._viewers
            if not table.state.options.spectators:
                viewers = [viewer for viewer in viewers if viewer.seat is not None]
            show_hand(viewers, table, play, now)

    def announce_stall(self) -> None:
        """Say that play has stopped, in the last room frame that was committed."""
        for viewer in self._viewers:
            if frame := viewer.room_frame:
                room = Room.model_validate_json(bytes(cast(Any, frame.room)))
                stalled = _encoded(room.model_copy(update={"stalled": True}))
                _show_room(viewer, replace(frame, room=stalled))

    def _publish_room(self, table: Table, claims_are_open: bool, now: float) -> None:
        state = table.state
        for viewer in self:
            if viewer.person.id in state.evicted:
                banned = state.is_banned(viewer.person)
                self._dismiss(viewer, Refusal.REMOVED if banned else Refusal.UNSEATED)
        state.evicted.clear()
        # A switch to the autopilot that closed the claims would show who had been asked.
        self._autopilots_lag = claims_are_open
        if not (claims_are_open and self._autopilots):
            self._autopilots = [seat is not None and seat.autopilot for seat in state.seats]
        room = _encoded(self._describe(table))
        ends_at = table.ready_check.ends_at if table.running else None
        for viewer in self._viewers:
            viewer.seat = state.seat_of(viewer.person)
            seat = None if viewer.seat is None else state.seats[viewer.seat]
            frame = RoomFrame(
                room=room,
                seat=viewer.seat,
                promised=state.promised_to(viewer.person),
                entrants=state.tally.places_of(viewer.person),
                comeback=_comeback_for(viewer.person, state),
                may_hurry=table.may_hurry(viewer.person),
                autopilot=seat is not None and seat.autopilot,
                starts_in=None if ends_at is None else round(max(0, ends_at - now), 1),
            )
            _show_room(viewer, frame)

    def _describe(self, table: Table) -> Room:
        state = table.state
        dealing_next = state.phase in ("waiting", "between") and state.practice is None
        return Room(
            id=state.id,
            code=state.code,
            kind=state.kind,
            circle=state.circle,
            contest=ContestTable.from_stored(state.contest) if state.contest else None,
            options=Options.from_stored(state.options),
            phase=state.phase,
            seats=tuple(self._occupants(state)),
            totals=state.tally.totals,
            entrants=tuple(
                Entrant(**player(each), seat=each.seat, hands=each.hands, total=each.total)
                for each in state.tally.shares
            ),
            results=tuple(table.results),
            voided=state.voided,
            banned=tuple(Banned(key=ban.key, name=ban.person.name) for ban in state.bans),
            missing=tuple(comebacks.missing(state, self.presence)),
            overdue=table.idle_vote is not None and table.idle_vote.overdue,
            original_scores=state.original_scores,
            paused=state.paused,
            paused_by=state.pauser(),
            stalled=False,
            spectators=self._spectators(table),
            advice=state.gives_advice(),
            commitment=commitment_to(state.secret) if dealing_next else None,
        )

    def _occupants(self, state: TableState) -> Iterator[Occupant | None]:
        open_seats, is_proposed = seating.open_seats(state), votes.is_proposed(state)
        for number, seat in enumerate(state.seats):
            if seat is None:
                yield None
                continue
            person, place = seat.person, matches.place_of(state, number)
            staying = None if seat.leaving else person
            yield Occupant(
                **player(seat),
                speaker=key_from(f"speaker {person.id}".encode()) if person else None,
                voice=person.voice if person else None,
                owner=staying is not None and staying.id == state.acting_owner,
                ready=seat.ready,
                wants_bots=seat.wants_bots,
                away=person is not None and (seat.leaving or person not in self.presence),
                elsewhere=staying is not None and self.presence.is_elsewhere(staying),
                autopilot=self._autopilots[number],
                votes_to_end=seat.vote is True and not seat.leaving,
                votes_to_go_on=seat.vote is False and is_proposed,
                total=0 if place is None else state.tally.shares[place].total,
                open=number in open_seats,
                successor=seat.successor.name if seat.successor else None,
            )

    def _spectators(self, table: Table) -> int:
        return len(set(self.presence) - {person.id for person, _ in table.state.people()})

    def _dismiss(self, viewer: Viewer, reason: Refusal) -> None:
        self.drop(viewer)
        viewer.dismiss(ChaguanError(reason))


def _comeback_for(person: Person, state: TableState) -> Comeback | None:
    if state.comeback and state.comeback.awaits(person.id):
        return Comeback(key=state.comeback.key, name=state.comeback.person.name)
    return None


def _encoded(room: Room) -> Any:
    """Once for all the viewers, whose frames only copy and compare its bytes."""
    return msgspec.Raw(room.model_dump_json().encode())


def _show_room(viewer: Viewer, frame: RoomFrame) -> None:
    if frame != viewer.room_frame:
        viewer.send(frame)
    viewer.room_frame = frame  # all of a table's then share one room in memory
