"""Several hands at one table: who deals next, what each hand is played for, and the totals."""

import secrets
from dataclasses import dataclass
from random import Random
from typing import Any

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Fault
from chaguan.core.fairness import shuffled_deal
from chaguan.core.game import SEATS, Game, Opening, Scores
from chaguan.core.registry import game_class

MAX_HANDS = 1_000
MAX_STAKE = 1_000


@dataclass(frozen=True, slots=True)
class SettledHand:
    opening: Opening
    stake: int
    scores: Scores  # the stake included


class Match:
    """The running account of a match. With ``hands=None`` it goes on until the players stop."""

    def __init__(
        self,
        name: str,
        hands: int | None = None,
        *,
        stake: int = 1,
        rules: object = None,
        first_dealer: int | None = None,
        seed: int | None = None,
    ) -> None:
        self.game = game_class(name)
        self.rules = self.game.house_rules.parse(rules)
        self.hands = None if hands is None else checks.whole_number(hands, "hands", 1, MAX_HANDS)
        self.base_stake = checks.whole_number(stake, "the stake", 1, MAX_STAKE)
        self._below = secrets.randbelow if seed is None else Random(seed).randrange
        dealer = self._below(SEATS) if first_dealer is None else first_dealer
        self.opening = Opening(checks.whole_number(dealer, "the first dealer", 0, SEATS - 1))
        self.settled: list[SettledHand] = []
        self.totals: Scores = (0,) * SEATS
        self._last_settled: Game[Any] | None = None

    @property
    def stake(self) -> int:
        """What the coming hand's scores are multiplied by."""
        return self.base_stake * self.opening.multiplier

    @property
    def over(self) -> bool:
        return len(self.settled) == self.hands

    def deal(self) -> Game[Any]:
        """The coming hand, freshly dealt."""
        self._require_unfinished()
        return self.game(None, shuffled_deal(self.game, self._below, self.opening), self.rules)

    def settle(self, game: Game[Any]) -> SettledHand:
        """Enter a hand that was played to its end."""
        if game.name != self.game.name:
            raise ChaguanError(Fault.WRONG_GAME, expected=self.game.name, name=game.name)
        if game.scores is None:
            raise ChaguanError(Fault.HAND_NOT_OVER)
        if game is self._last_settled:
            raise ChaguanError(Fault.ALREADY_SETTLED)
        self._last_settled = game
        return self.enter(game.scores, game.winner)

    def enter(self, scores: Scores, winner: int | None) -> SettledHand:
        """Enter a result at a stake of 1, such as one from a real table."""
        self._require_unfinished()
        hand = SettledHand(self.opening, self.stake, tuple(self.stake * s for s in scores))
        self.totals = tuple(a + b for a, b in zip(self.totals, hand.scores, strict=True))
        self.settled.append(hand)
        self.opening = self.game.next_opening(self.opening, winner, self.rules)
        return hand

    def _require_unfinished(self) -> None:
        if self.over:
            raise ChaguanError(Fault.MATCH_OVER)
