"""How a contest's table differs: its seats are given, and it plays one match, attended or not."""

import hmac
from collections.abc import Iterable

from chaguan.core.errors import ChaguanError
from chaguan.core.fairness import new_secret
from chaguan.core.game import SEATS, Opening
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.models import (
    MAX_MATCH_HANDS,
    Person,
    Seat,
    StoredContestTable,
    StoredOptions,
    TableState,
)

AWAY_AFTER = 3  # decisions of the autopilot in one hand


def new_table(
    id: str,
    options: StoredOptions,
    seats: Iterable[Seat],
    contest: StoredContestTable,
    deal_seed: str | None,
) -> TableState:
    """Tables with one `deal_seed` play the same deals."""
    state = TableState(
        id=id,
        kind="contest",
        options=options,
        owner=None,
        seats=[*seats],
        contest=contest,
        deal_seed=deal_seed,
    )
    state.secret = next_secret(state)
    return state


def next_secret(state: TableState) -> str:
    """The seed is never shown, so a duplicate deal's secret tells nothing of the next one's."""
    if state.deal_seed is None:
        return new_secret()
    return hmac.new(state.deal_seed.encode(), b"%d" % state.deals, "sha256").hexdigest()


def opening(state: TableState) -> Opening:
    """The draw shares out seat 0, which deals first. No result moves a duplicate deal's dealer."""
    if state.contest and (state.contest.duplicate or not state.deals):
        return Opening(state.deals % SEATS)
    return state.tally.opening


def is_dealt_out(state: TableState) -> bool:
    """A void hand uses up its deal, which the other tables have played."""
    return state.contest is not None and state.deals == (state.options.hands or MAX_MATCH_HANDS)


def count_autopilot_move(state: TableState, number: int) -> bool:
    """True if the table's state changed."""
    seat = state.seats[number]
    if not (state.contest and seat and seat.person) or seat.autopilot_moves >= AWAY_AFTER:
        return False
    seat.autopilot_moves += 1
    return True


def away(state: TableState) -> tuple[int, ...]:
    """The seats whose gain in this hand is the autopilot's, and does not count in the contest."""
    return tuple(
        number
        for number, seat in enumerate(state.seats)
        if state.contest and seat and (seat.autopilot or seat.autopilot_moves >= AWAY_AFTER)
    )


def reseat(state: TableState, person: Person, number: int) -> None:
    seat = state.seats[number]
    if not (state.holds_its_players and seat and seat.person):
        return
    if state.seat_of(person) not in (None, number):
        raise ChaguanError(Refusal.SEAT_TAKEN)
    if seat.person.id != person.id:
        state.evicted.append(seat.person.id)
        seat.autopilot = False
    seat.person = person
