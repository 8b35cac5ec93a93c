"""The games and the public tables, as clients see them."""

from pydantic import Field

from chaguan.core.house_rules import Kind, Setting
from chaguan.hall.common.messages import Outbound
from chaguan.hall.table.messages.options import TableSummary


class RuleInfo(Outbound):
    name: str
    kind: Kind
    choices: tuple[Setting, ...]
    default: Setting


class GameInfo(Outbound):
    name: str
    levels: tuple[str, ...] = Field(description="Of its bots, the weakest first; then the host's.")
    rules: tuple[RuleInfo, ...]
    presets: dict[str, dict[str, Setting]] = Field(description="Each with every rule's setting.")


class Lobby(Outbound):
    """The public tables. /api/lobby/socket sends this whenever it changes."""

    tables: tuple[TableSummary, ...]
