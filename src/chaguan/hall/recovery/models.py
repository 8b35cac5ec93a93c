"""One-use links, as they are stored."""

from dataclasses import dataclass
from typing import Literal

LinkKind = Literal["host", "device", "account", "circle"]
"""`host` makes its opener the host. `device`, which a user makes, and `account`, which the host
makes, sign the opener in as that user. `circle` gives the opener a member's place in one circle."""

MINUTES: dict[LinkKind, int] = {"host": 15, "device": 10, "account": 24 * 60, "circle": 24 * 60}


@dataclass(frozen=True, slots=True)
class Grant:
    kind: LinkKind
    user_id: str | None = None
    circle_id: str | None = None
    made_by: str | None = None  # a session's token hash
