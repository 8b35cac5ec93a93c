"""Where Wenling tables differ, and may choose."""

from dataclasses import dataclass
from typing import Literal

from chaguan.core.house_rules import HouseRules
from chaguan.wenling.tiles import ALL_KINDS, EAST, NO_TILE, WHITE

_FIRST_NAO_INDICATOR = {"dragons": WHITE, "honours": EAST, "always": NO_TILE, "never": ALL_KINDS}


@dataclass(frozen=True)
class WenlingRules(HouseRules):
    nao: Literal["dragons", "honours", "always", "never"] = "dragons"
    honour_kong_tuitu: bool = False
    pair_hu: bool = False
    dealer_stays_on_draw: bool = False

    @property
    def nao_from(self) -> int:
        """An indicator of this number or higher makes a hand 闹."""
        return _FIRST_NAO_INDICATOR[self.nao]
