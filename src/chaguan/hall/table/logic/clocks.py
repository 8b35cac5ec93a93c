"""Clocks, time banks and the pauses of bots, none of which may give a secret away.

Time is kept by turn, which begins only when something happens that the whole table can see. So
a landlord's choice about 报到 and the lead after it share one clock and one pause. While claims
are open the turn is nobody's: one clock shows for all, no bank is spent, and every bot answers
after the same pause, whichever of them were asked.
"""

import math
from dataclasses import dataclass, replace
from random import SystemRandom

from chaguan.core.game import SEATS
from chaguan.hall.table.logic.timing import Timing
from chaguan.hall.table.messages.frames import Clock
from chaguan.hall.table.models import TableState

_SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.4}
_LONGEST_HESITATION = 5  # times the usual pause
_chance = SystemRandom()


@dataclass(slots=True, eq=False)
class Turn:
    seat: int | None
    seconds: float
    """On the clock at the start; infinite without a clock."""
    bank: float
    bank_from: float
    bots_move_at: float
    timed_out: bool = False
    """Its time has run out, so the autopilot answers for whoever has not."""

    @property
    def ends_at(self) -> float:
        return self.bank_from + self.bank

    def clock(self, now: float) -> Clock | None:
        if self.seconds == math.inf:
            return None
        return Clock(
            seat=self.seat,
            seconds=self.seconds,
            remaining=round(max(0, self.bank_from - now), 1),
            bank=round(self.bank_left(now), 1),
        )

    def bank_left(self, now: float) -> float:
        return max(0, min(self.bank, self.ends_at - now))


class Clocks:
    """The time of one hand. None of it is stored: after a restart every clock is full."""

    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._banks = [timing.bank] * SEATS
        self.turn: Turn | None = None
        self._held: tuple[Turn, float] | None = None

    def begin(self, seat: int | None, state: TableState, now: float) -> None:
        timing, clock = self._timing, state.options.clock
        after_a_break = self.turn is None
        self.stop(now)
        seconds = math.inf if clock is None else clock * timing.clock_second
        pause = timing.bot_pause * _SPEEDS[state.options.speed] * _variation(seat, state)
        if after_a_break:
            seconds += timing.allowance
            pause += timing.deal_pause
        bank = 0 if seat is None else self._banks[seat]
        self.turn = Turn(seat, seconds, bank, now + seconds, now + pause)

    def hold(self, now: float) -> None:
        if self.turn:
            self._held, self.turn = (self.turn, now), None

    def resume(self, now: float) -> bool:
        """Go on with the time that was left. False if no turn was being held."""
        if self._held is None:
            return False
        (turn, since), self._held = self._held, None
        lost = now - since
        self.turn = replace(
            turn, bank_from=turn.bank_from + lost, bots_move_at=turn.bots_move_at + lost
        )
        return True

    def stop(self, now: float) -> None:
        if self.turn and self.turn.seat is not None:
            self._banks[self.turn.seat] = self.turn.bank_left(now)
        self.turn = self._held = None


def _variation(seat: int | None, state: TableState) -> float:
    """Among people, bots may hesitate over a claim, so a long wait does not point to a person."""
    if seat is None and len(list(state.people())) > 1:
        return min(_chance.lognormvariate(0.3, 0.6), _LONGEST_HESITATION)
    return _chance.uniform(0.7, 1.3)
