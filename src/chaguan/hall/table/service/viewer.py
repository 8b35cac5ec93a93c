"""One connection to a table, wherever its socket is."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol

import msgspec

from chaguan.core.errors import ChaguanError
from chaguan.core.game import View
from chaguan.hall.common.messages import Outbound, Problem
from chaguan.hall.common.sockets import FINAL, ClientSocket
from chaguan.hall.table.messages.commands import Request
from chaguan.hall.table.messages.frames import (
    AidsFrame,
    Closed,
    Done,
    HandFrame,
    Refused,
    RoomFrame,
)
from chaguan.hall.table.messages.internal import TableCommand
from chaguan.hall.table.models import Person

Purpose = Literal["play", "watch", "command"]
"""With "command", the hall itself sends one in a person's name, and wants only the reply."""

# It writes a view just as pydantic does, in a third of the time.
_ENCODER = msgspec.json.Encoder(enc_hook=vars)
_Quick = HandFrame | RoomFrame | AidsFrame | Done


def encoded(part: object) -> Any:
    """To stand for this part in frames, which then only copy its bytes."""
    return msgspec.Raw(_ENCODER.encode(part))


class Connection(Protocol):
    """The way from a client to its table."""

    def submit(self, command: TableCommand) -> None: ...

    def disconnect(self) -> None: ...


@dataclass(slots=True, eq=False)
class Shown:
    """What a viewer was last told of the hand."""

    serial: int
    seat: int | None
    view: View
    decision: int | None
    turn: object
    history_length: int
    aids: Any = None
    encoded_aids: Any = None


@dataclass(slots=True, eq=False)
class Viewer:
    person: Person
    purpose: Purpose
    socket: ClientSocket
    follows_aids: bool = False
    seat: int | None = None
    hears_talk: bool = False
    room_frame: RoomFrame | None = None
    shown: Shown | None = None

    def send(self, frame: Outbound | _Quick) -> None:
        if isinstance(frame, _Quick):
            self.socket.send(_ENCODER.encode(frame))
        else:
            self.socket.send(frame.model_dump_json())

    def confirm(self, request: Request) -> None:
        self.send(Done(id=request.id))

    def refuse(self, request_id: int | None, error: ChaguanError) -> None:
        self.send(Refused(id=request_id, problem=Problem.of(error)))

    def dismiss(self, error: ChaguanError) -> None:
        self.send(Closed(problem=Problem.of(error)))
        self.socket.close(FINAL)
