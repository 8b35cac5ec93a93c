from datetime import date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaguan.hall.points.periods import Period, day_of


@pytest.mark.parametrize(
    ("zone", "five_am"),
    [
        ("Asia/Shanghai", "2027-01-01T05:00+08:00"),
        ("America/New_York", "2027-03-14T05:00-04:00"),  # after a night an hour short
        ("America/New_York", "2027-11-07T05:00-05:00"),  # and one an hour long
        ("Australia/Lord_Howe", "2027-10-03T05:00+11:00"),
    ],
)
def test_a_day_ends_at_five_on_the_circles_wall_clock(zone, five_am):
    moment = datetime.fromisoformat(five_am)
    assert day_of(moment.timestamp(), zone) == moment.date()
    assert day_of(moment.timestamp() - 1, zone) == moment.date() - timedelta(1)


@settings(derandomize=True)
@given(st.dates(date(1970, 1, 1), date(2999, 12, 31)))
def test_periods_hold_their_day_and_leave_no_gap(day):
    evening, week, month = periods = Period.all_around(day)
    assert (evening.last_day, week.first_day.weekday(), month.first_day.day) == (day, 0, 1)
    for period in periods:
        assert period.first_day <= day <= period.last_day
        after = period.last_day + timedelta(1)
        assert Period.around(after, period.kind).first_day == after
