"""A score pad, as pages see it and change it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from chaguan.core.game import SEATS, Scores
from chaguan.core.house_rules import Setting
from chaguan.core.match import MAX_STAKE
from chaguan.hall.common.messages import Inbound, Outbound, Rules, SeatNumber, Word
from chaguan.hall.scorer.messages import AnyFacts

MAX_COUNTER = 2**31 - 1

Revision = Annotated[int, Field(ge=0, le=MAX_COUNTER)]
"""How many times something has been written. A change names the one that it was made from."""
Name = Annotated[str, Field(max_length=200)]
Stake = Annotated[int, Field(ge=1, le=MAX_STAKE)]


def _everyone_once(players: list[int]) -> list[int]:
    if len(set(players)) != SEATS:
        raise ValueError("each player takes one seat")
    return players


Seating = Annotated[
    list[SeatNumber], Field(min_length=SEATS, max_length=SEATS), AfterValidator(_everyone_once)
]
"""The players in the order of play. A player is a place in ``names``, and keeps it for good."""


class PadTerms(Inbound):
    """The players, and what the next hand is played at."""

    game: Word
    names: list[Name] = Field(min_length=SEATS, max_length=SEATS)
    stake: Stake = 1
    first_dealer: SeatNumber = Field(0, description="A player.")
    rules: Rules = Field({})
    seating: Seating = Field(list(range(SEATS)), description="The players in the order of play.")


class PadTermsChange(Inbound):
    terms: PadTerms
    revision: Revision


class SomePadTerms(Inbound):
    names: dict[SeatNumber, Name] = Field({}, max_length=SEATS, description="By player.")
    stake: Stake | None = None
    first_dealer: SeatNumber | None = None
    rules: Rules = Field({})
    seating: Seating | None = None


class PadTermsEdit(Inbound):
    new: SomePadTerms
    old: SomePadTerms = Field(
        SomePadTerms(), description="What the editor saw. A third value on the pad is a conflict."
    )
    all_hands: list[Literal["stake", "rules", "seating"]] = Field(
        [], max_length=3, description="The terms that the hands so far take too."
    )


class _Written(Inbound):
    facts: AnyFacts
    seating: Seating | None = Field(
        None, description="The player in each seat of the facts; by default as the hand is seated."
    )


class PadEntry(_Written):
    known: Revision = Field(description="The pad's version when the editor began this hand.")


class PadHandChange(_Written):
    revision: Revision = Field(description="0 for a new hand.")


class HandTerms(Outbound):
    """What one hand was played at."""

    stake: int = Field(description="Before any doubling.")
    rules: dict[str, Setting]
    seating: list[int] = Field(description="The player in each seat of the facts.")


class PadHand(Outbound):
    id: str = Field(description="The one that it was entered under.")
    number: int = Field(description="From 1, in the order of entry. It never changes.")
    revision: int
    since: int = Field(description="The pad's version that added it, or last put it back.")
    undone: bool = Field(description="It does not count, and saving it again puts it back.")
    facts: AnyFacts
    terms: HandTerms
    stake: int
    scores: Scores = Field(description="By player, the stake included.")
    totals: Scores = Field(description="After this hand.")


class PadContest(Outbound):
    """Its director sets the pad's names, stake and rules."""

    id: str
    round: int
    table: int
    hands: int | None = Field(description="How many the round has, at most.")
    closed: bool = Field(description="Only the director's correction can now change the result.")


class Pad(Outbound):
    key: str = Field(description="The one that it was asked for by.")
    follow_key: str = Field(description="It reads the pad, and cannot change it.")
    editable: bool
    version: int = Field(description="It grows with every change.")
    changed_at: float = Field(description="Seconds since 1970.")
    revision: int = Field(description="Of the terms.")
    terms: PadTerms
    digest: str = Field(description="Of all the hands; pass it as `kept`.")
    omitted: int = Field(description="How many of the first hands are left out, as `kept` allows.")
    hands: tuple[PadHand, ...]
    totals: Scores
    dealer: int = Field(description="The player who deals the next hand.")
    stake: int = Field(description="Of the next hand.")
    contest: PadContest | None


class PadLink(Outbound):
    url: str | None = Field(description="For following; null if only the host can reach the hall.")
    qr: str | None
