"""The body of the door's route."""

from pydantic import Field

from chaguan.hall.common.messages import Inbound, Key


class Entry(Inbound):
    table: Key = Field(description="The id in a room's link.")
