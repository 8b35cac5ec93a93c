"""What a person can record, and has recorded."""

from dataclasses import dataclass
from typing import Literal

Call = Literal["chow", "pung", "kong", "win", "self_draw", "pass", "bomb", "four_jokers", "baodao"]


@dataclass(frozen=True, slots=True)
class Recorded:
    voice: str | None  # the key
    cues: tuple[str, ...]
