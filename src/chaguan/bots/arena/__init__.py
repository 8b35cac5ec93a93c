"""Bots on the same deals, so that the luck of the cards cancels out."""

from chaguan.bots.arena.contest import Contest, Estimate, Verdict
from chaguan.bots.arena.formats import Format
from chaguan.bots.arena.round_robin import Rating, Ratings, RoundRobin
from chaguan.bots.workers import start_workers

__all__ = [
    "Contest",
    "Estimate",
    "Format",
    "Rating",
    "Ratings",
    "RoundRobin",
    "Verdict",
    "start_workers",
]
