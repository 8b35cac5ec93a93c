"""From the losses of some hands to a dan (段), from 1 to 9."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from chaguan.bots.grading.anchors import anchors
from chaguan.bots.grading.ratios import Sample, count_chances, interval, ratio
from chaguan.bots.review import ReviewedMove

LEVEL_DANS = {"easy": 3, "normal": 6, "expert": 9}
FEWEST_HANDS = 5

_FIRST_DAN = 2  # times the easy bot's loss


@dataclass(frozen=True, slots=True)
class Grade:
    """The dans are not rounded."""

    dan: float
    lowest: float  # likely: see `ratios.interval`
    highest: float
    loss: float  # points a decision, at a stake of 1
    hands: int
    decisions: int


def hand_loss(moves: Iterable[ReviewedMove], stake: int = 1) -> Sample:
    """What these moves of one hand lost at a stake of 1. A forced move is no decision."""
    losses = [move.loss for move in moves if move.expected is not None]
    return sum(losses) / stake, len(losses)


def grade(game: str, hands: Sequence[Sample]) -> Grade | None:
    """None while too few of the hands had a decision."""
    hands = [(loss, decisions) for loss, decisions in hands if decisions]
    if len(hands) < FEWEST_HANDS:
        return None
    loss, (least, most) = ratio(hands), interval(hands)
    dan, lowest, highest = _dans(game, (loss, most, least))
    return Grade(dan, lowest, highest, round(loss, 4), len(hands), count_chances(hands))


def _dans(game: str, losses: Sequence[float]) -> list[float]:
    """On straight lines between the anchors."""
    measured = anchors(game).losses
    scale = {measured[level]: dan for level, dan in reversed(LEVEL_DANS.items())}
    scale[_FIRST_DAN * measured["easy"]] = 1
    return [round(float(dan), 2) for dan in np.interp(losses, [*scale], [*scale.values()])]
