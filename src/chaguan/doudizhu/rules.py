"""The optional rules of Shanghai Dou Dizhu."""

from dataclasses import dataclass

from chaguan.core.house_rules import HouseRules


@dataclass(frozen=True)
class DoudizhuRules(HouseRules):
    huangfan: bool = False
    """荒番: a hand that all pass is void, and a match plays the next for double."""
    touliao_on_loss: bool = False
    """The 4/3 of 头撂 counts when the landlord loses too."""
    baodao_loss_free: bool = False
    """A landlord who plays on after 报到, and loses, pays nothing."""
    big_bombs_double: bool = False
    """Each bomb of six or more cards that is played doubles the unit, as do the four jokers."""
