"""Shanghai Dou Dizhu (上海斗地主): four seats, two decks, one landlord against three farmers."""

from chaguan.doudizhu.notation import parse_cards
from chaguan.doudizhu.scorer.score import score

__all__ = ["parse_cards", "score"]
