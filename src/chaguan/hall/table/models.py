"""All that must survive a restart about a table, but for its results and its latest moves.

It is written whole at each change, so nothing in it may grow with the length of a match.
"""

import secrets
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from chaguan.core.fairness import new_secret
from chaguan.core.game import SEATS, Opening, Scores
from chaguan.core.house_rules import Setting
from chaguan.hall.common.keys import new_key

MAX_MATCH_HANDS = 64
MAX_MATCH_HOURS = 48  # ahead, for an end time

Kind = Literal["solo", "room", "quick", "practice", "contest"]
Phase = Literal["waiting", "playing", "between", "finished"]
Speed = Literal["slow", "normal", "fast"]
Phrase = Literal[
    "hello", "hurry", "wait", "well_played", "lucky", "thanks", "sorry", "one_more", "goodbye"
]
Move = tuple[int, str]  # a seat and its action


class StoredOptions(BaseModel, frozen=True, extra="forbid"):
    """What a table plays, and how."""

    game: str
    hands: int | None  # None: until the players stop
    ends_at: int | None = None  # seconds since 1970
    stake: int = 1
    clock: int | None = None  # seconds a move
    rules: dict[str, Setting] = {}
    speed: Speed = "normal"
    public: bool = False
    spectators: bool = False
    advice: bool = False


class Person(BaseModel, frozen=True):
    """A user, as tables know one."""

    id: str
    name: str
    bot: bool = False
    face: str | None = None
    voice: str | None = None


class StoredContestTable(BaseModel, frozen=True):
    """Which table of which contest this is. It holds no secret."""

    id: str
    round: int
    table: int
    starts_at: float  # seconds since 1970
    aids: bool
    duplicate: bool


class Seat(BaseModel):
    """Held by a person, or else by the hall's bot of a level."""

    person: Person | None = None
    level: str | None = None
    ready: bool = False
    autopilot: bool = False
    autopilot_moves: int = 0  # in this hand of a contest, up to `AWAY_AFTER`
    vote: bool | None = None  # on ending the match
    wants_bots: bool = False  # in the empty seats of a circle's table
    resumed_by: set[int] = set()  # the seats that ended this one's pauses, since the deal
    leaving: bool = False  # gone, and the autopilot finishes the hand
    successor: Person | None = None


class Ban(BaseModel, frozen=True):
    key: str = Field(default_factory=new_key)
    person: Person


class Comeback(BaseModel):
    """A stranger who says that they are one of the players who dropped out."""

    key: str = Field(default_factory=new_key)
    person: Person
    voters: set[str]
    answers: dict[str, str | None] = {}  # by voter, the user that this is, if any

    def awaits(self, user_id: str) -> bool:
        return user_id in self.voters and user_id not in self.answers


class Position(BaseModel, frozen=True):
    """Where a hand starts: at the deal, or for practice some moves after it."""

    deal: dict[str, Any]
    moves: tuple[Move, ...] = ()
    stake: int = 1


class StoredDealSource(BaseModel, frozen=True):
    """All that a deal derives from. It goes into the hand's record as it is."""

    method: str
    commitment: str
    secret: str
    contributions: tuple[str, ...]
    dealer: int


class Dealt(BaseModel, frozen=True):
    serial: int
    number: int
    stake: int
    position: Position
    source: StoredDealSource | None


class Share(BaseModel):
    """The part of a match that one person played, or one seat's bot."""

    person: Person | None
    level: str | None
    seat: int
    hands: int = 0
    total: int = 0

    def is_of(self, person: Person) -> bool:
        return self.person is not None and self.person.id == person.id


class Tally(BaseModel):
    """A match so far. Results name their players by place in `shares`, which only grows."""

    hands: int = 0
    totals: Scores = (0,) * SEATS
    shares: list[Share] = []
    opening: Opening = Field(default_factory=lambda: Opening(secrets.randbelow(SEATS)))

    def places_of(self, person: Person) -> tuple[int, ...]:
        """There are two if someone played both as a guest and in their account."""
        return tuple(place for place, share in enumerate(self.shares) if share.is_of(person))


class TableState(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True)  # it holds the deal

    id: str = Field(default_factory=new_key)
    code: str | None = None
    kind: Kind
    circle: str | None = None  # whose standing table this room is; it then has no owner or code
    options: StoredOptions
    owner: str | None
    seats: list[Seat | None]
    bans: list[Ban] = []
    comeback: Comeback | None = None
    phase: Phase = "waiting"
    paused: bool = False
    paused_by: str | None = None  # a user's id, which counts only while the table is paused
    tally: Tally = Field(default_factory=Tally)  # while waiting, still that of the last match
    secret: str = Field(default_factory=new_secret)  # of the coming deal
    deals: int = 0
    dealt: Dealt | None = None
    unplayed: int = 0  # hands in a row that ended before anybody played
    voided: bool = False  # the engine refused a stored hand, and none has been finished since
    practice: Position | None = None
    original_scores: tuple[int, ...] | None = None  # of the hand that is practised
    contest: StoredContestTable | None = None
    deal_seed: str | None = None  # of duplicate deals' secrets

    deputy: str | None = Field(None, exclude=True)  # arranges the room while its owner is gone
    evicted: list[str] = Field([], exclude=True)  # unseated by the owner, and yet to be told

    @property
    def acting_owner(self) -> str | None:
        return self.deputy or self.owner

    @property
    def under_way(self) -> bool:
        return self.phase in ("playing", "between")

    @property
    def allows_pauses(self) -> bool:
        return self.under_way and self.kind not in ("quick", "contest")

    @property
    def allows_aids(self) -> bool:
        return self.contest is None or self.contest.aids

    @property
    def holds_its_players(self) -> bool:
        """A contest's table plays on to the end, and nobody can give up a seat before that."""
        return self.contest is not None and self.phase != "finished"

    @property
    def deal_set(self) -> str | None:
        contest = self.contest
        return f"{contest.id} {contest.round}" if contest and contest.duplicate else None

    def people(self) -> Iterator[tuple[Person, Seat]]:
        return ((seat.person, seat) for seat in self.seats if seat and seat.person)

    def staying(self) -> list[tuple[Person, Seat]]:
        return [(person, seat) for person, seat in self.people() if not seat.leaving]

    def seat_of(self, person: Person) -> int | None:
        """One who signed in at this table may also have a seat that they are leaving."""
        found = None
        for number, seat in enumerate(self.seats):
            if seat and seat.person and seat.person.id == person.id:
                if not seat.leaving:
                    return number
                found = number
        return found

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
        seated = [person for person, _ in self.staying()]
        promised = [seat.successor for seat in self.seats if seat and seat.successor]
        return frozenset(person.id for person in seated + promised)

    def named(self) -> frozenset[str]:
        """The users whose names the table shows, and so must hear of a change to the account."""
        played = {share.person.id for share in self.tally.shares if share.person}
        return self.members() | played | {person.id for person, _ in self.people()}

    def is_banned(self, person: Person) -> bool:
        return any(ban.person.id == person.id for ban in self.bans)

    def gives_advice(self) -> bool:
        """The expert helps one person against three bots, and people only if the room allows."""
        return self.options.advice or (len(list(self.people())) == 1 and not self.contest)
