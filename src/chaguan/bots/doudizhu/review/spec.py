"""The parts of a review that are this game's."""

from chaguan.bots.doudizhu.expert.weights import SHIPPED
from chaguan.bots.doudizhu.review.habits import USUAL, Habit, habit
from chaguan.bots.doudizhu.review.position import DoudizhuOutlook, Position
from chaguan.bots.doudizhu.review.reasons import facts, passes_up_the_win
from chaguan.bots.review.spec import ReviewSpec

REVIEW = ReviewSpec(
    weights=SHIPPED,
    slight=0.2,
    position=Position,
    plainly_worse=passes_up_the_win,
    facts=facts,
    habit=habit,
    outlook=Position.outlook,
    habits=Habit,
    outlook_type=DoudizhuOutlook,
    usual=USUAL,
)
