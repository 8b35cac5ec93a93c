"""What is stored about a table beside its state, and what each step writes."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from chaguan.core.game import Scores
from chaguan.hall.points.ledger import Settlement
from chaguan.hall.table.models import Kind, Move, Phase, StoredContestTable, StoredOptions

Listing = Literal["public", "quick", "circle_match", "circle_idle", "contest"]


class StoredPlayer(BaseModel, frozen=True):
    name: str
    bot: bool
    level: str | None
    face: str | None = None


class StoredSummary(BaseModel, frozen=True):
    """Enough to list a table without loading it, and none of its secrets."""

    id: str
    kind: Kind
    options: StoredOptions
    phase: Phase
    seats: tuple[StoredPlayer | None, ...]
    hands_played: int
    circle: str | None = None
    contest: StoredContestTable | None = None

    @property
    def under_way(self) -> bool:
        return self.phase in ("playing", "between")


class StoredResult(BaseModel, frozen=True):
    """One finished hand of a table's latest match."""

    number: int
    id: str | None  # in the ledger, which practice never reaches
    stake: int
    scores: Scores
    players: tuple[int, ...]  # by seat, a place in the tally's shares


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table's row: its state, and what others need in order to find it."""

    state: str
    summary: str
    listing: Listing | None
    users: dict[str, bool]  # whether each has a seat
    next_deal: int | None = None  # the first duplicate deal that it has yet to finish

    def columns(self) -> dict[str, object]:
        found = {"state": self.state, "summary": self.summary, "listing": self.listing}
        return {**found, "next_deal": self.next_deal, "active_at": time.time()}


@dataclass(frozen=True, slots=True)
class StoredTable:
    state: str
    moves: list[Move]
    results: Sequence[StoredResult] = ()
    choosers: Sequence[tuple[int, str]] = ()  # a move's number, and the user who made it unaided


@dataclass(frozen=True, slots=True)
class ReturnedSeat:
    """By “this is me”, from one user to another."""

    old_id: str
    new_id: str
    votes: int


@dataclass(slots=True)
class Change:
    """What one step of a table has to make durable, all or nothing."""

    table: str
    moves: list[dict[str, Any]] = field(default_factory=list)
    snapshot: Snapshot | None = None
    reseated: bool = False
    relisted: bool = False  # a list of tables would show it otherwise
    dealt: bool = False
    new_match: bool = False
    result: StoredResult | None = None
    settlement: Settlement | None = None
    seat_returned: ReturnedSeat | None = None
    closed: bool = False

    def __bool__(self) -> bool:
        return bool(self.moves or self.snapshot or self.closed)
