"""Wenling mahjong (温岭麻将): scoring a finished table, and measuring a hand."""

from typing import TYPE_CHECKING

from chaguan.core.lazy import lazy_names

if TYPE_CHECKING:
    from chaguan.wenling.analysis.hand import analyse
    from chaguan.wenling.scorer.score import score
    from chaguan.wenling.scoring.items import scoring_items
    from chaguan.wenling.shapes.shanten import shanten, shanten_batch

__all__ = ["analyse", "score", "scoring_items", "shanten", "shanten_batch"]

__getattr__, __dir__ = lazy_names(
    __name__,
    analyse="chaguan.wenling.analysis.hand:analyse",
    score="chaguan.wenling.scorer.score:score",
    scoring_items="chaguan.wenling.scoring.items:scoring_items",
    shanten="chaguan.wenling.shapes.shanten:shanten",
    shanten_batch="chaguan.wenling.shapes.shanten:shanten_batch",
)
