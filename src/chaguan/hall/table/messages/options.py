"""A table's options and its summary, which sockets and HTTP bodies share."""

from typing import Annotated, Literal

from pydantic import Field

from chaguan.core.match import MAX_STAKE
from chaguan.hall.common.messages import Inbound, Outbound, Player, Rules, Word
from chaguan.hall.table.models import MAX_MATCH_HANDS, Kind, Phase, Speed

Level = Annotated[str, Field(min_length=1, max_length=32)]
"""One of the `levels` that /api/games lists."""
Reaction = Literal["laugh", "cry", "surprise", "fume", "tea", "flower"]


class Options(Inbound):
    """What a table plays, and how."""

    game: Word
    hands: int | None = Field(8, ge=1, le=MAX_MATCH_HANDS, description="Null: until players stop.")
    ends_at: int | None = Field(
        None,
        description="Seconds since 1970. With it, `hands` is null unless given.",
        exclude_if=lambda time: time is None,  # clients refuse an option that they do not know
    )
    stake: int = Field(1, ge=1, le=MAX_STAKE)
    clock: int | None = Field(None, ge=5, le=120, description="Seconds a move; null for no clock.")
    rules: Rules = Field({})
    speed: Speed = Field("normal", description="How long bots pause.")
    public: bool = Field(False, description="Listed in the lobby.")
    spectators: bool = False
    advice: bool = Field(False, description="The expert ranks hints even among people.")


class TableAddress(Outbound):
    """The table's page is /t/{id}, and its socket /api/tables/{id}/socket."""

    id: str


class ContestTable(Outbound):
    """Which table of which contest this is."""

    id: str
    round: int
    table: int
    aids: bool = Field(description="Whether hints and counters are allowed.")
    duplicate: bool = Field(description="Contributions are unused, and records open later.")


class TableSummary(Outbound):
    id: str
    kind: Kind
    circle: str | None
    contest: ContestTable | None
    options: Options
    phase: Phase
    seats: tuple[Player | None, ...]
    hands_played: int
