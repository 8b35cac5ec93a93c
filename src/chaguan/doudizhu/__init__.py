"""Shanghai Dou Dizhu (上海斗地主): four seats, two decks, one landlord against three farmers."""

from typing import TYPE_CHECKING

from chaguan.core.lazy import lazy_names

if TYPE_CHECKING:
    from chaguan.doudizhu.notation import parse_cards
    from chaguan.doudizhu.scorer.score import score
    from chaguan.doudizhu.scoring.factors import scoring_factors

__all__ = ["parse_cards", "score", "scoring_factors"]

__getattr__, __dir__ = lazy_names(
    __name__,
    parse_cards="chaguan.doudizhu.notation:parse_cards",
    score="chaguan.doudizhu.scorer.score:score",
    scoring_factors="chaguan.doudizhu.scoring.factors:scoring_factors",
)
