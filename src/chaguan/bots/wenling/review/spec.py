"""The parts of a review that are this game's."""

from chaguan.bots.review.spec import ReviewSpec
from chaguan.bots.wenling.expert.weights import SHIPPED
from chaguan.bots.wenling.review.habits import Habit, habit
from chaguan.bots.wenling.review.position import Position, WenlingOutlook
from chaguan.bots.wenling.review.reasons import facts, refuses_the_limit

REVIEW = ReviewSpec(
    weights=SHIPPED,
    slight=5.0,
    position=Position,
    plainly_worse=refuses_the_limit,
    facts=facts,
    habit=habit,
    outlook=Position.outlook,
    habits=Habit,
    outlook_type=WenlingOutlook,
)
