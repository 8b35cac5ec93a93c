"""All that must survive a restart about a table, but for the moves of its latest hand."""

import secrets
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from chaguan.fairness import new_secret
from chaguan.game import SEATS, Scores
from chaguan.hall.keys import new_key
from chaguan.hall.protocol.api import DealSource
from chaguan.hall.protocol.common import Kind, Options, Phase
from chaguan.hall.store.tables import Move
from chaguan.match import MAX_HANDS, Match


class Person(BaseModel, frozen=True):
    """A user, as tables know one."""

    id: str
    name: str
    bot: bool = False


class Seat(BaseModel):
    """Held by a person, or else by the hall's bot of a level."""

    person: Person | None = None
    level: str | None = None
    ready: bool = False
    autopilot: bool = False
    votes_to_end: bool = False
    leaving: bool = False  # gone, and the autopilot finishes the hand
    successor: Person | None = None


class Position(BaseModel, frozen=True):
    """Where a hand starts: at the deal, or for practice some moves after it."""

    deal: dict[str, Any]
    moves: tuple[Move, ...] = ()


class Dealt(BaseModel, frozen=True):
    serial: int
    number: int
    stake: int
    position: Position
    source: DealSource | None


class Result(BaseModel, frozen=True):
    hand_id: str | None
    stake: int
    scores: Scores  # at a stake of 1
    winner: int | None


class TableState(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True)  # it holds the deal

    id: str = Field(default_factory=new_key)
    code: str | None = None
    kind: Kind
    options: Options
    owner: str | None
    seats: list[Seat | None]
    removed: list[str] = []
    phase: Phase = "waiting"
    paused: bool = False
    paused_by: str | None = None  # a user's id, which counts only while the table is paused
    first_dealer: int = Field(default_factory=lambda: secrets.randbelow(SEATS))
    results: list[Result] = []
    secret: str = Field(default_factory=new_secret)  # of the coming deal
    deals: int = 0
    dealt: Dealt | None = None
    practice: Position | None = None
    original_scores: tuple[int, ...] | None = None  # of the hand that is practised

    def people(self) -> Iterator[tuple[Person, Seat]]:
        return ((seat.person, seat) for seat in self.seats if seat and seat.person)

    def seat_of(self, person: Person) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.person and seat.person.id == person.id:
                return number
        return None

    def promised_to(self, person: Person) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.successor and seat.successor.id == person.id:
                return number
        return None

    def pauser(self) -> int | None:
        """The seat of the person who paused, if they still hold one."""
        for number, seat in enumerate(self.seats):
            if self.paused and seat and seat.person and seat.person.id == self.paused_by:
                return number
        return None

    def members(self) -> frozenset[str]:
        """The users who will find this table under their own."""
        seated = [person for person, seat in self.people() if not seat.leaving]
        promised = [seat.successor for seat in self.seats if seat and seat.successor]
        return frozenset(person.id for person in seated + promised)

    def gives_advice(self) -> bool:
        """The expert helps one person against three bots, and people only if the room allows."""
        return self.options.advice or len(list(self.people())) == 1

    def match(self) -> Match:
        options = self.options
        match = Match(
            options.game,
            options.hands or MAX_HANDS,
            stake=options.stake,
            rules=options.rules,
            first_dealer=self.first_dealer,
        )
        for result in self.results:
            match.enter(result.scores, result.winner)
        return match
