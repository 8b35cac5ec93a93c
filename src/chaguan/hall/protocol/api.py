"""The bodies of HTTP requests and responses."""

from typing import Any, Literal

from pydantic import Field

from chaguan.core.house_rules import Setting
from chaguan.hall.protocol.common import (
    Inbound,
    Key,
    Kind,
    Options,
    Outbound,
    Phase,
    Player,
    Rules,
    SeatNumber,
    Speed,
    Typed,
    Word,
)


class RuleInfo(Outbound):
    name: str
    choices: tuple[Setting, ...]
    default: Setting


class GameInfo(Outbound):
    name: str
    levels: tuple[str, ...] = Field(description="Of its bots, the weakest first.")
    rules: tuple[RuleInfo, ...]


class Arrival(Inbound):
    """How a new guest wants to be known. A visitor who has a session keeps it."""

    nickname: Typed | None = None
    bot: bool = Field(False, description="A program, which is marked so at every table.")


class Me(Outbound):
    id: str
    nickname: str
    username: str | None = Field(description="Null for a guest.")
    bot: bool


class Renaming(Inbound):
    nickname: Typed


class Credentials(Inbound):
    username: Typed
    password: Typed


class PasswordChange(Inbound):
    old: Typed
    new: Typed


class Farewell(Inbound):
    password: Typed | None = Field(None, description="Needed unless the account is a guest's.")


class SoloRequest(Inbound):
    game: Word
    level: Word = "normal"
    rules: Rules = Field({})
    speed: Speed = "normal"


class QuickRequest(Inbound):
    game: Word


class PracticeRequest(Inbound):
    """Play on from a finished hand, given either by its id or as a record."""

    hand: Key | None = None
    record: dict[str, Any] | None = None
    upto: int = Field(ge=0, description="How many of the record's actions stand.")
    seat: SeatNumber
    level: Word = "normal"
    speed: Speed = "normal"


class RoomCode(Inbound):
    code: str = Field(max_length=32, description="Six digits; spaces and full width are fine.")


class TableAddress(Outbound):
    """The table's page is /t/{id}, and its socket /api/tables/{id}/socket."""

    id: str


class Invitation(Outbound):
    code: str
    url: str | None = Field(description="Null if only the host's own machine can reach the hall.")
    qr: str | None = Field(description="The URL as an SVG image, in a data URI.")


class TableSummary(Outbound):
    id: str
    kind: Kind
    options: Options
    phase: Phase
    seats: tuple[Player | None, ...]
    hands_played: int


class Lobby(Outbound):
    """The public tables. /api/lobby/socket sends this whenever it changes."""

    tables: tuple[TableSummary, ...]


class PastHand(Outbound):
    id: str
    game: str
    finished_at: float = Field(description="Seconds since 1970; pass as `before` for older hands.")
    seat: int
    stake: int
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    ranked: bool


class Statistics(Outbound):
    """One person's account in one game."""

    game: str
    points: int
    hands: int
    wins: int = Field(description="Hands won, alone or as a farmer.")
    best: int
    ranked_points: int
    ranked_hands: int


class Standing(Outbound):
    name: str
    points: int
    hands: int
    you: bool


class DealSource(Outbound):
    """All that a deal derives from: see `chaguan.core.fairness`."""

    method: Literal["chaguan-deal-1"] = "chaguan-deal-1"
    commitment: str
    secret: str
    contributions: tuple[str, ...] = Field(description="By seat; empty where a seat gave none.")
    dealer: int


class HallRecord(Outbound):
    """A finished hand. `chaguan.replay` takes it as it is."""

    format: int
    game: str
    rules: dict[str, Setting]
    deal: dict[str, Any]
    actions: tuple[tuple[int, str], ...]
    players: tuple[Player, ...]
    stake: int
    scores: tuple[int, ...] = Field(description="By seat, the stake included.")
    fairness: DealSource
    finished_at: float
