"""A circle's calendar. Its day ends at 5 am, so a late night is all one evening."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal, Self, get_args
from zoneinfo import ZoneInfo

DAY_ENDS_AT = timedelta(hours=5)

PeriodKind = Literal["evening", "week", "month"]


def day_of(moment: float, time_zone: str) -> date:
    # Sums on a zoned time go by the wall clock, so this is 5 am on a night of 23 or 25 hours too.
    return (datetime.fromtimestamp(moment, ZoneInfo(time_zone)) - DAY_ENDS_AT).date()


@dataclass(frozen=True, slots=True)
class Period:
    kind: PeriodKind
    first_day: date
    last_day: date

    @classmethod
    def around(cls, day: date, kind: PeriodKind) -> Self:
        """A week begins on Monday."""
        match kind:
            case "evening":
                return cls(kind, day, day)
            case "week":
                monday = day - timedelta(day.weekday())
                return cls(kind, monday, monday + timedelta(6))
            case "month":
                first = day.replace(day=1)
                next_first = (first + timedelta(31)).replace(day=1)
                return cls(kind, first, next_first - timedelta(1))

    @classmethod
    def all_around(cls, day: date) -> list[Self]:
        return [cls.around(day, kind) for kind in get_args(PeriodKind)]

    @property
    def key(self) -> str:
        return f"{self.kind} {self.first_day}"
