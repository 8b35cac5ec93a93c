"""What happens at a table: by command, and as time passes. It does no I/O and never waits."""

from collections import deque

from chaguan.core.errors import ChaguanError
from chaguan.hall.house import House
from chaguan.hall.protocol import commands
from chaguan.hall.protocol.common import MAX_MATCH_HANDS
from chaguan.hall.refusals import Refusal
from chaguan.hall.store.journal import Change
from chaguan.hall.store.tables import StoredTable
from chaguan.hall.table import matches, seating, votes
from chaguan.hall.table.interval import Interval
from chaguan.hall.table.play import Play
from chaguan.hall.table.presence import Presence
from chaguan.hall.table.state import Person, TableState
from chaguan.hall.table.summary import snapshot
from chaguan.hall.table.timing import Alarm
from chaguan.hall.table.viewer import PassSeat, Recheck
from chaguan.hall.table.votes import Holdup


class Table:
    def __init__(self, stored: StoredTable, presence: Presence, house: House) -> None:
        self.state = state = TableState.model_validate_json(stored.state)
        self.presence = presence
        self.results = deque(stored.results, MAX_MATCH_HANDS)
        self.play: Play | None = None
        self.holdup: Holdup | None = None
        self.interval = Interval(state, presence, house.timing)
        self.running = False
        self.stirred = True
        """Something besides the cards may have changed since the last step."""
        self._house = house
        self._saved = snapshot(state)
        self._change = Change(state.id)
        if state.dealt:
            try:
                self.play = Play(state, state.dealt, house.timing, stored.moves)
            except ChaguanError:
                matches.discard_hand(state)

    def obey(self, person: Person, command: commands.Request, now: float) -> None:
        """Carry out a command, or raise `ChaguanError` and change nothing."""
        match command:
            case commands.Act(decision=decision, action=action):
                play, seat = self._playing_seat(person)
                play.hand.require_open(seat, decision)
                if self.state.paused:
                    raise ChaguanError(Refusal.PAUSED)
                play.move(seat, action, now)
            case commands.Explain(action=action):
                play, seat = self._playing_seat(person)
                play.hand.game.copy().play(seat, action)
            case commands.Contribute():
                self.interval.contribute(person, command)
            case _:
                self._rearrange(person, command)
                self.stirred = True

    def advance(self, now: float) -> float:
        """Do all that has come due, and return when something next will."""
        while self._take_one_step(alarm := Alarm(now)):
            self.stirred = True
        return alarm.next

    def awaited(self) -> list[Person]:
        """The people for whom others are waiting."""
        if not self.running:
            return []
        if self.state.phase == "playing" and self.play:
            return self.play.awaited()
        return self.interval.awaited()

    def may_hurry(self, person: Person) -> bool:
        holdup = self.holdup
        return bool(holdup and holdup.overdue and person.id in holdup.voters - holdup.hurried_by)

    def seat_in_hand(self, person: Person, seat: int | None) -> int | None:
        """Whose cards a seated person is shown: of a finished hand, only those that they played."""
        if seat is None or self.state.phase == "playing":
            return seat
        shares, players = self.state.tally.shares, self.results[-1].players
        played = [number for number, place in enumerate(players) if shares[place].is_of(person)]
        return seat if seat in played else next(iter(played), None)

    def take_change(self) -> Change:
        """What must be committed before anyone hears of this step."""
        change, self._change = self._change, Change(self.state.id)
        if self.stirred and (latest := snapshot(self.state)) != self._saved:
            change.snapshot, change.reseated = latest, latest.users != self._saved.users
            self._saved = latest
        if self.play:
            change.moves = self.play.take_moves()
        if self.stirred and not any(self._saved.users.values()):
            change.closed = self.state.phase != "playing" or self.state.kind == "practice"
        return change

    def _rearrange(self, person: Person, command: commands.Request) -> None:
        match command:
            case Recheck():
                seating.rename(self.state, person)
            case PassSeat(to=account):
                seating.pass_on(self.state, person, account)
            case commands.Hurry():
                if not (self.holdup and self.holdup.overdue and person.id in self.holdup.voters):
                    raise ChaguanError(Refusal.NOT_NOW)
                self.holdup.hurried_by.add(person.id)
            case _:
                seating.obey(self.state, person, command)

    def _playing_seat(self, person: Person) -> tuple[Play, int]:
        seat = self.state.seat_of(person)
        if seat is None:
            raise ChaguanError(Refusal.NOT_SEATED)
        if self.play is None:
            raise ChaguanError(Refusal.LATE)
        return self.play, seat

    def _take_one_step(self, alarm: Alarm) -> bool:
        """This and its parts return whether the table's state changed, so that more may be due."""
        state, play = self.state, self.play
        if self.stirred:
            self._note_whether_running()
            if state.dealt is None:
                self.play = play = None
        if state.phase == "playing" and play and play.is_over:
            result, self._change.settlement = matches.settle(state, play.hand.dealt, play.hand.game)
            self._change.result = result
            self.results.append(result)
            play.pace.stop(alarm.now)
            return self._open_interval()
        if self._act_on_absence(alarm):
            return True
        if self.stirred and votes.end_the_match(state, self.presence.gone):
            matches.end(state)
            return self._open_interval()
        if state.phase == "playing" and play:
            changed = play.advance(self.running, alarm)
        else:
            changed = self.running and self._prepare_next_hand(alarm)
        return changed or self._act_on_holdup(alarm)

    def _note_whether_running(self) -> None:
        """Time stands still in a pause, and while none who play or wait to are at the table."""
        state = self.state
        attended = not state.members().isdisjoint(self.presence)
        running = not state.staying() or (attended and not state.paused)
        if running and not self.running and state.under_way:
            self.presence.forgive()
        self.running = running

    def _act_on_absence(self, alarm: Alarm) -> bool:
        """Any page of the hall will do, except while strangers gather: they wait at the table."""
        state, presence, timing = self.state, self.presence, self._house.timing
        gathering = state.phase == "waiting"
        quick = gathering and state.kind == "quick"
        among_strangers = quick or (gathering and state.options.public)
        patience = timing.quick_match if quick else timing.absence
        for person, seat in state.people():
            if person in presence:
                continue
            if presence.is_elsewhere(person) and not among_strangers:
                presence.find(person)
            elif person.id not in presence.gone:
                counts = self.running or not state.under_way
                if counts and alarm.rings(presence.missed_since(person, alarm.now) + patience):
                    presence.gone.add(person.id)
                    return True
            elif quick:
                seating.leave(state, person)
                return True
            elif state.under_way and not seat.autopilot:
                seat.autopilot = True
                return True
        if self.stirred:
            self._appoint_deputy()
        return False

    def _appoint_deputy(self) -> None:
        """An owner who only stepped out to send the invitation has the room back on returning."""
        state, gone = self.state, self.presence.gone
        there = [person.id for person, _ in state.people() if person.id not in gone]
        if state.phase != "waiting" or state.owner not in gone:
            state.deputy = None
        elif state.deputy not in there:
            state.deputy = next(iter(there), None)

    def _act_on_holdup(self, alarm: Alarm) -> bool:
        state, holdup = self.state, self.holdup
        unlimited = state.kind == "room" and state.options.clock is None and state.under_way
        awaited = self.awaited() if unlimited else []
        turn = self.play.pace.turn if self.play else None
        wait = (turn or self.interval) if awaited else None
        if holdup and holdup.wait is not wait:
            self.holdup = None
            if holdup.overdue:
                return True
        if wait is None:
            return False
        self.holdup = holdup = self.holdup or Holdup(wait, alarm.now + self._house.timing.idle)
        if not alarm.rings(holdup.overdue_at):
            return False
        holdup.voters = set(state.members()) - {person.id for person in awaited}
        if not holdup.overdue:
            holdup.overdue = True
            return True
        if not holdup.is_overruled(self.presence.gone):
            return False
        if self.play and turn:
            self.play.lapse(turn)
        else:
            for person in awaited:
                seat = seating.own_seat(state, person)
                seat.ready = seat.autopilot = True
        return True

    def _prepare_next_hand(self, alarm: Alarm) -> bool:
        state, interval = self.state, self.interval
        if not state.members():
            return False
        impatient = interval.patience_is_over(alarm)
        if state.phase == "waiting":
            if impatient and seating.stop_waiting(state):
                return True
            ready = interval.everyone_is_ready()
        else:
            ready = impatient or interval.everyone_is_ready()
        if state.phase == "finished" and ready:
            matches.start_again(state)
            return self._open_interval()
        return interval.may_deal(ready, alarm) and self._deal()

    def _deal(self) -> bool:
        if self.state.phase == "waiting":
            self._change.new_match = bool(self.results)
            self.results.clear()
        dealt = matches.deal(self.state, self.interval.contributions(), self._house)
        self.play = Play(self.state, dealt, self._house.timing)
        self._change.dealt = True
        return self._open_interval()

    def _open_interval(self) -> bool:
        self.interval = Interval(self.state, self.presence, self._house.timing)
        return True
