"""The bodies of the routes that open and find tables."""

from typing import Any

from pydantic import Field

from chaguan.hall.common.messages import Inbound, Key, Outbound, Rules, SeatNumber, Word
from chaguan.hall.table.messages.options import Level
from chaguan.hall.table.models import Speed


class SoloRequest(Inbound):
    game: Word
    level: Level = "normal"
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
    level: Level = "normal"
    speed: Speed = "normal"


class RoomCode(Inbound):
    code: str = Field(max_length=32, description="Six digits; spaces and full width are fine.")


class Invitation(Outbound):
    code: str
    url: str | None = Field(description="Null if only the host's own machine can reach the hall.")
    qr: str | None = Field(description="The URL as an SVG image, in a data URI.")
