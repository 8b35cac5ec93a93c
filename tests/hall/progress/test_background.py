"""Whose hands are reviewed, when, and how often."""

import pytest
from sqlalchemy import func, select, update

from chaguan.hall.progress import backlog
from chaguan.hall.store.schema import losses, review_work, reviews
from chaguan.hall.store.users import lock_user
from chaguan.hall.study import reviews as review_service
from tests.hall.contests.helpers import play_together
from tests.hall.contests.test_duplicate import TwoTables
from tests.hall.harness import ThreadHall, wait_for
from tests.hall.progress.helpers import GAME, progress, record_of, settle
from tests.hall.scenes import refused

THREE = range(3)


def rows_in(hall, table, ids=None):
    query = select(func.count()).select_from(table)
    with hall.engine.connect() as connection:
        return connection.scalar(query.where(table.c.hand_id.in_(ids)) if ids else query)


def test_a_quiet_hall_reviews_unasked_the_latest_first_and_goes_on_after_a_restart(
    tmp_path, new_storage, visitor_to, begun
):
    with ThreadHall(tmp_path, **new_storage()) as hall:
        user_id = visitor_to(hall).me["id"]
        settle(hall, user_id, map(record_of, THREE))
        with hall.engine.begin() as connection:  # as if it were killed in the middle of a hand
            assert backlog.claim(connection, (user_id, GAME), None, "an earlier node")
        hall.set_timing(review_watch=0.01)
        hall.restart()
        wait_for(lambda: rows_in(hall, losses) == 3)
        assert begun == sorted(set(begun), reverse=True)

        settle(hall, user_id, [record_of()])
        wait_for(lambda: rows_in(hall, losses) == 4)
        with hall.engine.connect() as connection:
            wait_for(lambda: not backlog.players_with_new_hands(connection))
        assert len(begun) == 4


def test_a_busy_hall_reviews_only_for_those_who_look(tmp_path, visitor_to, clocks):
    clocks.process_time = clocks.monotonic
    with ThreadHall(tmp_path, timing={"review_watch": 0.001}) as hall:
        absent, looking = visitor_to(hall), visitor_to(hall)
        unseen = settle(hall, absent.me["id"], [record_of(0)])
        settle(hall, looking.me["id"], [record_of(1), record_of(2)])
        assert progress(looking)["hands"] == 2
        assert rows_in(hall, losses, unseen) == 0


def test_a_person_has_only_so_many_hands_reviewed_in_a_day(hall, visitor, monkeypatch):
    monkeypatch.setattr(backlog, "HANDS_A_DAY", 2)
    person = visitor()
    settle(hall, person.me["id"], map(record_of, THREE))
    found = progress(person)
    assert (found["hands"], found["waiting"], found["paused"]) == (2, 1, True)
    with hall.engine.begin() as connection:
        assert (person.me["id"], GAME) not in backlog.players_with_new_hands(connection)
        lock_user(connection, person.me["id"])  # or a claim under way could write today again
        connection.execute(update(review_work).values(day=review_work.c.day - 1))
    assert progress(person)["hands"] == 3


def test_only_the_latest_hands_are_reviewed_and_keep_their_verdicts(hall, visitor, monkeypatch):
    monkeypatch.setattr(backlog, "REVIEWED_HANDS", 1)
    person = visitor()
    never, first = settle(hall, person.me["id"], [record_of(0), record_of(1)])
    progress(person)
    [latest] = settle(hall, person.me["id"], [record_of(2)])
    assert progress(person)["hands"] == 2
    wait_for(lambda: rows_in(hall, reviews, [never, first]) == 0)
    assert rows_in(hall, reviews, [latest]) == 1


def test_a_hand_that_cannot_be_reviewed_holds_no_other_back(hall, visitor):
    person = visitor()
    settle(hall, person.me["id"], [record_of(), record_of() | {"actions": [[0, "fly"]]}])
    assert progress(person)["hands"] == 1


def test_a_stored_review_is_served_as_it_is_unless_it_is_damaged_or_outdated(
    hall, visitor, begun, monkeypatch
):
    monkeypatch.setattr(review_service, "_SECONDS_A_REQUEST", 60)
    person = visitor()
    [hand] = settle(hall, person.me["id"], [record_of(3)])
    progress(person)
    stored = person.get(f"/api/hands/{hand}/review", seat=0)
    assert stored["done"] == stored["total"] == len(stored["moves"])
    assert len(begun) == 1
    for made, damage in enumerate(({"verdicts": b"tea"}, {"judge": "earlier"}), 2):
        with hall.engine.begin() as connection:
            connection.execute(update(reviews).filter_by(hand_id=hand).values(damage))
        for _ in range(2):
            assert person.get(f"/api/hands/{hand}/review", seat=0) == stored
        assert len(begun) == made


def test_a_sealed_deal_is_not_reviewed_until_every_table_has_played_it(hall, visitor, begun):
    day = TwoTables(hall, visitor, GAME)
    player = day.contest.director
    assert progress(player)["hands"] == 0
    match = player.get(f"/api/me/matches/{day.hand}/review")
    assert (match["played"][0]["decisions"], match["waiting"], begun) == (None, 0, [])
    with refused("sealed"):
        player.get(f"/api/hands/{day.hand}/review", seat=0)
    play_together(day.slow, stop_at=2)
    assert progress(player)["hands"] == 1


@pytest.mark.postgres
@pytest.mark.redis
def test_two_nodes_review_each_hand_once(tmp_path, postgres, redis, visitor_to, begun):
    shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
    watching = {"timing": {"review_watch": 0.001}, **shared}
    with (
        ThreadHall(tmp_path / "first", **watching) as first,
        ThreadHall(tmp_path / "second", **watching) as second,
    ):
        person = visitor_to(first)
        settle(first, person.me["id"], map(record_of, range(4)))
        assert progress(visitor_to(second, cookies=person.http.cookies))["hands"] == 4
        assert len(begun) == 4
