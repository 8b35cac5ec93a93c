"""A circle and its members, as they are stored."""

from dataclasses import dataclass
from typing import Literal

from chaguan.hall.table.models import StoredOptions

MAX_MEMBERS = 500
MAX_PENDING = 50
MAX_CIRCLES_A_USER = 20
NOTICE_MOST = 300

Role = Literal["owner", "helper", "member", "pending", "removed"]
MANAGERS: tuple[Role, ...] = ("owner", "helper")
MEMBERS: tuple[Role, ...] = (*MANAGERS, "member")
"""Those who are in the circle. One who is pending or removed has a row, and no rights."""


@dataclass(frozen=True, slots=True)
class StoredCircle:
    id: str
    link_key: str
    name: str
    notice: str
    time_zone: str
    approval: bool
    games: tuple[StoredOptions, ...]  # what its tables play: one entry a game
    version: int = 0


@dataclass(frozen=True, slots=True)
class StoredMember:
    id: str  # the user's
    name: str
    role: Role
    face: str | None


@dataclass(frozen=True, slots=True)
class Membership:
    """One user's place in one circle."""

    circle: StoredCircle
    user_id: str
    role: Role
