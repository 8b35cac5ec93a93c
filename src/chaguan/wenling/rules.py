"""Where Wenling tables differ, and may choose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from chaguan.core.house_rules import HouseRules, Setting


@dataclass(frozen=True)
class WenlingRules(HouseRules):
    nao: Literal["dragons", "honours", "always", "never"] = "dragons"
    """闹: the indicators, beside flowers, under which 中 and 发 are set aside."""
    honour_kong_tuitu: bool = False
    """Four natural 中, 发 or own wind in the hand are 推土."""
    pair_hu: bool = False
    """A pair of 中, 发 or the own wind earns hu."""
    dealer_stays_on_draw: bool = False
    all_pungs_tai: Literal[0, 1, 2, 3] = 0
    """对对胡: the tai for five pungs or kongs."""
    all_chows: Literal["off", "any", "self_draw", "open_wait"] = "off"
    """平胡: how five chows must be won to earn a tai."""
    full_flush: Literal["limit", "four_tai"] = "limit"
    """What 清一色 is worth."""
    limit: Literal[200, 300, 500, 1000] = 500
    """辣子: the most that a total can be, and what a limit hand is worth."""
    pay_for_all: bool = True
    """包三家: whoever gives the winning tile late in the hand pays for all three."""

    presets: ClassVar[Mapping[str, Mapping[str, Setting]]] = {
        "published": {},
        "local": {
            "honour_kong_tuitu": True,
            "pair_hu": True,
            "all_pungs_tai": 2,
            "all_chows": "any",
            "full_flush": "four_tai",
        },
    }
