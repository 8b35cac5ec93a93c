"""When a person counts as gone, and what that does to a table that has not started."""

from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.presence import TablePresence
from chaguan.hall.table.logic.timing import Deadlines, Timing
from chaguan.hall.table.models import TableState


def mark_gone(
    state: TableState, presence: TablePresence, running: bool, timing: Timing, deadlines: Deadlines
) -> bool:
    """Any page of the hall will do, except while strangers gather: they wait at the table.

    True if somebody has just gone.
    """
    quick = _is_filling_quick_match(state)
    among_strangers = quick or (state.phase == "waiting" and state.options.public)
    seconds = timing.quick_match if quick else timing.absence
    if _is_filling_circle_table(state):
        seconds = timing.seat_held
    time_counts = running or not state.under_way
    for person, _ in state.people():
        if person in presence:
            continue
        if presence.is_elsewhere(person) and not among_strangers:
            presence.mark_seen(person)
        elif time_counts and person.id not in presence.gone:
            since = presence.missed_since(person, deadlines.now)
            if deadlines.has_passed(since + seconds):
                presence.gone.add(person.id)
                return True
    return False


def unseat_the_gone(state: TableState, gone: set[str]) -> bool:
    """From a table that is filling, and has no owner to do it. True if a seat was freed."""
    if not (_is_filling_quick_match(state) or _is_filling_circle_table(state)):
        return False
    people = [person for person, _ in state.people() if person.id in gone]
    for person in people:
        seating.leave(state, person)
    return bool(people)


def appoint_deputy(state: TableState, gone: set[str]) -> None:
    """An owner who only stepped out to send the invitation has the room back on returning."""
    there = [person.id for person, _ in state.people() if person.id not in gone]
    if state.phase != "waiting" or state.owner not in gone:
        state.deputy = None
    elif state.deputy not in there:
        state.deputy = next(iter(there), None)


def _is_filling_circle_table(state: TableState) -> bool:
    return state.circle is not None and state.phase == "waiting"


def _is_filling_quick_match(state: TableState) -> bool:
    return state.kind == "quick" and state.phase == "waiting"
