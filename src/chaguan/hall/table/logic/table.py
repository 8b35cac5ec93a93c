"""What happens at a table: by command, and as time passes."""

from collections import deque

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.logic import (
    absence,
    autopilot,
    circle_seating,
    comebacks,
    contest_play,
    matches,
    seating,
    votes,
)
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.logic.play import Play
from chaguan.hall.table.logic.presence import TablePresence
from chaguan.hall.table.logic.ready_check import ReadyCheck
from chaguan.hall.table.logic.snapshot import snapshot
from chaguan.hall.table.logic.timing import Deadlines
from chaguan.hall.table.logic.votes import IdleVote
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.frames import HandResult
from chaguan.hall.table.messages.internal import (
    Close,
    ComeBack,
    EndMatch,
    FollowRules,
    PassSeat,
    Recheck,
    Reseat,
)
from chaguan.hall.table.models import MAX_MATCH_HANDS, Person, TableState
from chaguan.hall.table.rows import Change, StoredTable


class Table:
    def __init__(
        self, stored: StoredTable, presence: TablePresence, game_services: GameServices
    ) -> None:
        self.state = state = TableState.model_validate_json(stored.state)
        self.presence = presence
        self.results = deque(map(HandResult.from_stored, stored.results), MAX_MATCH_HANDS)
        self.play: Play | None = None
        self.idle_vote: IdleVote | None = None
        self.ready_check = ReadyCheck(state, presence, game_services.timing)
        self.running = False
        self.dirty = True
        """Something besides the cards may have changed since the last step."""
        self._game_services = game_services
        self._timing = game_services.timing
        self._saved = snapshot(state)
        self._change = Change(state.id)
        if state.dealt:
            try:
                self.play = Play(state, state.dealt, self._timing, stored.moves, stored.choosers)
            except ChaguanError:
                matches.discard_hand(state)

    def execute(self, person: Person, command: commands.Request, now: float) -> None:
        """Carry out a command, or raise `ChaguanError` and change nothing."""
        match command:
            case commands.Act(decision=decision, action=action, hinted=hinted):
                play, seat = self._playing_seat(person)
                play.hand.require_open(seat, decision)
                if self.state.paused:
                    raise ChaguanError(Refusal.PAUSED)
                play.move(seat, action, now, None if hinted or person.bot else person.id)
            case commands.Explain(action=action):
                play, seat = self._playing_seat(person)
                play.hand.game.copy().play(seat, action)
            case commands.Contribute():
                self.ready_check.contribute(person, command)
            case ComeBack():
                comebacks.ask(self.state, self.presence, person)
                self.dirty = True
            case commands.Vouch():
                returned = comebacks.vouch(self.state, self.presence, person, command)
                self._change.seat_returned, self.dirty = returned, True
            case EndMatch():
                matches.end(self.state)
                self.dirty = self._begin_ready_check()
            case Reseat(seat=number):
                contest_play.reseat(self.state, person, number)
                self.dirty = True
            case _:
                self._rearrange(person, command)
                self.dirty = True

    def advance(self, now: float) -> float:
        """Do all that has come due, and return when something next will."""
        while self._take_one_step(deadlines := Deadlines(now)):
            self.dirty = True
        return deadlines.next

    def awaited(self) -> list[Person]:
        """The people for whom others are waiting."""
        if not self.running:
            return []
        if self.state.phase == "playing" and self.play:
            return self.play.awaited()
        return self.ready_check.awaited()

    def may_hurry(self, person: Person) -> bool:
        vote = self.idle_vote
        return bool(vote and vote.overdue and person.id in vote.voters - vote.hurried_by)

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
        if self.dirty and (latest := snapshot(self.state)) != self._saved:
            change.snapshot, change.reseated = latest, latest.users != self._saved.users
            change.relisted = change.reseated or latest.summary != self._saved.summary
            self._saved = latest
        if self.play:
            change.moves = self.play.take_moves()
        if self.dirty and not any(self._saved.users.values()):
            change.closed |= self.state.phase != "playing" or self.state.kind == "practice"
        return change

    def _rearrange(self, person: Person, command: commands.Request) -> None:
        match command:
            case Recheck():
                seating.rename(self.state, person)
            case PassSeat(to=account):
                seating.pass_on(self.state, person, account)
            case Close():
                self._change.closed = True
            case FollowRules(options=options):
                circle_seating.follow_rules(self.state, options)
            case commands.WantBots(wanted=wanted):
                circle_seating.want_bots(self.state, person, wanted)
            case commands.Remove(seat=number, ban=False) if self.state.circle:
                circle_seating.free_seat(self.state, person, number, self.presence)
            case commands.Hurry():
                vote = self.idle_vote
                if not (vote and vote.overdue and person.id in vote.voters):
                    raise ChaguanError(Refusal.NOT_NOW)
                vote.hurried_by.add(person.id)
            case commands.Pause(paused=paused) if self.state.allows_pauses:
                if paused:
                    votes.pause(self.state, person, self.presence.gone)
                else:
                    votes.resume(self.state, person)
            case _:
                levels = self._game_services.levels(self.state.options.game)
                seating.execute(self.state, person, command, levels)
                self.presence.mark_seen(person)  # one who is seated again has yet to connect

    def _playing_seat(self, person: Person) -> tuple[Play, int]:
        seat = self.state.seat_of(person)
        if seat is None:
            raise ChaguanError(Refusal.NOT_SEATED)
        if self.play is None:
            raise ChaguanError(Refusal.LATE)
        return self.play, seat

    def _take_one_step(self, deadlines: Deadlines) -> bool:
        """This and its parts return whether the table's state changed, so that more may be due."""
        state, play = self.state, self.play
        if self.dirty:
            self._note_whether_running()
            comebacks.drop_if_pointless(state, self.presence)
            if state.dealt is None:
                self.play = play = None
        if state.phase == "playing" and play and play.is_over:
            result, self._change.settlement = matches.settle(state, play)
            self._change.result = result
            self.results.append(HandResult.from_stored(result))
            play.clocks.stop(deadlines.now)
            return self._begin_ready_check()
        if self._act_on_absence(deadlines):
            return True
        voted = self.dirty and votes.end_the_match(state, self.presence.gone)
        if voted or (state.phase == "between" and self._time_is_up(deadlines)):
            matches.end(state)
            return self._begin_ready_check()
        if state.phase == "playing" and play:
            changed = play.advance(self.running, deadlines)
        else:
            changed = self.running and self._prepare_next_hand(deadlines)
        return changed or self._act_on_idle_vote(deadlines)

    def _time_is_up(self, deadlines: Deadlines) -> bool:
        left = matches.seconds_left(self.state, self._game_services.wall_time())
        return deadlines.has_passed(deadlines.now + left) or contest_play.is_dealt_out(self.state)

    def _note_whether_running(self) -> None:
        """Time stands still in a pause, and while none who play or wait to are at the table."""
        state = self.state
        attended = not state.members().isdisjoint(self.presence)
        running = state.holds_its_players or not state.staying() or (attended and not state.paused)
        if running and not self.running and state.under_way:
            self.presence.restart_timers()
        self.running = running

    def _act_on_absence(self, deadlines: Deadlines) -> bool:
        state, gone = self.state, self.presence.gone
        if absence.mark_gone(state, self.presence, self.running, self._timing, deadlines):
            return True
        if gone and (absence.unseat_the_gone(state, gone) or autopilot.on_absence(state, gone)):
            return True
        if self.dirty:
            absence.appoint_deputy(state, gone)
        return False

    def _act_on_idle_vote(self, deadlines: Deadlines) -> bool:
        state, vote = self.state, self.idle_vote
        unlimited = state.kind == "room" and state.options.clock is None and state.under_way
        awaited = self.awaited() if unlimited else []
        turn = self.play.clocks.turn if self.play else None
        wait = (turn or self.ready_check) if awaited else None
        if vote and vote.wait is not wait:
            self.idle_vote = None
            if vote.overdue:
                return True
        if wait is None:
            return False
        self.idle_vote = vote = self.idle_vote or IdleVote(wait, deadlines.now + self._timing.idle)
        if not deadlines.has_passed(vote.overdue_at):
            return False
        vote.voters = set(state.members()) - {person.id for person in awaited}
        if not vote.overdue:
            vote.overdue = True
            return True
        if not vote.is_overruled(self.presence.gone):
            return False
        autopilot.on_idle_vote(state, turn, awaited)
        return True

    def _prepare_next_hand(self, deadlines: Deadlines) -> bool:
        state, ready_check = self.state, self.ready_check
        if not state.members():
            return False
        if state.contest:
            ready = ready_check.contest_goes_on(self._game_services.wall_time(), deadlines)
            return ready_check.may_deal(ready, deadlines) and self._deal()
        timed_out = ready_check.has_timed_out(deadlines)
        if state.phase == "waiting":
            if circle_seating.add_agreed_bots(state) or (timed_out and seating.stop_waiting(state)):
                return True
            ready = ready_check.everyone_is_ready()
        else:
            ready = timed_out or ready_check.everyone_is_ready()
        if state.phase == "finished" and ready:
            matches.start_again(state, self._game_services.wall_time())
            return self._begin_ready_check()
        return ready_check.may_deal(ready, deadlines) and self._deal()

    def _deal(self) -> bool:
        if self.state.phase == "waiting":
            self._change.new_match = bool(self.results)
            self.results.clear()
        dealt = matches.deal(self.state, self.ready_check.contributions(), self._game_services)
        self.play = Play(self.state, dealt, self._timing)
        self._change.dealt = True
        return self._begin_ready_check()

    def _begin_ready_check(self) -> bool:
        self.ready_check = ReadyCheck(self.state, self.presence, self._timing)
        return True
