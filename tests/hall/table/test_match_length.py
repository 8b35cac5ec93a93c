"""A match lasts some hands, or until a time. The test moves the time."""

import time

import pytest

from chaguan.hall.table.messages import commands
from tests.hall.scenes import refused
from tests.hall.table.test_absence_and_votes import collect, go_on, room

HOUR = 3600
EVERYONE = range(4)


def for_an_hour(**options):
    return room(ends_at=int(time.time()) + HOUR, **options)


@pytest.mark.parametrize(("make", "hands"), [(room, 37), (for_an_hour, 2)])
def test_a_match_ends_after_its_number_of_hands(make, hands):
    table = make(hands=hands)
    for _ in range(hands - 1):
        collect(table)
        go_on(table, *EVERYONE)
    collect(table)
    assert table.phase == "finished"


def test_the_hand_in_play_at_the_end_time_is_finished_and_counts():
    table = for_an_hour()
    for _ in range(9):  # past the usual eight
        collect(table)
        go_on(table, *EVERYONE)
    table.wait(2 * HOUR)
    assert table.phase == "playing"
    collect(table)
    assert table.room(1)["phase"] == "finished"
    assert len(table.ledger) == 10


def test_between_hands_a_match_ends_on_time_even_across_a_restart():
    table = for_an_hour()
    collect(table)
    table.tell(0, commands.Pause(paused=True))
    table.restart()
    table.connect(0)
    table.wait(HOUR - 60)
    assert table.room(0)["phase"] == "between"
    table.wait(120)
    assert table.room(0)["phase"] == "finished"


def test_the_next_match_is_not_held_to_a_time_that_has_passed():
    table = for_an_hour()
    table.wait(2 * HOUR)
    collect(table)
    go_on(table, *EVERYONE)
    collect(table)
    assert table.phase == "between"
    assert "ends_at" not in table.room(0)["options"]


@pytest.mark.parametrize("ahead", [-60, 49 * HOUR, 10**30])
def test_an_end_time_must_be_soon_to_come(visitor, ahead):
    with refused("end_time"):
        visitor().post("/api/tables", game="wenling", ends_at=int(time.time()) + ahead)
