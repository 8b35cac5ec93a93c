"""A score pad, as it is stored."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from chaguan.core.game import Scores
from chaguan.core.house_rules import Setting

Facts = dict[str, Any]
"""What happened in a hand, as the game's `score` takes it; or a dealer and ``drawn``."""


class StoredTerms(BaseModel, frozen=True, extra="forbid"):
    """The players, and what the next hand is played at. A player is a place in ``names``."""

    game: str
    names: list[str]
    stake: int
    first_dealer: int
    rules: dict[str, Setting]
    seating: list[int]  # the players in the order of play


class StoredHandTerms(BaseModel, frozen=True):
    stake: int
    rules: dict[str, Setting]
    seating: list[int]


class StoredPadContest(BaseModel, frozen=True):
    """The table of a contest whose pad this is."""

    id: str
    round: int
    table: int
    hands: int | None
    closed: bool = False


class Result(BaseModel, frozen=True):
    """What the totals, the next deal and a circle's results need to know of a hand."""

    scores: Scores  # at a stake of 1
    winner: int | None
    dealer: int | None  # None in a game that has no dealer
    counts: tuple[tuple[int, str], ...] | None = None  # for a circle; version 0.1.0 stored none


@dataclass(frozen=True, slots=True)
class StoredHand:
    id: str
    number: int
    revision: int
    since: int
    undone: bool
    facts: Facts  # by seat
    terms: StoredHandTerms
    result: Result  # by player
    entered_at: float


@dataclass(frozen=True, slots=True)
class StoredPad:
    id: str
    follow_key: str
    version: int
    revision: int
    changed_at: float
    terms: StoredTerms
    hands: tuple[StoredHand, ...]
    circle_id: str | None = None  # in whose results it counts
    contest: StoredPadContest | None = None
