"""The bodies of replays and reviews."""

from typing import Any

from pydantic import Field

from chaguan.bots.review import ReviewedMove
from chaguan.core.house_rules import Setting
from chaguan.hall.common.games import AnyView
from chaguan.hall.common.messages import Outbound
from chaguan.hall.points.messages import HallRecord


class LibraryRecord(Outbound):
    """A hand that no hall dealt, as `game.record()` gives it."""

    format: int
    game: str
    rules: dict[str, Setting]
    rules_revision: int
    deal: dict[str, Any]
    actions: tuple[tuple[int, str], ...]


class Replay(Outbound):
    """Every seat's view at every point of a finished hand."""

    record: HallRecord | LibraryRecord
    seat: int | None = Field(description="The caller's, if the caller played this hand.")
    views: tuple[AnyView, ...] = Field(description="By seat, before the first action.")
    changes: tuple[dict[str, Any], ...] = Field(
        description="For each action, how the list of views changes. An object changes an object "
        "or a list key by key, `length` included; any other value replaces what was there."
    )


class ReviewProgress(Outbound):
    """Each request takes the review further. Ask again until `moves` is there."""

    done: int
    total: int
    moves: tuple[ReviewedMove, ...] | None = Field(description="One for each action of the seat.")
