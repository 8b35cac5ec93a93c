"""What any open page is sent."""

from typing import Literal

from pydantic import Field

from chaguan.hall.common.messages import Outbound


class Calls(Outbound):
    """The tables that wait for you while you are not at them; sent whenever they change."""

    type: Literal["calls"] = "calls"
    tables: tuple[str, ...]


class CircleCall(Outbound):
    """三缺一: a table in one of your circles is short of players, and has called you."""

    type: Literal["circle_call"] = "circle_call"
    circle: str
    circle_name: str
    table: str
    game: str
    caller: str
    missing: int = Field(description="How many seats are empty.")
