"""The itemised result of a hand."""

from dataclasses import dataclass
from typing import Literal

from chaguan.doudizhu.scoring.factors import FactorName

Outcome = Literal["landlord", "farmers", "void"]


@dataclass(frozen=True, slots=True)
class Multiplier:
    """One line of a bill: the unit is multiplied by ``times / over``, and ``plus`` is added."""

    factor: FactorName
    times: int
    over: int = 1
    plus: int = 0

    def __str__(self) -> str:
        if self.plus:
            return f"{self.factor} {self.plus:+}"
        return f"{self.factor} ×{self.times}" + (f"/{self.over}" if self.over > 1 else "")


@dataclass(frozen=True, slots=True)
class DoudizhuBill:
    outcome: Outcome
    """The side that won, or ``void`` when all passed under 荒番."""
    landlord: int | None
    lines: tuple[Multiplier, ...]
    unit: int
    """What the lines come to. It passes between the landlord and each farmer, to the winning side;
    it is negative where a 报到 bonus outweighs the landlord's loss."""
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
