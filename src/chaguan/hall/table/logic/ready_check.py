"""The time before a hand: waiting until everyone is ready and has added to the shuffle."""

from chaguan.core.fairness import commitment_to
from chaguan.core.game import SEATS
from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.presence import TablePresence
from chaguan.hall.table.logic.timing import Deadlines, Timing
from chaguan.hall.table.messages.commands import Contribute
from chaguan.hall.table.models import Person, TableState

_UNPLAYED_IN_A_ROW = 5  # such hands take no time, so more would fill the disk at any speed


class ReadyCheck:
    """One phase's wait. A new one starts whenever the table's phase changes."""

    def __init__(self, state: TableState, presence: TablePresence, timing: Timing) -> None:
        self._state = state
        self._presence = presence
        self._timing = timing
        self._randomness: dict[str, str] = {}
        self._all_ready_since: float | None = None
        self.ends_at: float | None = None

    def contribute(self, person: Person, command: Contribute) -> None:
        """A person's first contribution counts, and only under the commitment that was shown."""
        seating.own_seat(self._state, person)
        if command.commitment == commitment_to(self._state.secret):
            self._randomness.setdefault(person.id, command.randomness)

    def contributions(self) -> tuple[str, ...]:
        if self._state.deal_seed:  # every table must get the same deal
            return ("",) * SEATS
        return tuple(
            self._randomness.get(seat.person.id, "") if seat and seat.person else ""
            for seat in self._state.seats
        )

    def has_timed_out(self, deadlines: Deadlines) -> bool:
        """Whether the table has waited long enough for people who are missing or not ready."""
        state = self._state
        if state.phase == "waiting":
            limited, seconds = state.kind == "quick", self._timing.quick_match
        else:
            limited = state.phase == "finished" or state.options.clock is not None
            seconds = self._timing.bill
        if not limited or not any(seat.ready for _, seat in state.people()):
            self.ends_at = None
            return False
        self.ends_at = self.ends_at or deadlines.now + seconds
        return deadlines.has_passed(self.ends_at)

    def contest_goes_on(self, wall_time: float, deadlines: Deadlines) -> bool:
        """A contest's tables start together. Later each waits a while for those who are at it."""
        state = self._state
        if state.contest is None or state.phase == "finished":
            return False
        is_first = state.phase == "waiting"
        seconds = state.contest.starts_at - wall_time if is_first else self._timing.bill
        self.ends_at = self.ends_at or deadlines.now + seconds
        ready = all(seat.ready or person not in self._presence for person, seat in state.people())
        return (ready and not is_first) or deadlines.has_passed(self.ends_at)

    def everyone_is_ready(self) -> bool:
        """A match starts only with all there. Later, nobody waits for one who has dropped out."""
        state, present = self._state, self._presence
        if state.phase == "waiting":
            here = all(seat.ready and person in present for person, seat in state.people())
            return here and None not in state.seats
        return any(seat.ready for _, seat in state.people()) and not self.awaited()

    def awaited(self) -> list[Person]:
        """Once somebody is ready, the people who keep the next hand from being dealt."""
        state, presence = self._state, self._presence
        people = list(state.people())
        if not any(seat.ready for _, seat in people):
            return []
        if state.phase == "waiting":
            return [person for person, seat in people if not seat.ready or person not in presence]
        return [p for p, seat in people if not seat.ready and p.id not in presence.gone]

    def may_deal(self, ready: bool, deadlines: Deadlines) -> bool:
        if not ready:
            self._all_ready_since = None
            return False
        self._all_ready_since = self._all_ready_since or deadlines.now
        hasty = self._state.unplayed >= _UNPLAYED_IN_A_ROW
        if hasty and not deadlines.has_passed(self._all_ready_since + self._timing.redeal):
            return False
        heard_from_all = self._state.practice is not None or all(
            person.id in self._randomness or person not in self._presence
            for person, _ in self._state.people()
        )
        return heard_from_all or deadlines.has_passed(
            self._all_ready_since + self._timing.contribution
        )
