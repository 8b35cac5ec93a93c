"""Commands that only the hall itself sends to a table."""

from typing import Literal

from chaguan.hall.common.messages import Outbound
from chaguan.hall.table.messages.commands import Command, Request
from chaguan.hall.table.models import Person, StoredOptions


class Recheck(Request):
    """An account has changed: take its new name, or have it sign in again."""

    type: Literal["recheck"] = "recheck"
    reconnect: bool = False


class PassSeat(Request):
    """A guest has signed in: all that was the guest's is now this person's."""

    type: Literal["pass_seat"] = "pass_seat"
    to: Person
    reconnect: bool = True


class ComeBack(Request):
    """A stranger says that they are one of the players who dropped out."""

    type: Literal["come_back"] = "come_back"


class Close(Request):
    """The host closes the table. A hand in play counts for nothing."""

    type: Literal["close"] = "close"


class EndMatch(Request):
    """A contest's director ends the round. A hand in play counts for nothing."""

    type: Literal["end_match"] = "end_match"


class Reseat(Request):
    """This seat of a contest's table is now the sender's, as a substitute or on a new device."""

    type: Literal["reseat"] = "reseat"
    seat: int


class FollowRules(Request):
    """The table's circle has changed its options for this game."""

    type: Literal["follow_rules"] = "follow_rules"
    options: StoredOptions


class ShareClip(Request):
    type: Literal["share_clip"] = "share_clip"
    clip: str
    audio: str  # base64
    seconds: float


class FetchClip(Request):
    """The reply is `ClipAudio`."""

    type: Literal["fetch_clip"] = "fetch_clip"
    clip: str


class ClipAudio(Outbound):
    type: Literal["clip_audio"] = "clip_audio"
    audio: str


TableCommand = (
    Command
    | FollowRules
    | Recheck
    | PassSeat
    | ShareClip
    | FetchClip
    | ComeBack
    | Close
    | EndMatch
    | Reseat
)
