"""The bodies of a circle's routes, and the frames of its socket."""

from typing import Annotated, Literal

from pydantic import Field

from chaguan.core.registry import NAMES
from chaguan.hall.circles.models import NOTICE_MOST, Role
from chaguan.hall.common.messages import Face, Inbound, Key, Outbound, Typed, Word
from chaguan.hall.table.messages.frames import Closed
from chaguan.hall.table.messages.options import Options, TableSummary

_Notice = Annotated[str, Field(max_length=4 * NOTICE_MOST)]
_TimeZone = Annotated[str, Field(max_length=64, description="Its IANA name.")]
_Games = Annotated[
    tuple[Options, ...],
    Field(min_length=1, max_length=len(NAMES), description="What its tables play, one a game."),
]


class NewCircle(Inbound):
    name: Typed
    games: _Games
    notice: _Notice = ""
    time_zone: _TimeZone = "Asia/Shanghai"
    approval: bool = Field(False, description="A newcomer waits for the owner or a helper.")


class CircleChange(Inbound):
    """What is null or left out stays as it is."""

    name: Typed | None = None
    games: _Games | None = None
    notice: _Notice | None = None
    time_zone: _TimeZone | None = None
    approval: bool | None = None
    version: int | None = Field(None, description="If given, refuse unless it is still this one.")


class RoleChange(Inbound):
    role: Literal["owner", "helper", "member", "removed"]


class LinkChange(Inbound):
    replaces: Key = Field(description="The present link's key.")


class SeatRequest(Inbound):
    game: Word
    table: Key | None = Field(None, description="The one to sit at, if it is still filling.")


class CallRequest(Inbound):
    table: Key


class Circle(Outbound):
    id: str
    name: str
    notice: str
    time_zone: str
    approval: bool
    games: tuple[Options, ...]
    version: int
    link_key: str = Field(description="The circle's link is /j/{link_key}.")


class CircleMember(Outbound):
    id: str = Field(description="The user's.")
    name: str
    face: Face
    role: Role


class OwnCircle(Outbound):
    """The circle's page is /c/{id}."""

    id: str
    name: str
    role: Role


class CirclePreview(Outbound):
    """All that the holder of a link learns before joining."""

    id: str
    name: str
    members: int
    approval: bool
    role: Role | None = Field(description="The caller's.")


class CircleLink(Outbound):
    key: str
    url: str | None = Field(description="Null if only the host's own machine can reach the hall.")
    qr: str | None = Field(description="The URL as an SVG image, in a data URI.")


class Called(Outbound):
    members: int = Field(description="How many were in the hall, and free to be called.")


class CircleTable(TableSummary):
    users: tuple[str, ...] = Field(description="Those who have a seat, or wait for one.")


class CircleFrame(Outbound):
    """Each frame replaces the last of its type. On a new connection, this comes after the rest."""

    type: Literal["circle"] = "circle"
    circle: Circle
    role: Role = Field(description="Yours.")
    members: tuple[CircleMember, ...] = Field(
        description="The owner and helpers are also told of the pending and the removed."
    )


class TablesFrame(Outbound):
    type: Literal["tables"] = "tables"
    tables: tuple[CircleTable, ...]


class HereFrame(Outbound):
    type: Literal["here"] = "here"
    users: tuple[str, ...] = Field(description="The members who have a page of the hall open.")


class PendingFrame(Outbound):
    """You wait for approval. The other frames follow it."""

    type: Literal["pending"] = "pending"
    name: str


CircleNews = CircleFrame | TablesFrame | HereFrame | PendingFrame | Closed
