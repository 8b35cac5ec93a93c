"""What a table's people decide together: to end the match, to pause, and to stop waiting.

Everyone has a say, on whichever page they are. Only those who have gone from the hall without
voting are left out of the count.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.models import Person, Seat, TableState


@dataclass(slots=True)
class IdleVote:
    """One wait for people at a table with no clock, and the votes to go on without them."""

    wait: object
    overdue_at: float
    overdue: bool = False
    voters: set[str] = field(default_factory=set)
    hurried_by: set[str] = field(default_factory=set)

    def is_overruled(self, gone: Collection[str]) -> bool:
        counted = (self.voters - set(gone)) | (self.voters & self.hurried_by)
        return _most(user in self.hurried_by for user in counted)


def cast(state: TableState, seat: Seat, end: bool) -> None:
    """A first yes is a new proposal, which earlier noes do not answer."""
    if not is_proposed(state):
        for _, each in state.people():
            each.vote = None
    seat.vote = end


def is_proposed(state: TableState) -> bool:
    return any(seat.vote for _, seat in state.staying())


def end_the_match(state: TableState, gone: Collection[str]) -> bool:
    """Most can decline the next hand. To void one takes everyone who was dealt into it."""
    if state.phase == "playing":
        return is_proposed(state) and all(s.vote and not s.leaving for _, s in state.people())
    return state.phase == "between" and _most(
        bool(seat.vote)
        for person, seat in state.people()
        if seat.vote is not None or person.id not in gone
    )


def pause(state: TableState, person: Person, gone: Collection[str]) -> None:
    """Refused once most of the others have each ended a pause of this person's, in this hand."""
    seat = next((seat for each, seat in state.staying() if each.id == person.id), None)
    if seat is None:
        raise ChaguanError(Refusal.NOT_SEATED)
    resumed = {
        other.id: state.seat_of(other) in seat.resumed_by
        for other, _ in state.staying()
        if other.id != person.id
    }
    if _most(did for user, did in resumed.items() if did or user not in gone):
        raise ChaguanError(Refusal.OVERRULED)
    if not state.paused:
        state.paused, state.paused_by = True, person.id


def resume(state: TableState, person: Person) -> None:
    """Anyone can end a pause."""
    if person.id not in state.members():
        raise ChaguanError(Refusal.NOT_SEATED)
    own, pauser = state.seat_of(person), state.pauser()
    if own is not None and pauser is not None and own != pauser and (seat := state.seats[pauser]):
        seat.resumed_by.add(own)
    state.paused = False


def _most(votes: Iterable[bool]) -> bool:
    counted = list(votes)
    return sum(counted) * 2 > len(counted)
