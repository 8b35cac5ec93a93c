"""Grades (段位): a player's mean loss a decision, placed against those of the bots."""

from chaguan.bots.grading.anchors import Anchors, anchors
from chaguan.bots.grading.grades import FEWEST_HANDS, LEVEL_DANS, Grade, grade, hand_loss
from chaguan.bots.grading.ratios import Change, Sample, change, ratio

__all__ = [
    "FEWEST_HANDS",
    "LEVEL_DANS",
    "Anchors",
    "Change",
    "Grade",
    "Sample",
    "anchors",
    "change",
    "grade",
    "hand_loss",
    "ratio",
]
