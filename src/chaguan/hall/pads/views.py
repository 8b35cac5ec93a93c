"""A stored pad, as pages see it."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b

from pydantic_core import to_json

from chaguan.hall.pads.messages import HandTerms, Pad, PadContest, PadHand, PadTerms
from chaguan.hall.pads.models import StoredPad
from chaguan.hall.pads.totals import Line, add_up


def describe(pad: StoredPad, key: str, kept: str | None = None) -> Pad:
    """For the holder of this key, who may have `kept` the hands with an earlier digest."""
    terms, sums = pad.terms, add_up(pad)
    digests = list(_digests(sums.lines))
    omitted = digests.index(kept) if kept in digests else 0
    return Pad(
        key=key,
        follow_key=pad.follow_key,
        editable=key == pad.id and not (pad.contest and pad.contest.closed),
        version=pad.version,
        changed_at=pad.changed_at,
        revision=pad.revision,
        terms=PadTerms.from_stored(terms),
        digest=digests[-1],
        omitted=omitted,
        hands=tuple(map(_hand, sums.lines[omitted:])),
        totals=sums.totals,
        dealer=terms.seating[sums.next_opening.dealer],
        stake=terms.stake * sums.next_opening.multiplier,
        contest=PadContest.from_stored(pad.contest) if pad.contest else None,
    )


def _digests(lines: Iterable[Line]) -> Iterator[str]:
    """Of none of the lines, of the first, of the first two, and so on.

    A version could not stand for them, as a hall restored from a backup uses its numbers again.
    """
    running = blake2b(digest_size=8)
    yield running.hexdigest()
    for line in lines:
        running.update(to_json(line))
        yield running.hexdigest()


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
