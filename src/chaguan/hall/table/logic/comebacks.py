"""“This is me”: a player returns as a stranger in mid-match, and the others say whose seat it is.

The stranger names no seat, and so needs to be shown nothing of the table.
"""

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.presence import TablePresence
from chaguan.hall.table.messages.commands import Vouch
from chaguan.hall.table.models import Comeback, Person, TableState
from chaguan.hall.table.rows import ReturnedSeat


def missing(state: TableState, presence: TablePresence) -> dict[int, Person]:
    """By seat, the people of a match among friends who are nowhere in the hall."""
    if state.kind != "room" or not state.under_way:
        return {}
    return {
        number: person
        for number, seat in enumerate(state.seats)
        if seat and (person := seat.person) and not (seat.leaving or person.bot)
        if person not in presence and not presence.is_elsewhere(person)
    }


def ask(state: TableState, presence: TablePresence, person: Person) -> None:
    """The voters are fixed now, so that no vote passes because others lost their connection."""
    if state.is_banned(person):
        raise ChaguanError(Refusal.REMOVED)
    voters = {each.id for each, _ in state.staying() if each in presence and not each.bot}
    is_player = state.seat_of(person) is not None or state.tally.places_of(person)
    if is_player or person.bot or not (voters and missing(state, presence)):
        raise ChaguanError(Refusal.NOBODY_MISSING)
    if (earlier := state.comeback) and earlier.person.id == person.id:
        if earlier.voters == voters:
            return
    elif earlier and any(earlier.awaits(voter) for voter in voters):
        raise ChaguanError(Refusal.NOT_NOW)
    state.comeback = Comeback(person=person, voters=voters)


def vouch(
    state: TableState, presence: TablePresence, voter: Person, command: Vouch
) -> ReturnedSeat | None:
    """Once most have named one seat, it passes."""
    comeback = state.comeback
    old = None if command.seat is None else missing(state, presence).get(command.seat)
    if not comeback or comeback.key != command.key or voter.id not in comeback.voters:
        raise ChaguanError(Refusal.LATE)
    if command.seat is not None and old is None:
        raise ChaguanError(Refusal.SEAT_TAKEN)
    comeback.answers[voter.id] = old.id if old else None
    answers, most = list(comeback.answers.values()), len(comeback.voters) // 2 + 1
    if old and answers.count(old.id) >= most:
        _give_seat(state, presence, old, comeback.person)
        state.comeback = None
        return ReturnedSeat(old.id, comeback.person.id, answers.count(old.id))
    backing = max((answers.count(each) for each in answers if each), default=0)
    if backing + len(comeback.voters) - len(answers) < most:
        state.comeback = None
    return None


def drop_if_pointless(state: TableState, presence: TablePresence) -> None:
    comeback = state.comeback
    if comeback and (state.seat_of(comeback.person) is not None or not missing(state, presence)):
        state.comeback = None


def _give_seat(state: TableState, presence: TablePresence, old: Person, new: Person) -> None:
    seating.leave(state, new)  # they may have been waiting for a bot's seat
    seating.own_seat(state, old).autopilot = False
    seating.pass_on(state, old, old.model_copy(update={"id": new.id}))
    presence.mark_seen(new)
