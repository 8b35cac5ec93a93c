"""What happens at a table: by command, and as time passes. It does no I/O and never waits."""

from chaguan.errors import ChaguanError
from chaguan.hall.house import House
from chaguan.hall.protocol import commands
from chaguan.hall.refusals import Refusal
from chaguan.hall.store.journal import Change
from chaguan.hall.store.tables import StoredTable
from chaguan.hall.table import matches, seating
from chaguan.hall.table.interval import Interval
from chaguan.hall.table.play import Play
from chaguan.hall.table.presence import Presence
from chaguan.hall.table.state import Person, TableState
from chaguan.hall.table.summary import snapshot
from chaguan.hall.table.timing import Alarm


class Table:
    def __init__(self, stored: StoredTable, presence: Presence, house: House) -> None:
        self.state = state = TableState.model_validate_json(stored.state)
        self.presence = presence
        self.play = Play(state, state.dealt, house.timing, stored.moves) if state.dealt else None
        self.interval = Interval(state, presence, house.timing)
        self.running = False
        self.stirred = True
        """Something besides the cards may have changed since the last step."""
        self._house = house
        self._saved = snapshot(state)
        self._change = Change(state.id)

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
                seating.obey(self.state, person, command)
                self.stirred = True

    def advance(self, now: float) -> float:
        """Do all that has come due, and return when something next will."""
        while self._take_one_step(alarm := Alarm(now)):
            self.stirred = True
        return alarm.next

    def take_change(self) -> Change:
        """What must be committed before anyone hears of this step."""
        change, self._change = self._change, Change(self.state.id)
        if self.stirred and (latest := snapshot(self.state)) != self._saved:
            change.snapshot, change.reseated = latest, latest.members != self._saved.members
            self._saved = latest
        if self.play:
            change.moves = self.play.take_moves()
        if self.stirred and not self._saved.members:
            change.closed = self.state.phase != "playing" or self.state.kind == "practice"
        return change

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
            self._change.settlement = matches.settle(state, play.hand.dealt, play.hand.game)
            play.pace.stop(alarm.now)
            return self._open_interval()
        if self.stirred and self._vote_has_passed():
            matches.end(state)
            return self._open_interval()
        if self._act_on_absence(alarm):
            return True
        if state.phase == "playing" and play:
            return play.advance(self.running, alarm)
        return self.running and self._prepare_next_hand(alarm)

    def _note_whether_running(self) -> None:
        """Time stands still in a pause, and while all who mean to come back are away."""
        staying = [person for person, seat in self.state.people() if not seat.leaving]
        attended = any(person in self.presence for person in staying)
        running = not staying or (attended and not self.state.paused)
        if running and not self.running:
            self.presence.forgive()
        self.running = running

    def _vote_has_passed(self) -> bool:
        """Only everyone together can void a hand. Most of those present can decline the next."""
        people = [(person, seat) for person, seat in self.state.people() if not seat.leaving]
        if self.state.phase == "playing":
            return bool(people) and all(seat.votes_to_end for _, seat in people)
        votes = [seat.votes_to_end for p, seat in people if seat.votes_to_end or p in self.presence]
        return self.state.phase == "between" and sum(votes) * 2 > len(votes)

    def _act_on_absence(self, alarm: Alarm) -> bool:
        state, timing = self.state, self._house.timing
        for person, seat in state.people():
            if person in self.presence or seat.autopilot:
                continue
            since = self.presence.missed_since(person, alarm.now)
            if state.phase == "waiting":
                if state.kind == "quick" and alarm.rings(since + timing.quick_match):
                    seating.leave(state, person)
                    return True
            elif self.running and state.phase != "finished" and alarm.rings(since + timing.absence):
                seat.autopilot = True
                return True
        return False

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
            matches.start_again(state, self.presence)
            return self._open_interval()
        return interval.may_deal(ready, alarm) and self._deal()

    def _deal(self) -> bool:
        dealt = matches.deal(self.state, self.interval.contributions(), self._house)
        self.play = Play(self.state, dealt, self._house.timing)
        self._change.dealt = True
        return self._open_interval()

    def _open_interval(self) -> bool:
        self.interval = Interval(self.state, self.presence, self._house.timing)
        return True
