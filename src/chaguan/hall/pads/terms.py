"""Changing a pad's names, stake, rules and seating."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from chaguan.core.errors import ChaguanError
from chaguan.core.registry import game_class
from chaguan.hall.common.names import folded, nickname
from chaguan.hall.pads.errors import PadRefusal
from chaguan.hall.pads.facts import canonical, result_of
from chaguan.hall.pads.messages import PadTerms, PadTermsChange, PadTermsEdit, SomePadTerms
from chaguan.hall.pads.models import StoredHand, StoredPad, StoredTerms


def checked(terms: PadTerms | StoredTerms, old_names: Sequence[str] = ()) -> StoredTerms:
    """With every rule spelled out, so that a later change of defaults cannot alter a pad."""
    rules = game_class(terms.game).house_rules.parse(terms.rules).settings()
    # A name that stays is not judged again: that would block every other change.
    kept = {player for player, name in enumerate(old_names) if name == terms.names[player]}
    names = [name if player in kept else nickname(name) for player, name in enumerate(terms.names)]
    plain = [folded(name) for name in names]
    for player, name in enumerate(names):
        if player not in kept and plain.count(plain[player]) > 1:
            raise ChaguanError(PadRefusal.SAME_NAME, name=name)
    return StoredTerms.model_validate(terms.model_dump() | {"names": names, "rules": rules})


def edit(pad: StoredPad, change: PadTermsEdit) -> StoredPad:
    """Edits of different terms merge, and two of one term conflict."""
    terms = checked(_with(pad.terms, change.new), pad.terms.names)
    now, seen, wanted = map(_each_term, (pad.terms, _with(pad.terms, change.old), terms))
    if any(value not in (seen[term], wanted[term]) for term, value in now.items()):
        raise ChaguanError(PadRefusal.CHANGED)
    return _adopt(pad, terms, change.all_hands)


def overwrite(pad: StoredPad, change: PadTermsChange) -> StoredPad:
    terms = checked(change.terms, pad.terms.names)
    if terms != pad.terms and change.revision != pad.revision:
        raise ChaguanError(PadRefusal.CHANGED)
    return _adopt(pad, terms, ["stake"] if terms.stake != pad.terms.stake else [])


def _with(terms: StoredTerms, some: SomePadTerms) -> StoredTerms:
    names = [some.names.get(player, name) for player, name in enumerate(terms.names)]
    rules = game_class(terms.game).house_rules.parse(terms.rules).changed(some.rules)
    merged = {"names": names, "rules": rules.settings()}
    return terms.model_copy(update=some.model_dump(exclude_none=True) | merged)


def _each_term(terms: StoredTerms) -> dict[object, Any]:
    """Each name and each rule counts as a term of its own."""
    names = {("name", player): name for player, name in enumerate(terms.names)}
    rules = {("rule", rule): setting for rule, setting in terms.rules.items()}
    others = terms.model_dump(exclude={"names", "rules"})
    return dict([*names.items(), *rules.items(), *others.items()])


def _adopt(pad: StoredPad, terms: StoredTerms, all_hands: Collection[str]) -> StoredPad:
    if pad.hands and (terms.game, terms.first_dealer) != (pad.terms.game, pad.terms.first_dealer):
        raise ChaguanError(PadRefusal.STARTED)
    shared = {name: getattr(terms, name) for name in all_hands}
    hands, counted = [], 0
    for hand in pad.hands:
        counted += not hand.undone
        try:
            hands.append(_rescore(terms.game, hand, shared))
        except ChaguanError as error:
            if not hand.undone:
                raise ChaguanError(PadRefusal.CANNOT_RESCORE, number=counted) from error
            hands.append(hand)
    revision = pad.revision + (terms != pad.terms)
    return replace(pad, terms=terms, revision=revision, hands=tuple(hands))


def _rescore(game: str, hand: StoredHand, shared: dict[str, Any]) -> StoredHand:
    terms = hand.terms.model_copy(update=shared)
    if (terms.rules, terms.seating) == (hand.terms.rules, hand.terms.seating):
        return replace(hand, terms=terms)
    facts = canonical(game, hand.facts, hand.terms.seating, terms.seating)
    return replace(hand, terms=terms, facts=facts, result=result_of(game, facts, terms))
