"""The optional rules of Shanghai Dou Dizhu."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from chaguan.core.house_rules import HouseRules, Setting


@dataclass(frozen=True)
class DoudizhuRules(HouseRules):
    huangfan: bool = False
    """荒番: a hand that all pass is void, and a match plays the next for double."""
    touliao_on_loss: bool = False
    """The factor of 头撂 counts when the landlord loses too."""
    baodao_loss_free: bool = False
    """A landlord who plays on after 报到, and loses, pays nothing."""
    big_bombs_double: bool = False
    """Each bomb of six or more cards that is played doubles the unit, as do the four jokers."""
    touliao_factor: Literal["4/3", "2", "4"] = "4/3"
    """What 头撂 multiplies the unit by."""
    baodao_bonus: bool = False
    """报到 multiplies nothing: each set earns the landlord the bid, whoever wins."""
    limit: Literal[0, 12, 24, 48] = 0
    """封顶: the most that a farmer pays or is paid, before the stake; 0 is no limit."""

    presets: ClassVar[Mapping[str, Mapping[str, Setting]]] = {
        "published": {},
        "local": {"huangfan": True, "touliao_factor": "4", "baodao_bonus": True},
    }
