"""Finished hands, statistics and standings, as clients see them."""

from typing import Any, Literal

from pydantic import Field

from chaguan.core.house_rules import Setting
from chaguan.hall.common.messages import Face, Outbound, Player


class PastHand(Outbound):
    id: str
    game: str
    finished_at: float = Field(description="Seconds since 1970; pass as `before` for older hands.")
    seat: int
    stake: int
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    ranked: bool


class MatchShare(Player):
    seat: int
    points: int
    you: bool


class PastMatch(Outbound):
    """The hands of one match that the caller played."""

    id: str = Field(description="Pass as `match` to /api/me/hands. It is the latest hand's id.")
    game: str
    finished_at: float = Field(description="Of the latest hand; pass as `before` for older ones.")
    hands: int
    shares: tuple[MatchShare, ...] = Field(description="The highest first. They sum to zero.")


class Statistics(Outbound):
    """One person's account in one game."""

    game: str
    points: int
    hands: int
    wins: int = Field(description="Hands won, alone or as a farmer.")
    best: int
    ranked_points: int
    ranked_hands: int


class Standing(Outbound):
    name: str
    face: Face
    points: int
    hands: int
    you: bool


class DealSource(Outbound):
    """All that a deal derives from: see `chaguan.core.fairness`."""

    method: Literal["chaguan-deal-1"] = "chaguan-deal-1"
    commitment: str
    secret: str
    contributions: tuple[str, ...] = Field(description="By seat; empty where a seat gave none.")
    dealer: int


class HallRecord(Outbound):
    """A finished hand. `chaguan.replay` takes it as it is."""

    format: int
    game: str
    rules: dict[str, Setting]
    rules_revision: int = Field(1, description="Of the rules that played it. Its scores stand.")
    deal: dict[str, Any]
    actions: tuple[tuple[int, str], ...]
    players: tuple[Player, ...]
    stake: int
    scores: tuple[int, ...] = Field(description="By seat, the stake included.")
    fairness: DealSource
    finished_at: float
