"""A stored pad, added up as a match."""

import json
from dataclasses import replace

from chaguan.hall.protocol.pads import Pad, PadHand, PadTerms
from chaguan.hall.protocol.scoring import Result
from chaguan.hall.store.pads import StoredPad
from chaguan.match import Match


def start_match(terms: PadTerms) -> Match:
    return Match(terms.game, stake=terms.stake, rules=terms.rules, first_dealer=terms.first_dealer)


def add_up(stored: StoredPad, key: str) -> Pad:
    """The pad as the holder of this key may see it."""
    head = stored.head
    terms = PadTerms.model_validate_json(head.terms)
    match, hands = start_match(terms), []
    for row in stored.hands:
        result, stake = Result(**json.loads(row.result)), match.stake
        if not row.undone:
            # Who dealt is a fact of the table, which correcting an earlier hand cannot change.
            if result.dealer is not None:
                match.opening = replace(match.opening, dealer=result.dealer)
            match.enter(result.scores, result.winner)
        hands.append(
            PadHand(
                number=row.number,
                revision=row.revision,
                undone=row.undone,
                facts=json.loads(row.facts),
                stake=stake,
                scores=tuple(stake * score for score in result.scores),
                totals=match.totals,
            )
        )
    return Pad(
        key=key,
        follow_key=head.follow_key,
        editable=key == head.id,
        version=head.version,
        revision=head.revision,
        terms=terms,
        hands=tuple(hands),
        totals=match.totals,
        dealer=match.opening.dealer,
        stake=match.stake,
    )
