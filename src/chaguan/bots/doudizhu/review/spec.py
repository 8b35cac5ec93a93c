"""What the coach knows of this game."""

from chaguan.bots.doudizhu.expert.weights import SHIPPED
from chaguan.bots.doudizhu.review.habits import Habit, habits_of
from chaguan.bots.doudizhu.review.reasons import facts, passes_up_the_win
from chaguan.bots.review.spec import ReviewSpec

REVIEW = ReviewSpec(
    weights=SHIPPED,
    slight=0.2,
    plainly_worse=passes_up_the_win,
    facts=facts,
    habits=Habit,
    habits_of=habits_of,
)
