"""A circle's results, for its members only."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import TheHall
from chaguan.hall.api.membership import AsMember
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.common.spreadsheets import CSV_ROUTE, download
from chaguan.hall.points.periods import PeriodKind
from chaguan.hall.results import attaching, reading
from chaguan.hall.results.export import to_csv
from chaguan.hall.results.messages import CircleMatch, CircleResults, PadAttachment, PadMatching

ATTACHMENTS = Limit("pad-attachments", 100, 60)  # a user; each scores every hand of a pad

router = APIRouter(prefix="/api/circles/{circle_id}", tags=["circles"])

_DAY = Query(
    max_length=10,
    pattern=r"^2[0-9]{3}-[0-9]{2}-[0-9]{2}$",
    description="Any day of the period, as 2027-01-31. By default, the latest that has results.",
)


async def _day(day: Annotated[str | None, _DAY] = None) -> date | None:
    try:
        return date.fromisoformat(day) if day else None
    except ValueError as error:
        raise ChaguanError(Refusal.BAD_REQUEST, detail=f"query.day: {error}") from None


Day = Annotated[date | None, Depends(_day)]


@router.get("/results")
async def circle_results(
    hall: TheHall, member: AsMember, day: Day, period: PeriodKind = "evening"
) -> CircleResults:
    return await hall.database.read(reading.results, member.circle, period, day)


@router.get("/results/matches")
async def circle_matches(
    hall: TheHall,
    member: AsMember,
    day: Day,
    period: PeriodKind = "evening",
    before: Annotated[float | None, Query(allow_inf_nan=False)] = None,
    limit: Annotated[int, Query(ge=1, le=50)] = 20,
) -> list[CircleMatch]:
    """The period's matches and pads, the latest first."""
    return await hall.database.read(reading.matches, member.circle, period, day, before, limit)


@router.get("/results/csv", **CSV_ROUTE)
async def export_results(
    hall: TheHall, member: AsMember, day: Day, period: PeriodKind = "evening"
) -> Response:
    results = await hall.database.read(reading.results, member.circle, period, day)
    return download(to_csv(results), f"{period}-{results.first_day}")


@router.get("/pads/{key}")
async def match_pad(key: Key, hall: TheHall, member: AsMember) -> PadMatching:
    """Who a pad's players are in this circle, or are likely to be. It takes the editing key."""
    return await hall.database.read(attaching.matching, member, key)


@router.put("/pads/{key}", status_code=204)
async def attach_pad(key: Key, attachment: PadAttachment, hall: TheHall, member: AsMember) -> None:
    """Count a pad's hands here, each on the day it was entered. Sent again, it only rematches."""
    await hall.limits.spend(ATTACHMENTS, member.user_id)
    await attaching.attach(hall.database, member, key, attachment.users)


@router.delete("/pads/{key}", status_code=204)
async def detach_pad(key: Key, hall: TheHall, member: AsMember) -> None:
    """By the pad's editing key, or for a manager by its follow key. The pad itself stays."""
    await hall.limits.spend(ATTACHMENTS, member.user_id)
    await attaching.detach(hall.database, member, key)
