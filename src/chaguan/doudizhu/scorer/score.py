"""Scoring a hand that was played at a real table, from its facts."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, Self, get_args

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, quoted
from chaguan.core.game import SEATS
from chaguan.doudizhu.cards import BIG_JOKER
from chaguan.doudizhu.engine import driver
from chaguan.doudizhu.engine.state import NOBODY
from chaguan.doudizhu.plays import ACTION_NUMBERS
from chaguan.doudizhu.refusals import Refusal
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.scoring.bill import DoudizhuBill, Outcome
from chaguan.doudizhu.scoring.factors import MOST_BIG_BOMBS, MOST_SETS
from chaguan.doudizhu.scoring.itemise import bill_of

Baodao = Literal["none", "play", "collect"]


@dataclass(frozen=True, slots=True)
class DoudizhuFacts:
    result: Outcome
    landlord: int
    bid: int
    mingwang: bool
    touliao: bool
    tanda: bool
    baodao: Baodao
    sets: int
    big_bombs: int
    rules: DoudizhuRules

    @classmethod
    def parse(cls, facts: object) -> Self:
        void = checks.mapping(facts, "the hand").get("result") == "void"
        needed = ("result",) if void else ("result", "landlord", "bid")
        others = [field.name for field in fields(cls) if field.name not in needed]
        found = checks.fields(facts, "the hand", needed, others)
        baodao = _choice(found.get("baodao", "none"), "baodao", Baodao)
        least_sets = int(baodao != "none")
        return cls(
            result=_choice(found["result"], "result", Outcome),
            landlord=NOBODY if void else _number(found, "landlord", 0, SEATS - 1),
            bid=0 if void else _number(found, "bid", 1, 3),
            mingwang=checks.flag(found.get("mingwang", False), "mingwang"),
            touliao=checks.flag(found.get("touliao", False), "touliao"),
            tanda=checks.flag(found.get("tanda", False), "tanda"),
            baodao=baodao,
            sets=_number(found, "sets", least_sets, MOST_SETS),
            big_bombs=_number(found, "big_bombs", 0, MOST_BIG_BOMBS),
            rules=DoudizhuRules.parse(found.get("rules")),
        )

    def require_possible(self) -> None:
        void, won = self.result == "void", self.result == "landlord"
        sets_doubled = self.baodao == "play" and won and self.rules.big_bombs_double
        impossible = {
            Refusal.VOID_NEEDS_HUANGFAN: void and not self.rules.huangfan,
            Refusal.VOID_WITH_PLAY: void
            and (self.touliao or self.tanda or self.sets or self.big_bombs),
            Refusal.TOULIAO_NEEDS_THREE: self.touliao and self.bid != 3,
            Refusal.TANDA_NEEDS_TOULIAO: self.tanda and not self.touliao,
            Refusal.SETS_NEED_BAODAO: self.sets and self.baodao == "none",
            Refusal.COLLECT_ENDS_HAND: self.baodao == "collect" and (self.big_bombs or not won),
            Refusal.SETS_ARE_BIG_BOMBS: sets_doubled and self.big_bombs < self.sets,
        }
        for reason, applies in impossible.items():
            if applies:
                raise ChaguanError(reason, bid=self.bid, sets=self.sets)


def score(facts: object) -> DoudizhuBill:
    """The bill for a hand from a real table. `docs/players/scoring.md` lists the facts."""
    hand = DoudizhuFacts.parse(facts)
    hand.require_possible()
    memory = driver.new_memory(hand.rules)
    state = driver.fields_of(memory)
    for name in "landlord", "bid", "touliao", "tanda", "sets", "big_bombs":
        state[name] = getattr(hand, name)
    state["marked_rank"] = BIG_JOKER if hand.mingwang else 0
    state["baodao"] = ACTION_NUMBERS.get(f"baodao {hand.baodao}", 0)
    if hand.result != "void":
        state["winner"] = (hand.landlord + (hand.result == "farmers")) % SEATS
        driver.settle_entered(memory)
    return bill_of(memory)


def _number(found: Mapping[str, Any], name: str, least: int, most: int) -> int:
    return checks.whole_number(found.get(name, least), name, least, most)


def _choice(value: object, what: str, literal: object) -> Any:
    if value not in (choices := get_args(literal)):
        raise ChaguanError(
            Refusal.NOT_A_CHOICE, what=what, choices=", ".join(choices), value=quoted(value)
        )
    return value
