"""A stored pad, added up."""

from chaguan.core.game import SEATS, Opening, Scores
from chaguan.core.registry import game_class
from chaguan.hall.pads.messages import HandTerms, Pad, PadContest, PadHand, PadTerms
from chaguan.hall.pads.models import StoredHand, StoredPad, StoredTerms


def add_up(pad: StoredPad, key: str) -> Pad:
    """The pad as the holder of this key may see it."""
    terms, hands = pad.terms, []
    opening = Opening(terms.seating.index(terms.first_dealer))
    totals: Scores = (0,) * SEATS
    for hand in pad.hands:
        stake = hand.terms.stake * opening.multiplier
        scores = tuple(stake * score for score in hand.result.scores)
        if not hand.undone:
            totals = tuple(a + b for a, b in zip(totals, scores, strict=True))
            opening = _next_opening(terms, opening, hand)
        hands.append(
            PadHand(
                id=hand.id,
                number=hand.number,
                revision=hand.revision,
                since=hand.since,
                undone=hand.undone,
                facts=hand.facts,
                terms=HandTerms.from_stored(hand.terms),
                stake=stake,
                scores=scores,
                totals=totals,
            )
        )
    return Pad(
        key=key,
        follow_key=pad.follow_key,
        editable=key == pad.id and not (pad.contest and pad.contest.closed),
        version=pad.version,
        changed_at=pad.changed_at,
        revision=pad.revision,
        terms=PadTerms.from_stored(terms),
        hands=tuple(hands),
        totals=totals,
        dealer=terms.seating[opening.dealer],
        stake=terms.stake * opening.multiplier,
        contest=PadContest.from_stored(pad.contest) if pad.contest else None,
    )


def _next_opening(terms: StoredTerms, opening: Opening, hand: StoredHand) -> Opening:
    """The deal passes round the table as it sits now, from whoever the hand says dealt it."""
    game, seat_of, result = game_class(terms.game), terms.seating.index, hand.result
    dealer = opening.dealer if result.dealer is None else seat_of(result.dealer)
    winner = None if result.winner is None else seat_of(result.winner)
    rules = game.house_rules.parse(hand.terms.rules)
    return game.next_opening(Opening(dealer, opening.multiplier), winner, rules)
