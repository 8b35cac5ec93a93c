"""Two bots on the same deals, so that the luck of the cards cancels out."""

from chaguan.bots.arena.contest import Contest, Estimate, Verdict
from chaguan.bots.arena.formats import Format

__all__ = ["Contest", "Estimate", "Format", "Verdict"]
