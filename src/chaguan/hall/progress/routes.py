"""A person's progress is theirs alone, but for a grade that they show to a circle."""

from fastapi import APIRouter

from chaguan.core.registry import game_class
from chaguan.hall.api.dependencies import Caller, TheHall
from chaguan.hall.api.membership import AsMember
from chaguan.hall.circles import members
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key, Word
from chaguan.hall.progress import reading
from chaguan.hall.progress.messages import GradeShowing, MatchReview, Progress, ShownGrades

READINGS = Limit("progress", 1200, 10)  # a user; a page asks again every two seconds

router = APIRouter(prefix="/api", tags=["progress"])


@router.get("/me/progress/{game}")
async def own_progress(game: Word, hall: TheHall, session: Caller) -> Progress:
    """Asking puts the caller's waiting hands before other people's."""
    await hall.limits.spend(READINGS, user_id := session.user.id)
    found = await hall.database.read(reading.progress, user_id, game_class(game).name)
    if found.waiting and not found.paused:
        hall.background_reviews.hurry((user_id, found.game))
    return found


@router.get("/me/matches/{id}/review")
async def match_review(id: Key, hall: TheHall, session: Caller) -> MatchReview:
    """The id is that of any hand of the match."""
    await hall.limits.spend(READINGS, user_id := session.user.id)
    found = await hall.database.read(reading.match_review, user_id, id)
    if found.waiting and not found.paused:
        hall.background_reviews.hurry((user_id, found.game))
    return found


@router.get("/circles/{circle_id}/grades")
async def circle_grades(hall: TheHall, member: AsMember) -> list[ShownGrades]:
    """Of the members who show theirs to this circle."""
    await hall.limits.spend(READINGS, member.user_id)
    return await hall.database.read(reading.shown_grades, member.circle.id)


@router.put("/circles/{circle_id}/grades/mine", status_code=204)
async def show_grade(showing: GradeShowing, hall: TheHall, member: AsMember) -> None:
    """Leaving the circle, or being removed from it, ends the showing."""
    await hall.database.write(members.show_grade, member.circle.id, member.user_id, showing.shown)
