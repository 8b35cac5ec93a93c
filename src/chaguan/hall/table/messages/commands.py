"""What a client sends over a table's socket."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from chaguan.hall.common.messages import Inbound, Key, SeatNumber, Typed
from chaguan.hall.table.messages.options import Level, Options, Reaction
from chaguan.hall.table.models import Phrase, Speed

Action = Annotated[str, Field(max_length=200)]


class Request(Inbound):
    id: int | None = Field(
        None, ge=0, le=2**53, description="If given, exactly one reply comes back with this id."
    )


class Act(Request):
    """Answer the decision of this number. A late or repeated answer changes nothing."""

    type: Literal["act"] = "act"
    decision: int
    action: Action
    hinted: bool = Field(False, description="The client helped, so the move counts for no grade.")


class Explain(Request):
    """Ask whether an action would be allowed now: the reply is `done`, or `refused` and why."""

    type: Literal["explain"] = "explain"
    action: Action


class AskAids(Request):
    """Ask for the hints and counters of the present view: the reply is `aids`."""

    type: Literal["aids"] = "aids"


class Contribute(Request):
    """Add randomness to the coming deal, after seeing its commitment."""

    type: Literal["contribute"] = "contribute"
    commitment: str = Field(pattern=r"^[0-9a-f]{64}$")
    randomness: str = Field(pattern=r"^[0-9a-f]{16,64}$")


class SetAutopilot(Request):
    """Hand the seat to a bot (托管), or take it back."""

    type: Literal["autopilot"] = "autopilot"
    on: bool


class Ready(Request):
    """Be ready for the first hand or the next. After a match, this asks to play again."""

    type: Literal["ready"] = "ready"
    ready: bool = True


class Sit(Request):
    """Take this seat, or any. During a hand, a bot's seat is promised for the next one."""

    type: Literal["sit"] = "sit"
    seat: SeatNumber | None = None


class Leave(Request):
    """Give up the seat. A hand in play is finished by the autopilot; then a bot sits there."""

    type: Literal["leave"] = "leave"


class AddBot(Request):
    """As the owner, put a bot in this seat, or in every empty one."""

    type: Literal["add_bot"] = "add_bot"
    seat: SeatNumber | None = None
    level: Level = "normal"


class WantBots(Request):
    """At a circle's table, agree to bots in the empty seats. They come once all seated agree."""

    type: Literal["want_bots"] = "want_bots"
    wanted: bool = True


class Remove(Request):
    """Empty a seat before the start: as the owner, or as anyone seated at a circle's table."""

    type: Literal["remove"] = "remove"
    seat: SeatNumber
    ban: bool = Field(False, description="Keep its person out of the room until `unban`.")


class Unban(Request):
    """As the owner, let one of the room's `banned` come back."""

    type: Literal["unban"] = "unban"
    key: Key


class Configure(Request):
    """As the owner, change the options before the start. Everyone must get ready again."""

    type: Literal["configure"] = "configure"
    options: Options


class SetSpeed(Request):
    """As the owner, set how long bots pause."""

    type: Literal["speed"] = "speed"
    speed: Speed


class Pause(Request):
    """Stop or restart play and the clock. Anyone seated may, except in a quick match."""

    type: Literal["pause"] = "pause"
    paused: bool


class Vote(Request):
    """Vote on ending the match: at once if all agree, and after this hand if most do."""

    type: Literal["vote"] = "vote"
    end: bool = Field(True, description="False says no, or takes a yes back.")


class Hurry(Request):
    """At an overdue table, vote that the autopilot answer for whoever holds it up."""

    type: Literal["hurry"] = "hurry"


class Vouch(Request):
    """Answer a `comeback`: the stranger is the player of this `missing` seat, or of none."""

    type: Literal["vouch"] = "vouch"
    key: Key
    seat: SeatNumber | None


class Listen(Request):
    """Ask for `calls` frames on this connection."""

    type: Literal["listen"] = "listen"


class Say(Request):
    type: Literal["say"] = "say"
    phrase: Phrase


class Write(Request):
    """Say a line of your own."""

    type: Literal["write"] = "write"
    text: Typed


class React(Request):
    type: Literal["react"] = "react"
    reaction: Reaction


class Hear(Request):
    """Ask for `wrote`, `reacted` and `spoke` frames on this connection."""

    type: Literal["hear"] = "hear"


class Ping(Request):
    """Find out whether the connection still works: the reply is `done`, even without an id."""

    type: Literal["ping"] = "ping"


Command = (
    Act
    | Explain
    | AskAids
    | Contribute
    | SetAutopilot
    | Ready
    | Sit
    | Leave
    | AddBot
    | WantBots
    | Remove
    | Unban
    | Configure
    | SetSpeed
    | Pause
    | Vote
    | Hurry
    | Vouch
    | Listen
    | Say
    | Write
    | React
    | Hear
    | Ping
)
COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
