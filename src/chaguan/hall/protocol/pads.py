"""A score pad, as pages see it and change it."""

from typing import Annotated

from pydantic import Field

from chaguan.game import SEATS, Scores
from chaguan.hall.protocol.common import Inbound, Outbound, SeatNumber, Word
from chaguan.hall.protocol.scoring import AnyFacts, Rules
from chaguan.match import MAX_STAKE

MAX_COUNTER = 2**31 - 1

Revision = Annotated[int, Field(ge=0, le=MAX_COUNTER)]
"""How many times something has been written. A change names the one that it was made from."""


class PadTerms(Inbound):
    game: Word
    names: list[Annotated[str, Field(max_length=200)]] = Field(min_length=SEATS, max_length=SEATS)
    stake: int = Field(1, ge=1, le=MAX_STAKE)
    first_dealer: SeatNumber = 0
    rules: Rules = Field({})


class PadTermsChange(Inbound):
    terms: PadTerms
    revision: Revision


class PadHandChange(Inbound):
    facts: AnyFacts
    revision: Revision = Field(description="0 for a new hand.")


class PadHand(Outbound):
    number: int = Field(description="From 1, in the order of entry. It never changes.")
    revision: int
    undone: bool = Field(description="It does not count, and saving it again puts it back.")
    facts: AnyFacts
    stake: int
    scores: Scores = Field(description="The stake included.")
    totals: Scores = Field(description="After this hand.")


class Pad(Outbound):
    key: str = Field(description="The one that it was asked for by.")
    follow_key: str = Field(description="It reads the pad, and cannot change it.")
    editable: bool
    version: int = Field(description="It grows with every change.")
    revision: int = Field(description="Of the terms.")
    terms: PadTerms
    hands: tuple[PadHand, ...]
    totals: Scores
    dealer: int = Field(description="Of the next hand.")
    stake: int = Field(description="Of the next hand.")


class PadLink(Outbound):
    url: str | None = Field(description="For following; null if only the host can reach the hall.")
    qr: str | None
