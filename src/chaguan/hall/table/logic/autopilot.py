"""When the autopilot (托管) plays for a person. The seconds are in `timing`.

It takes over when a clock runs out, when a person has been out of the hall too long, and when
the others vote to stop waiting. People can also ask for it, or leave in mid-hand (`seating`).
It then plays until they take the seat back or say that they are ready.
"""

from collections.abc import Container, Iterable

from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.clocks import Turn
from chaguan.hall.table.models import Person, Seat, TableState


def plays(seat: Seat, turn: Turn) -> bool:
    """It answers a turn that has timed out, even if the person takes the seat back meanwhile."""
    return seat.autopilot or turn.timed_out


def on_timeout(state: TableState, turn: Turn) -> bool:
    """The turn's clock and time bank have run out. True if this switched a seat over.

    A claim that times out switches nobody over, as the switch would show who had been asked.
    """
    turn.timed_out = True
    seat = None if turn.seat is None else state.seats[turn.seat]
    if seat and seat.person:
        seat.autopilot = True
        return True
    return False


def on_absence(state: TableState, gone: Container[str]) -> bool:
    """These users have been out of the hall for `Timing.absence`. True if a seat switched over."""
    if not state.under_way:
        return False
    seats = [seat for person, seat in state.people() if person.id in gone and not seat.autopilot]
    for seat in seats:
        seat.autopilot = True
    return bool(seats)


def on_idle_vote(state: TableState, turn: Turn | None, awaited: Iterable[Person]) -> None:
    """A table with no clock has waited for `Timing.idle`, and most of the others want to go on."""
    if turn:
        on_timeout(state, turn)
        return
    for person in awaited:
        seat = seating.own_seat(state, person)
        seat.ready = seat.autopilot = True
