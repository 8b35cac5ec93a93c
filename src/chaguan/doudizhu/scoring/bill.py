"""The itemised result of a hand."""

from dataclasses import dataclass
from typing import Literal

Factor = Literal[
    "bid",
    "mingwang",  # 明王: the marked card is a joker
    "touliao",  # 头撂: the first speaker bid 3
    "tanda",  # 摊打: the landlord plays with an open hand
    "baodao_play",  # 报到, then playing on
    "baodao_collect",  # 报到, winning at once
    "big_bombs",
    "baodao_loss_free",
]
Outcome = Literal["landlord", "farmers", "void"]


@dataclass(frozen=True, slots=True)
class Multiplier:
    """One line of a bill: the unit is multiplied by ``times / over``."""

    factor: Factor
    times: int
    over: int = 1

    def __str__(self) -> str:
        return f"{self.factor} ×{self.times}" + (f"/{self.over}" if self.over > 1 else "")


@dataclass(frozen=True, slots=True)
class DoudizhuBill:
    outcome: Outcome
    """The side that won, or ``void`` when all passed under 荒番."""
    landlord: int | None
    lines: tuple[Multiplier, ...]
    unit: int
    """The product of the lines: what passes between the landlord and each farmer."""
    scores: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...] = ()
    """The cards that each seat still held. A bill from a real table has none."""
    kitty: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.outcome == "void":
            return "all passed: no score"
        result = "wins" if self.outcome == "landlord" else "loses"
        lines = ", ".join(map(str, self.lines))
        return f"landlord {self.landlord} {result}: {lines} = {self.unit}; scores {self.scores}"
