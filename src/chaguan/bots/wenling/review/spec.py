"""What the coach knows of this game."""

from chaguan.bots.review.spec import ReviewSpec
from chaguan.bots.wenling.expert.weights import SHIPPED
from chaguan.bots.wenling.review.habits import Habit, habits_of
from chaguan.bots.wenling.review.reasons import facts, refuses_the_limit

REVIEW = ReviewSpec(
    weights=SHIPPED,
    slight=5.0,
    plainly_worse=refuses_the_limit,
    facts=facts,
    habits=Habit,
    habits_of=habits_of,
)
