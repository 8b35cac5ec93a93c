"""Every way in which a hand can end, so that a form asks only what is possible and matters."""

from dataclasses import dataclass
from itertools import product
from typing import get_args

from chaguan.core.errors import ChaguanError
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.scorer.score import Baodao, DoudizhuFacts
from chaguan.doudizhu.scoring.bill import Outcome
from chaguan.doudizhu.scoring.factors import MOST_BIG_BOMBS, MOST_SETS, Factor

_FLAGS = (False, True)


@dataclass(frozen=True, slots=True)
class DoudizhuEnding:
    result: Outcome
    bid: int  # 0 for a void hand
    touliao: bool
    tanda: bool
    baodao: Baodao
    most_sets: int  # 1 where their number changes nothing
    most_big_bombs: int  # 0 where they change nothing


def possible_endings(rules: object = None) -> list[DoudizhuEnding]:
    """Those that the scorer accepts under these house rules."""
    parsed = DoudizhuRules.parse(rules)
    sets_add = Factor.BAODAO_BONUS.times(parsed) != 1
    bombs_count = Factor.BIG_BOMBS.times(parsed) != 1
    candidates = [
        DoudizhuEnding(
            result,
            bid,
            touliao,
            tanda,
            baodao,
            most_sets={"none": 0, "play": MOST_SETS if sets_add else 1}.get(baodao, MOST_SETS),
            most_big_bombs=MOST_BIG_BOMBS if bombs_count and baodao != "collect" else 0,
        )
        for result, bid, touliao, tanda, baodao in product(
            get_args(Outcome), (1, 2, 3), _FLAGS, _FLAGS, get_args(Baodao)
        )
        if result != "void"
    ]
    candidates.append(DoudizhuEnding("void", 0, False, False, "none", 0, 0))
    return [ending for ending in candidates if _is_possible(ending, parsed)]


def _is_possible(ending: DoudizhuEnding, rules: DoudizhuRules) -> bool:
    facts = DoudizhuFacts(
        result=ending.result,
        landlord=0,
        bid=ending.bid,
        mingwang=False,
        touliao=ending.touliao,
        tanda=ending.tanda,
        baodao=ending.baodao,
        sets=ending.most_sets,
        big_bombs=ending.most_big_bombs,
        rules=rules,
    )
    try:
        facts.require_possible()
    except ChaguanError:
        return False
    return True
