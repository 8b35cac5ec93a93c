"""Entering, correcting and undoing hands. Each returns the pad as it should be, or refuses."""

import time
from dataclasses import replace

from chaguan.core.errors import ChaguanError, Fault
from chaguan.core.match import MAX_HANDS
from chaguan.hall.common.keys import new_key
from chaguan.hall.pads.errors import PadRefusal
from chaguan.hall.pads.facts import canonical, meaning, result_of
from chaguan.hall.pads.messages import PadEntry, PadHandChange
from chaguan.hall.pads.models import Facts, StoredHand, StoredHandTerms, StoredPad


def enter(pad: StoredPad, id: str, entry: PadEntry) -> StoredPad:
    """Only the editor knows if a hand that they have not seen is theirs, so they are asked."""
    for hand in pad.hands:
        if hand.id == id:
            if _is_same(pad, hand, entry, entry.seating or hand.terms.seating):
                return pad
            raise ChaguanError(PadRefusal.CHANGED)
    entered = _add(pad, id, entry)
    unseen = [hand for hand in pad.hands if hand.since > entry.known and not hand.undone]
    for hand in reversed(unseen):
        if _is_same(pad, hand, entry, entry.seating or pad.terms.seating):
            raise ChaguanError(PadRefusal.ALREADY_ENTERED, number=hand.number)
    if unseen:
        raise ChaguanError(PadRefusal.CHANGED)
    return entered


def save(pad: StoredPad, number: int, change: PadHandChange) -> StoredPad:
    """A corrected hand keeps the terms that it was played at."""
    if number == len(pad.hands) + 1:
        return _add(pad, new_key(), change)
    old = _find(pad, number)
    facts = _read(pad, change, old.terms)
    if not old.undone and _is_same(pad, old, change, change.seating or old.terms.seating):
        return pad
    since = pad.version + 1 if old.undone else old.since
    new = replace(
        old,
        undone=False,
        since=since,
        facts=facts,
        result=result_of(pad.terms.game, facts, old.terms),
    )
    return _revise(pad, new, change.revision)


def undo(pad: StoredPad, number: int, revision: int) -> StoredPad:
    hand = _find(pad, number)
    return pad if hand.undone else _revise(pad, replace(hand, undone=True), revision)


def _add(pad: StoredPad, id: str, written: PadEntry | PadHandChange) -> StoredPad:
    if len(pad.hands) >= MAX_HANDS:
        raise ChaguanError(PadRefusal.FULL, limit=MAX_HANDS)
    terms = StoredHandTerms(stake=pad.terms.stake, rules=pad.terms.rules, seating=pad.terms.seating)
    facts = _read(pad, written, terms)
    hand = StoredHand(
        id=id,
        number=len(pad.hands) + 1,
        revision=1,
        since=pad.version + 1,
        undone=False,
        facts=facts,
        terms=terms,
        result=result_of(pad.terms.game, facts, terms),
        entered_at=time.time(),
    )
    return replace(pad, hands=(*pad.hands, hand))


def _read(pad: StoredPad, written: PadEntry | PadHandChange, terms: StoredHandTerms) -> Facts:
    if written.facts.game != pad.terms.game:
        raise ChaguanError(Fault.WRONG_GAME, expected=pad.terms.game, name=written.facts.game)
    game, facts = pad.terms.game, written.facts.given()
    result_of(game, facts, terms)  # so that a refusal names the seats as they were written
    return canonical(game, facts, written.seating or terms.seating, terms.seating)


def _is_same(
    pad: StoredPad, hand: StoredHand, written: PadEntry | PadHandChange, seating: list[int]
) -> bool:
    game = pad.terms.game
    if written.facts.game != game:
        return False
    stored = meaning(game, hand.facts, hand.terms.seating)
    return stored == meaning(game, written.facts.given(), seating)


def _find(pad: StoredPad, number: int) -> StoredHand:
    if number > len(pad.hands):
        raise ChaguanError(PadRefusal.NO_SUCH_HAND, number=number)
    return pad.hands[number - 1]


def _revise(pad: StoredPad, hand: StoredHand, revision: int) -> StoredPad:
    if hand.revision != revision:
        raise ChaguanError(PadRefusal.CHANGED)
    hands = list(pad.hands)
    hands[hand.number - 1] = replace(hand, revision=revision + 1)
    return replace(pad, hands=tuple(hands))
