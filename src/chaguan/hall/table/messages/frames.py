"""What the hall sends over a table's socket.

The frames of every move are dataclasses, as a model's checks would cost more than the move.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, with_config

from chaguan.hall.common.games import AnyAids, AnyView
from chaguan.hall.common.messages import Outbound, Player, Problem, Voice
from chaguan.hall.presence.messages import Calls, CircleCall
from chaguan.hall.table.messages.options import ContestTable, Options, Reaction
from chaguan.hall.table.models import MAX_MATCH_HANDS, Kind, Phase, Phrase


class Occupant(Player):
    speaker: str | None = Field(description="A person's, at any table and under any name.")
    voice: Voice
    owner: bool
    ready: bool
    away: bool = Field(description="Not connected to this table.")
    elsewhere: bool = Field(description="Away, but on another page of the hall.")
    autopilot: bool
    wants_bots: bool = Field(description="In the empty seats of a circle's table.")
    votes_to_end: bool
    votes_to_go_on: bool = Field(description="Has said no to the open proposal to end.")
    total: int = Field(description="Of the hands of this match that this player played.")
    open: bool = Field(description="A newcomer could have this seat.")
    successor: str | None = Field(description="The latecomer who sits here from the next hand.")


class Entrant(Player):
    """Someone who has played in this match, whether still seated or not."""

    seat: int = Field(description="Where they last played.")
    hands: int
    total: int


class Banned(Outbound):
    key: str = Field(description="For `unban`.")
    name: str


class Comeback(Outbound):
    key: str = Field(description="For `vouch`.")
    name: str = Field(description="The stranger's nickname.")


class HandResult(Outbound):
    number: int = Field(description="Within the match, from 1.")
    id: str | None = Field(description="For /api/hands/{id}; null for a practice hand.")
    stake: int
    scores: tuple[int, ...] = Field(description="By seat, the stake included.")
    players: tuple[int, ...] = Field(description="By seat, an index into the room's `entrants`.")


class Room(Outbound):
    """All about a table but its cards. It is the same for everyone."""

    id: str
    code: str | None = Field(description="Six digits; null where nobody can be invited.")
    kind: Kind
    circle: str | None = Field(description="The id of the circle whose standing table this is.")
    contest: ContestTable | None
    options: Options
    phase: Phase
    seats: tuple[Occupant | None, ...]
    totals: tuple[int, ...] = Field(description="By seat, whoever played there.")
    entrants: tuple[Entrant, ...] = Field(description="In the order of their first hands.")
    results: tuple[HandResult, ...] = Field(
        description=f"This match's latest {MAX_MATCH_HANDS} hands, oldest first. Like `totals` and"
        " `entrants`, they stay until the next match is dealt."
    )
    voided: bool = Field(description="A stored hand could not be played on, and was given up.")
    banned: tuple[Banned, ...]
    missing: tuple[int, ...] = Field(description="Seats that a stranger may say are theirs.")
    overdue: bool = Field(description="The table has waited so long that `hurry` is allowed.")
    original_scores: tuple[int, ...] | None = Field(
        description="In practice, how the hand first ended, at a stake of 1."
    )
    paused: bool
    paused_by: int | None = Field(description="The seat of whoever paused, while they hold it.")
    stalled: bool = Field(description="Storage is failing, and play waits until it works again.")
    spectators: int
    advice: bool = Field(description="Whether the expert ranks hints here.")
    commitment: str | None = Field(description="The hash of the coming deal's secret.")


@with_config(Outbound.model_config)
@dataclass(slots=True, kw_only=True)
class RoomFrame:
    """The first frame of a connection, sent again whenever any of it changes."""

    type: Literal["room"] = "room"
    room: Room
    seat: Annotated[int | None, Field(description="Yours; null while you only watch or wait.")]
    promised: Annotated[int | None, Field(description="The seat that is yours from the next hand.")]
    entrants: Annotated[
        tuple[int, ...], Field(description="Which of the room's `entrants` are you.")
    ]
    comeback: Annotated[
        Comeback | None, Field(description="A stranger about whom you have yet to vote.")
    ]
    may_hurry: Annotated[
        bool, Field(description="The table is overdue, and you have yet to vote on it.")
    ]
    autopilot: Annotated[
        bool, Field(description="Yours. The room's flags lag while claims are open.")
    ]
    starts_in: Annotated[
        float | None, Field(description="Seconds until the table stops waiting and deals.")
    ]


@with_config(Outbound.model_config)
@dataclass(slots=True, kw_only=True)
class Clock:
    """Time left when the frame was sent. `remaining` runs down first, and then `bank`."""

    seat: Annotated[int | None, Field(description="Null while claims are open: one runs for all.")]
    seconds: Annotated[float, Field(description="What `remaining` started from.")]
    remaining: float
    bank: float


@with_config(Outbound.model_config)
@dataclass(slots=True, kw_only=True)
class HandFrame:
    """Your view, sent only when it or its clock has changed. It stays until the next deal."""

    type: Literal["hand"] = "hand"
    serial: Annotated[int, Field(description="Differs for each hand dealt at this table.")]
    number: Annotated[int, Field(description="Within the match, from 1.")]
    stake: int
    commitment: Annotated[
        str | None, Field(description="What this deal was made under; null in practice.")
    ]
    view: Annotated[
        AnyView, Field(description="Its history holds only what comes after `history_from`.")
    ]
    history_from: Annotated[
        int, Field(description="Keep this much of the history that you have, and add.")
    ]
    decision: Annotated[
        int | None, Field(description="The number to answer; null if you owe nothing.")
    ]
    clock: Clock | None
    aids: Annotated[
        AnyAids | None,
        Field(description="With `?aids=true`, those of a seat's view in play; never the expert's."),
    ] = None


@with_config(Outbound.model_config)
@dataclass(slots=True, kw_only=True)
class AidsFrame:
    """The reply to `aids`. It may be for an older view than the latest: check before showing."""

    type: Literal["aids"] = "aids"
    id: int | None
    serial: int
    history_length: int
    decision: int | None
    aids: AnyAids


class Said(Outbound):
    type: Literal["said"] = "said"
    seat: int
    phrase: Phrase


class Wrote(Outbound):
    type: Literal["wrote"] = "wrote"
    seat: int
    text: str
    cue: str = Field(description="Under which the seat's `voice` may have a recording of it.")


class Reacted(Outbound):
    type: Literal["reacted"] = "reacted"
    seat: int
    reaction: Reaction


class Spoke(Outbound):
    type: Literal["spoke"] = "spoke"
    seat: int
    clip: str = Field(description="For /api/tables/{id}/clips/{clip}.")
    seconds: float


@with_config(Outbound.model_config)
@dataclass(slots=True, kw_only=True)
class Done:
    """The command of this id was carried out, and the frames that it caused came before this."""

    type: Literal["done"] = "done"
    id: int | None


class Refused(Outbound):
    """A command changed nothing, for this reason."""

    type: Literal["refused"] = "refused"
    id: int | None
    problem: Problem


class Closed(Outbound):
    """The last frame of a connection that is not worth making again."""

    type: Literal["closed"] = "closed"
    problem: Problem


Frame = (
    RoomFrame
    | HandFrame
    | AidsFrame
    | Said
    | Wrote
    | Reacted
    | Spoke
    | Calls
    | CircleCall
    | Done
    | Refused
    | Closed
)
FRAMES: TypeAdapter[Frame] = TypeAdapter(Annotated[Frame, Field(discriminator="type")])
