"""Shanghai Dou Dizhu (上海斗地主): four seats, two decks, one landlord against three farmers."""

from chaguan.doudizhu.facts import score
from chaguan.doudizhu.notation import parse_cards

__all__ = ["parse_cards", "score"]
