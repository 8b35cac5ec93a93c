"""One connection to a table, wherever its socket is."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from chaguan.core.errors import ChaguanError
from chaguan.core.game import View
from chaguan.hall.protocol.commands import Command, Request
from chaguan.hall.protocol.common import Outbound, Problem
from chaguan.hall.protocol.frames import FINAL, Closed, Done, Refused
from chaguan.hall.table.state import Person

Purpose = Literal["play", "watch", "errand"]
"""On an errand, the hall itself brings one command in a person's name, and wants only the reply."""


class Recheck(Request):
    """An errand after an account has changed: take its new name, or have it sign in again."""

    type: Literal["recheck"] = "recheck"
    reconnect: bool = False


class PassSeat(Request):
    """An errand after a guest has signed in: all that was the guest's is now this person's."""

    type: Literal["pass_seat"] = "pass_seat"
    to: Person
    reconnect: bool = True


Order = Command | Recheck | PassSeat


class Line(Protocol):
    """The way back to a client. Neither method waits, so no client can slow a table."""

    def send(self, text: str) -> None: ...

    def close(self, code: int) -> None: ...


class Connection(Protocol):
    """The way from a client to its table."""

    def tell(self, order: Order) -> None: ...

    def hang_up(self) -> None: ...


@dataclass(slots=True)
class Shown:
    """What a viewer was last told of the hand."""

    serial: int
    seat: int | None
    history_length: int  # before the view, so that most comparisons end here
    view: View
    decision: int | None
    turn: object


@dataclass(slots=True, eq=False)
class Viewer:
    person: Person
    purpose: Purpose
    line: Line
    seat: int | None = None
    room_frame: str = ""
    shown: Shown | None = None
    wanted_aids: list[int | None] = field(default_factory=list)

    def send(self, frame: Outbound) -> None:
        self.line.send(frame.model_dump_json())

    def confirm(self, request: Request) -> None:
        self.send(Done(id=request.id))

    def refuse(self, request_id: int | None, error: ChaguanError) -> None:
        self.send(Refused(id=request_id, problem=Problem.of(error)))

    def dismiss(self, error: ChaguanError) -> None:
        self.send(Closed(problem=Problem.of(error)))
        self.line.close(FINAL)
