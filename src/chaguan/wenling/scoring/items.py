"""The table of all that earns hu (胡) or tai (台), or is worth the limit (辣子) outright.

The engine, the bill, the bots, the scorer and the rules page take every value from here. A new item
is a row here, an `award` with its condition in `winner.py`, and its wording in the catalogues.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from chaguan.core.house_rules import Setting
from chaguan.wenling.rules import WenlingRules

Earner = Literal["anyone", "winner"]

MAJOR_FACTOR = 2  # on the hu of a set of 1s, 9s or honours


class Worth(NamedTuple):
    hu: int = 0
    tai: int = 0
    limit: bool = False


_NOTHING, _LIMIT = Worth(), Worth(limit=True)


@dataclass(frozen=True)
class _Row:
    earner: Earner
    usual: Worth = _NOTHING
    rule: str | None = None  # the house rule that enables it, or changes its worth
    under: Mapping[Setting, Worth] = field(default_factory=dict)  # by that rule's setting
    is_set: bool = False

    def worth(self, rules: WenlingRules) -> Worth:
        return self.under.get(getattr(rules, self.rule), self.usual) if self.rule else self.usual


class Item(IntEnum):
    """As a number, an item is the code of its line in a tally."""

    EXPOSED_PUNG = _Row("anyone", Worth(hu=2), is_set=True)
    CONCEALED_PUNG = _Row("anyone", Worth(hu=4), is_set=True)
    EXPOSED_KONG = _Row("anyone", Worth(hu=8), is_set=True)
    CONCEALED_KONG = _Row("anyone", Worth(hu=16), is_set=True)
    VALUED_SET = _Row("anyone", Worth(tai=1))  # of 中, 发 or the own wind; on that set's line
    HONOUR_PAIR = _Row("anyone", rule="pair_hu", under={True: Worth(hu=2)})
    FLOWER = _Row("anyone", Worth(hu=4))
    OWN_FLOWER = _Row("anyone", Worth(hu=4, tai=1))
    DRAGON_ASIDE = _Row("anyone", Worth(hu=4, tai=1))

    WIN = _Row("winner", Worth(hu=20))
    SELF_DRAW = _Row("winner", Worth(hu=2))  # 自摸
    CLOSED_WAIT = _Row("winner", Worth(hu=2))  # 坎张
    EDGE_WAIT = _Row("winner", Worth(hu=2))  # 边张
    PAIR_WAIT = _Row("winner", Worth(hu=2))  # 单吊

    HALF_FLUSH = _Row("winner", Worth(tai=2))  # 混一色
    ALL_PUNGS = _Row(  # 对对胡
        "winner", rule="all_pungs_tai", under={tai: Worth(tai=tai) for tai in (1, 2, 3)}
    )
    ALL_CHOWS = _Row("winner", Worth(tai=1), rule="all_chows", under={"off": _NOTHING})  # 平胡
    NO_WILDS = _Row("winner", Worth(tai=1))  # 无财神
    TWO_WILDS = _Row("winner", Worth(tai=1))  # 两财神
    DRAWN_WILD = _Row("winner", Worth(tai=1))  # 自摸财神
    WILD_AT_HOME = _Row("winner", Worth(tai=1))  # 财神归位
    AFTER_KONG = _Row("winner", Worth(tai=1))  # 杠开
    ROBBED_KONG = _Row("winner", Worth(tai=1))  # 抢杠胡

    TUITU = _Row("winner", _LIMIT)  # 推土
    TIANHU = _Row("winner", _LIMIT)  # 天胡
    DIHU = _Row("winner", _LIMIT)  # 地胡
    FULL_FLUSH = _Row(  # 清一色
        "winner", _LIMIT, rule="full_flush", under={"four_tai": Worth(tai=4)}
    )
    ALL_HONOURS = _Row("winner", _LIMIT)  # 字一色
    FOUR_WINDS = _Row("winner", _LIMIT)  # 四风

    def __new__(cls, row: _Row) -> Self:
        item = int.__new__(cls, code := len(cls.__members__))
        item._value_ = code
        return item

    def __init__(self, row: _Row) -> None:
        self.row = row

    def worth(self, rules: WenlingRules) -> Worth:
        return self.row.worth(rules)


ITEM_NAMES = tuple(item.name.lower() for item in Item)
if TYPE_CHECKING:
    ItemName = str
else:
    ItemName = Literal[ITEM_NAMES]  # so that the OpenAPI document lists them


@dataclass(frozen=True, slots=True)
class ScoringItem:
    """A row of the table, under some house rules."""

    name: ItemName
    earner: Earner
    hu: int
    major_hu: int | None  # for a set: its hu if it is of 1s, 9s or honours
    tai: int
    limit: bool
    rule: str | None
    enabled: bool


def scoring_items(rules: object = None) -> tuple[ScoringItem, ...]:
    """All that can score, and what each is worth under these house rules."""
    parsed = WenlingRules.parse(rules)
    return tuple(_described(item, item.worth(parsed)) for item in Item)


def _described(item: Item, worth: Worth) -> ScoringItem:
    return ScoringItem(
        name=ITEM_NAMES[item],
        earner=item.row.earner,
        hu=worth.hu,
        major_hu=worth.hu * MAJOR_FACTOR if item.row.is_set else None,
        tai=worth.tai,
        limit=worth.limit,
        rule=item.row.rule,
        enabled=worth != _NOTHING,
    )
