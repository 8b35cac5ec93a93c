"""When a puzzle comes back, by the FSRS model of forgetting."""

from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler, State

from chaguan.hall.puzzles.models import Answer, Schedule
from chaguan.puzzles import Grade

_RATINGS = {"wrong": Rating.Again, "close": Rating.Hard, "best": Rating.Good}
# With no learning steps, nothing comes back within a day of its answer being shown.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def rescheduled(before: Answer | None, grade: Grade, now: float) -> Schedule:
    card = Card(card_id=0)  # without an id it would sleep, to make one from the time
    if before and before.schedule:
        card.state, card.step = State.Review, None
        card.stability, card.difficulty = before.schedule.stability, before.schedule.difficulty
        card.last_review = datetime.fromtimestamp(before.answered_at, UTC)
    card, _ = _SCHEDULER.review_card(card, _RATINGS[grade], datetime.fromtimestamp(now, UTC))
    assert card.stability
    assert card.difficulty
    return Schedule(card.due.timestamp(), card.stability, card.difficulty)
