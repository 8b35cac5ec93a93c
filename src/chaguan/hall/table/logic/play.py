"""A hand being played: whose time runs, and when a bot or the autopilot moves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from chaguan.core.game import View
from chaguan.hall.table.logic import autopilot, contest_play
from chaguan.hall.table.logic.clocks import Clocks, Turn
from chaguan.hall.table.logic.hand import Hand
from chaguan.hall.table.logic.timing import Deadlines, Timing
from chaguan.hall.table.models import Dealt, Move, Person, TableState


@dataclass(slots=True)
class BotMove:
    """A decision that is put to a bot. It thinks during the pause, which hides how long it took."""

    decision: int | None
    view: View
    level: str | None  # None for the autopilot
    action: str | None = None


class Play:
    def __init__(
        self,
        state: TableState,
        dealt: Dealt,
        timing: Timing,
        moves: Iterable[Move] = (),
        choosers: Iterable[tuple[int, str]] = (),
    ) -> None:
        self.hand = Hand(dealt, state.options, moves)
        self.clocks = Clocks(timing)
        self._state = state
        self._seen_by_all = self.hand.view(None)
        self._bot_moves: dict[int, BotMove] = {}
        self._unsaved: list[dict[str, Any]] = []
        self._choosers = dict(choosers)  # by a move's number

    @property
    def is_over(self) -> bool:
        return not self.hand.game.waiting

    @property
    def claims_are_open(self) -> bool:
        return self.hand.game.turn is None and not self.is_over

    def move(self, seat: int, action: str, now: float, chooser: str | None = None) -> None:
        """The chooser is the user who made this move with no help, if anyone did."""
        move = {"table_id": self._state.id, "chooser": chooser, **self.hand.play(seat, action)}
        self._unsaved.append(move)
        if chooser:
            self._choosers[move["number"]] = chooser
        seen_by_all = self.hand.view(None)
        if seen_by_all != self._seen_by_all:
            self._seen_by_all = seen_by_all
            self.clocks.begin(self.hand.game.turn, self._state, now)

    def own_moves(self, seat: int, user_id: str | None) -> tuple[int, ...]:
        """The numbers of the moves that this user chose here. A seat can change hands in play."""
        actions = self.hand.game.actions
        chosen = (number for number, user in self._choosers.items() if user == user_id)
        return tuple(number for number in chosen if actions[number - 1][0] == seat)

    def take_moves(self) -> list[dict[str, Any]]:
        moves, self._unsaved = self._unsaved, []
        return moves

    def advance(self, running: bool, deadlines: Deadlines) -> bool:
        """Make the moves that are due. True if the hand ended or the table's state changed."""
        if not running:
            self.clocks.hold(deadlines.now)
            return False
        if self.clocks.turn is None and not self.clocks.resume(deadlines.now):
            self.clocks.begin(self.hand.game.turn, self._state, deadlines.now)
        while (turn := self.clocks.turn) and not self.is_over:
            is_out_of_time = not turn.timed_out and deadlines.has_passed(turn.ends_at)
            if is_out_of_time and autopilot.on_timeout(self._state, turn):
                return True
            if (moved := self._move_a_bot(turn, deadlines)) is None:
                return False
            if contest_play.count_autopilot_move(self._state, moved):
                return True
        return True

    def awaited(self) -> list[Person]:
        """The people who owe a decision that no bot is making for them."""
        if self.clocks.turn is None or self.clocks.turn.timed_out:
            return []
        seats = (self._state.seats[number] for number in self.hand.game.waiting)
        return [seat.person for seat in seats if seat and seat.person and not seat.autopilot]

    def new_bot_moves(self) -> Iterator[BotMove]:
        """The decisions that bots should start thinking about. Each is given out once."""
        for seat, level in self._played_by_bots():
            decision = self.hand.decision(seat)
            if seat not in self._bot_moves or self._bot_moves[seat].decision != decision:
                self._bot_moves[seat] = BotMove(decision, self.hand.view(seat), level)
                yield self._bot_moves[seat]

    def _played_by_bots(self) -> Iterator[tuple[int, str | None]]:
        if turn := self.clocks.turn:
            for number in self.hand.game.waiting:
                seat = self._state.seats[number]
                if seat and (seat.level or autopilot.plays(seat, turn)):
                    yield number, seat.level

    def _move_a_bot(self, turn: Turn, deadlines: Deadlines) -> int | None:
        """The seat that moved, if any did."""
        for seat, _ in self._played_by_bots():
            bot_move = self._bot_moves.get(seat)
            ready = bot_move and bot_move.decision == self.hand.decision(seat)
            if bot_move and ready and bot_move.action and deadlines.has_passed(turn.bots_move_at):
                self.move(seat, bot_move.action, deadlines.now)
                return seat
        return None
