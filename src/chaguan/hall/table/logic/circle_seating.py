"""A circle's table has no owner, so those seated arrange it together."""

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.presence import TablePresence
from chaguan.hall.table.models import Person, StoredOptions, TableState


def want_bots(state: TableState, person: Person, wanted: bool) -> None:
    seat = seating.own_seat(state, person)
    if state.circle is None:
        raise ChaguanError(Refusal.NOT_NOW)
    _require_waiting(state)
    seat.wants_bots = wanted
    seat.ready |= wanted


def add_agreed_bots(state: TableState) -> bool:
    """Fill the empty seats once all who are seated want that. True if anything changed."""
    seats = [seat for _, seat in state.people()]
    wishes = [seat.wants_bots for seat in seats]
    if not any(wishes) or (None in state.seats and not all(wishes)):
        return False
    seating.fill(state, seating.STAND_IN_LEVEL)
    for seat in seats:
        seat.wants_bots = False
    return True


def free_seat(state: TableState, person: Person, number: int, at_table: TablePresence) -> None:
    """Anyone seated may free the seat of a bot, or of someone who holds the table up."""
    seating.own_seat(state, person)
    _require_waiting(state)
    seat = state.seats[number]
    if seat and seat.person and seat.ready and seat.person in at_table:
        raise ChaguanError(Refusal.NOT_NOW)
    seating.remove(state, number, ban=False)


def follow_rules(state: TableState, options: StoredOptions) -> None:
    """A match keeps the rules that it began with."""
    if state.phase == "waiting" and options != state.options:
        seating.configure(state, options)


def _require_waiting(state: TableState) -> None:
    if state.phase != "waiting":
        raise ChaguanError(Refusal.ALREADY_STARTED)
