"""A stored pad, as pages see it."""

from chaguan.hall.pads.messages import HandTerms, Pad, PadContest, PadHand, PadTerms
from chaguan.hall.pads.models import StoredPad
from chaguan.hall.pads.totals import Line, add_up


def describe(pad: StoredPad, key: str, kept: int | None = None) -> Pad:
    """For the holder of this key, who may have `kept` the hands of an earlier version."""
    terms, sums = pad.terms, add_up(pad)
    omitted = 0 if kept is None else _unchanged_since(pad, kept)
    return Pad(
        key=key,
        follow_key=pad.follow_key,
        editable=key == pad.id and not (pad.contest and pad.contest.closed),
        version=pad.version,
        changed_at=pad.changed_at,
        revision=pad.revision,
        terms=PadTerms.from_stored(terms),
        omitted=omitted,
        hands=tuple(map(_hand, sums.lines[omitted:])),
        totals=sums.totals,
        dealer=terms.seating[sums.next_opening.dealer],
        stake=terms.stake * sums.next_opening.multiplier,
        contest=PadContest.from_stored(pad.contest) if pad.contest else None,
    )


def _unchanged_since(pad: StoredPad, version: int) -> int:
    """How many hands the pad had at this version, if every change since has added one; or else 0.

    Each change makes one version, and a hand that was never revised has that of its entry.
    """
    added = [hand.since for hand in pad.hands if hand.since > version and hand.revision == 1]
    only_added = version <= pad.version and added == [*range(version + 1, pad.version + 1)]
    return len(pad.hands) - len(added) if only_added else 0


def _hand(line: Line) -> PadHand:
    hand = line.hand
    return PadHand(
        id=hand.id,
        number=hand.number,
        revision=hand.revision,
        since=hand.since,
        undone=hand.undone,
        facts=hand.facts,
        terms=HandTerms.from_stored(hand.terms),
        stake=line.stake,
        scores=line.scores,
        totals=line.totals,
    )
