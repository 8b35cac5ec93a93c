"""A contest, as it is stored: one document, which holds no sums."""

import secrets
from collections import Counter
from typing import Literal

from pydantic import BaseModel, Field

from chaguan.contests.standings import Method, TieBreak
from chaguan.core.errors import ChaguanError
from chaguan.core.game import SEATS, Scores
from chaguan.core.house_rules import Setting
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.names import folded
from chaguan.hall.contests.errors import ContestRefusal

MAX_ENTRANTS = 256
MAX_ROUNDS = 16

Venue = Literal["online", "pads"]
Seating = Literal["draw", "swiss"]
Leftovers = Literal["sit_out", "bots"]
ContestPhase = Literal["entry", "under_way", "finished"]
RoundPhase = Literal["drawn", "playing", "ended"]
EntrantStatus = Literal["ready", "unclaimed", "not_checked_in", "withdrawn", "replaced"]


class StoredFormat(BaseModel, frozen=True, extra="forbid"):
    venue: Venue
    game: str
    rules: dict[str, Setting]
    stake: int
    rounds: int
    final: bool
    hands: int | None
    minutes: int | None
    check_in: bool
    seating: Seating
    leftovers: Leftovers
    scoring: Method
    cap: int | None
    places: tuple[int, ...]
    tie_breaks: tuple[TieBreak, ...]
    duplicate: bool
    clock: int
    aids: bool
    spectators: bool


class StoredEntrant(BaseModel):
    number: int
    name: str
    user: str | None = None
    listed_by: str | None = None  # the request in which the director gave this name
    checked_in: bool = False
    withdrawn: bool = False
    replaces: int | None = None
    line: int  # whose score this one carries on: their own, unless they are a substitute


class StoredHand(BaseModel, frozen=True):
    scores: Scores
    away: tuple[int, ...] = ()  # the seats that the autopilot played
    id: str | None = None  # in the ledger


class StoredTable(BaseModel):
    seats: list[int | None]  # entrants, and None for a bot
    key: str = Field(default_factory=new_key)  # the online table's id, or the pad's
    follow_key: str | None = None  # the pad's
    hands: list[StoredHand] = []  # copied when the round ends, so that nothing can change them


class StoredRound(BaseModel):
    number: int
    key: str = Field(default_factory=new_key)  # tells a draw from one that has replaced it
    final: bool
    duplicate: bool
    hands: int | None
    minutes: int | None
    tables: list[StoredTable]
    sitting_out: list[int]
    phase: RoundPhase = "drawn"
    starts_at: float | None = None

    @property
    def ends_at(self) -> int | None:
        return (
            round(self.starts_at) + 60 * self.minutes if self.starts_at and self.minutes else None
        )

    def entrants(self) -> set[int]:
        seated = {each for table in self.tables for each in table.seats if each is not None}
        return seated | set(self.sitting_out)

    def place_of(self, entrant: int) -> tuple[int, int] | None:
        """The table's number, and the seat."""
        for number, table in enumerate(self.tables, 1):
            if entrant in table.seats:
                return number, table.seats.index(entrant)
        return None


class StoredCorrection(BaseModel, frozen=True):
    id: str
    round: int
    table: int
    hand: int | None
    before: Scores
    scores: Scores
    reason: str
    made_at: float


class StoredContest(BaseModel):
    id: str
    link_key: str = Field(default_factory=new_key)
    director: str
    name: str
    format: StoredFormat
    entry_open: bool = True
    version: int = 0  # of the three above
    seed: int = Field(default_factory=lambda: secrets.randbits(53))
    entrants: list[StoredEntrant] = []
    last_number: int = 0  # an entrant's number is never used twice
    rounds: list[StoredRound] = []
    corrections: list[StoredCorrection] = []

    @property
    def all_rounds(self) -> int:
        return self.format.rounds + self.format.final

    @property
    def phase(self) -> ContestPhase:
        if len(self.rounds) == self.all_rounds and not self.open_round:
            return "finished"
        return "under_way" if any(each.phase != "drawn" for each in self.rounds) else "entry"

    @property
    def open_round(self) -> StoredRound | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].phase != "ended" else None

    def round(self, number: int) -> StoredRound:
        if number > len(self.rounds):
            raise ChaguanError(ContestRefusal.NO_SUCH_ROUND, number=number)
        return self.rounds[number - 1]

    def entrant(self, number: int) -> StoredEntrant:
        for entrant in self.entrants:
            if entrant.number == number:
                return entrant
        raise ChaguanError(ContestRefusal.NO_SUCH_ENTRANT, number=number)

    def entrant_of(self, user_id: str | None) -> StoredEntrant | None:
        return next((each for each in self.entrants if user_id and each.user == user_id), None)

    def users(self) -> set[str]:
        return {self.director} | {each.user for each in self.entrants if each.user}

    def drawn(self) -> set[int]:
        """The entrants whom any round names."""
        return {entrant for each in self.rounds for entrant in each.entrants()}

    def least_players(self) -> int:
        """How many must be ready for the next round to be drawn."""
        if len(self.rounds) >= self.format.rounds:  # the final
            return SEATS
        tables = 2 if self.format.duplicate else 1  # one table has no comparison
        return tables * SEATS - (SEATS - 1 if self.format.leftovers == "bots" else 0)

    def labels(self) -> dict[int, str]:
        """Each entrant's name, with their number if another has the same."""
        uses = Counter(folded(each.name) for each in self.entrants if each.name)
        return {
            each.number: f"{each.name} #{each.number}" if uses[folded(each.name)] > 1 else each.name
            for each in self.entrants
        }

    def pad_names(self, round: StoredRound) -> dict[str, list[str]]:
        """By the key of each table's pad, which needs a name for a deleted account too."""
        labels = self.labels()
        return {
            table.key: [labels[entrant] or f"#{entrant}" for entrant in table.seats if entrant]
            for table in round.tables
        }

    def statuses(self) -> dict[int, EntrantStatus]:
        """Only the `ready` are drawn."""
        replaced = {each.replaces for each in self.entrants}

        def status(entrant: StoredEntrant) -> EntrantStatus:
            if entrant.number in replaced:
                return "replaced"
            if entrant.withdrawn:
                return "withdrawn"
            if self.format.venue == "online" and entrant.user is None:
                return "unclaimed"
            return "not_checked_in" if self.format.check_in and not entrant.checked_in else "ready"

        return {each.number: status(each) for each in self.entrants}

    def require_director(self, user_id: str) -> None:
        if user_id != self.director:
            raise ChaguanError(ContestRefusal.NOT_DIRECTOR)

    def require_unfinished(self) -> None:
        if self.phase == "finished":
            raise ChaguanError(ContestRefusal.FINISHED)
