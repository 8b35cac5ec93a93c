"""The bodies of a circle's routes, and the frames of its socket."""

from typing import Annotated, Literal

from pydantic import Field

from chaguan.core.registry import NAMES
from chaguan.hall.circles.models import NOTICE_MOST, Role
from chaguan.hall.common.messages import Face, Inbound, Key, Outbound, Typed, Word
from chaguan.hall.table.messages.options import Options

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
