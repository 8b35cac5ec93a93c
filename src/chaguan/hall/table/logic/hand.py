"""The hand in play: its engine, each seat's view, and the numbers of the decisions."""

from collections.abc import Iterable
from typing import Any

from chaguan.core.errors import ChaguanError
from chaguan.core.game import SEATS, View
from chaguan.core.registry import new_game
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.models import Dealt, Move, StoredOptions

_DECISIONS_A_HAND = 10_000  # far more than any seat is ever asked


class Hand:
    """Each seat counts only the questions put to it, so its numbers tell nothing of the others.

    The numbers follow from the moves, and so are the same after a restart.
    """

    def __init__(self, dealt: Dealt, options: StoredOptions, moves: Iterable[Move] = ()) -> None:
        self.dealt = dealt
        self.game = new_game(options.game, deal=dealt.position.deal, rules=options.rules)
        self._asked = [dealt.serial * _DECISIONS_A_HAND] * SEATS
        self._played = 0
        self._views: dict[int | None, View] = {}
        for seat, action in (*dealt.position.moves, *moves):
            self.play(seat, action)

    def view(self, seat: int | None) -> View:
        """The one door through which anything about the cards leaves a table."""
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    def decision(self, seat: int | None) -> int | None:
        """The number of the decision that this seat owes, if it owes one."""
        return self._asked[seat] if seat is not None and seat in self.game.waiting else None

    def require_open(self, seat: int, decision: int) -> None:
        if decision != self.decision(seat):
            raise ChaguanError(Refusal.LATE)

    def play(self, seat: int, action: str) -> dict[str, Any]:
        """Take an action, and return it as the store keeps it."""
        already_asked = self.game.waiting
        self.game.play(seat, action)
        for asked in self.game.waiting:
            if asked == seat or asked not in already_asked:
                self._asked[asked] += 1
        self._views.clear()
        self._played += 1
        return {
            "serial": self.dealt.serial,
            "number": self._played,
            "seat": seat,
            "action": self.game.last_action,
        }
