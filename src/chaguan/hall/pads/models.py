"""A score pad, as it is stored."""

from dataclasses import dataclass

from chaguan.hall.pads.messages import HandTerms, PadTerms
from chaguan.hall.scorer.messages import AnyFacts, Result


@dataclass(frozen=True, slots=True)
class StoredHand:
    id: str
    number: int
    revision: int
    since: int
    undone: bool
    facts: AnyFacts  # by seat
    terms: HandTerms
    result: Result  # by player


@dataclass(frozen=True, slots=True)
class StoredPad:
    id: str
    follow_key: str
    version: int
    revision: int
    changed_at: float
    terms: PadTerms
    hands: tuple[StoredHand, ...]
