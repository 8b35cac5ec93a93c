"""What each level of bot loses a decision. `benchmarks/grades.py --save` measures it."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from chaguan.core.registry import game_class

FILE = Path(__file__).with_name("anchors.json")


@dataclass(frozen=True, slots=True)
class Anchors:
    judge: str  # the `judge_name` under which they were measured
    hands: int  # of each level
    losses: dict[str, float]  # by level, at a stake of 1


@cache
def anchors(game: str) -> Anchors:
    return Anchors(**json.loads(FILE.read_bytes())[game_class(game).name])
