"""What a row of ``rule_sets`` means."""

from dataclasses import dataclass

from chaguan.core.house_rules import Setting

MOST_SETS = 20  # that one user can save, over all games


@dataclass(frozen=True, slots=True)
class StoredRuleSet:
    id: str  # new at each replacement, so that a page cannot replace or delete what it has not seen
    game: str
    name: str
    rules: dict[str, Setting]
