"""What any open page is sent."""

from typing import Literal

from chaguan.hall.common.messages import Outbound


class Calls(Outbound):
    """The tables that wait for you while you are not at them; sent whenever they change."""

    type: Literal["calls"] = "calls"
    tables: tuple[str, ...]
