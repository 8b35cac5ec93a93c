"""The table of all that goes into a hand's unit, in the order of a bill's lines.

The engine, the bill, the bots, the scorer and the rules page take every value from here. A new
factor is a row here, its condition in `payments.multipliers`, and its wording in the catalogues.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, Self

from chaguan.core.house_rules import Setting
from chaguan.doudizhu.rules import DoudizhuRules

MOST_SETS = 5  # of 报到
MOST_BIG_BOMBS = 14  # one of each rank, and the jokers
THIRDS = 3  # in which kernels count 头撂; it needs a bid of 3, so the unit stays whole

Times = int | Fraction | None
"""1 where a house rule turns a factor off, and None where the number depends on the hand."""


@dataclass(frozen=True)
class _Row:
    usual: Times
    rule: str | None = None  # the house rule that enables it, or changes it
    under: Mapping[Setting, Times] = field(default_factory=dict)  # by that rule's setting
    adds: bool = False  # its line adds to the unit, and does not multiply it

    def times(self, rules: DoudizhuRules) -> Times:
        return self.under.get(getattr(rules, self.rule), self.usual) if self.rule else self.usual


class Factor(IntEnum):
    BID = _Row(None)
    MINGWANG = _Row(2)  # 明王: the marked card is a joker
    TOULIAO = _Row(Fraction(4, 3), "touliao_factor", {"2": 2, "4": 4})  # 头撂: a first bid of 3
    TANDA = _Row(2)  # 摊打: the landlord plays with an open hand
    BAODAO_PLAY = _Row(2, "baodao_bonus", {True: 1})  # 报到, then playing on
    BAODAO_COLLECT = _Row(None)  # 报到, winning at once: the number of sets
    BIG_BOMBS = _Row(1, "big_bombs_double", {True: 2})  # for each one played
    BAODAO_LOSS_FREE = _Row(1, "baodao_loss_free", {True: 0})
    BAODAO_BONUS = _Row(1, "baodao_bonus", {True: None}, adds=True)  # the bid, for each set
    LIMIT = _Row(None, "limit", {0: 1}, adds=True)  # 封顶: takes off what is over it

    def __new__(cls, row: _Row) -> Self:
        factor = int.__new__(cls, place := len(cls.__members__))
        factor._value_ = place
        return factor

    def __init__(self, row: _Row) -> None:
        self.row = row

    def times(self, rules: DoudizhuRules) -> Times:
        return self.row.times(rules)

    @property
    def over(self) -> int:
        """The denominator of this factor's number in kernels."""
        return THIRDS if self is Factor.TOULIAO else 1


FACTOR_NAMES = tuple(factor.name.lower() for factor in Factor)
if TYPE_CHECKING:
    FactorName = str
else:
    FactorName = Literal[FACTOR_NAMES]  # so that the OpenAPI document lists them


@dataclass(frozen=True, slots=True)
class ScoringFactor:
    """A row of the table, under some house rules. It multiplies by ``times / over``."""

    name: FactorName
    times: int | None  # None where the number depends on the hand
    over: int
    rule: str | None
    enabled: bool


def scoring_factors(rules: object = None) -> tuple[ScoringFactor, ...]:
    """All that can go into the unit, and what each does under these house rules."""
    parsed = DoudizhuRules.parse(rules)
    return tuple(_described(factor, factor.times(parsed)) for factor in Factor)


def kernel_times(rules: DoudizhuRules) -> list[int]:
    """Each factor's fixed number, as a state holds it."""
    return [int((factor.times(rules) or 0) * factor.over) for factor in Factor]


def _described(factor: Factor, times: Times) -> ScoringFactor:
    numerator, over = (None, 1) if times is None else times.as_integer_ratio()
    return ScoringFactor(FACTOR_NAMES[factor], numerator, over, factor.row.rule, times != 1)
