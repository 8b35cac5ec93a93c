"""A stored pad, added up."""

from dataclasses import dataclass
from itertools import groupby
from operator import add

from chaguan.core.game import SEATS, Opening, Scores
from chaguan.core.registry import game_class
from chaguan.hall.pads.models import StoredHand, StoredPad

_NOTHING: Scores = (0,) * SEATS


@dataclass(frozen=True, slots=True)
class Line:
    """A hand, at the stake that the hands before it gave it."""

    hand: StoredHand
    stake: int
    scores: Scores
    totals: Scores


@dataclass(frozen=True, slots=True)
class Sums:
    lines: list[Line]
    totals: Scores
    next_opening: Opening

    @property
    def counted(self) -> list[Line]:
        return [line for line in self.lines if not line.hand.undone]


def add_up(pad: StoredPad) -> Sums:
    """The deal passes round the table as it sits now, from whoever the hand says dealt it."""
    game, seat_of = game_class(pad.terms.game), pad.terms.seating.index
    opening, totals, lines = Opening(seat_of(pad.terms.first_dealer)), _NOTHING, []
    for settings, hands in groupby(pad.hands, lambda hand: hand.terms.rules):
        rules = game.house_rules.parse(settings)
        for hand in hands:
            result, stake = hand.result, hand.terms.stake * opening.multiplier
            scores = tuple(stake * score for score in result.scores)
            if not hand.undone:
                totals = tuple(map(add, totals, scores))
                dealer = opening.dealer if result.dealer is None else seat_of(result.dealer)
                winner = None if result.winner is None else seat_of(result.winner)
                opening = game.next_opening(Opening(dealer, opening.multiplier), winner, rules)
            lines.append(Line(hand, stake, scores, totals))
    return Sums(lines, totals, opening)
