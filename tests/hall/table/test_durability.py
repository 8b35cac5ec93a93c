"""Nothing that a player has heard of is lost, whatever stops the hall or its storage."""

import threading

import psutil
import pytest
from sqlalchemy import event, text

from chaguan.hall.common.sockets import FINAL, RECONNECT
from chaguan.hall.store import database, schema
from chaguan.hall.table.logic.hand import Hand
from tests.hall.harness import PATIENCE, ProcessHall, ThreadHall, wait_for
from tests.hall.scenes import cards, on_turn, play, play_moves, quick_hand, refused, start


def table_row(hall, table):
    with hall.engine.connect() as connection:
        return connection.execute(schema.tables.select().where(schema.tables.c.id == table)).first()


def test_a_killed_hall_goes_on_from_the_same_decision_with_full_clocks(
    new_storage, tmp_path, visitor_to
):
    with ProcessHall(tmp_path, **new_storage()) as hall:
        before = start([visitor_to(hall) for _ in range(4)], "wenling", clock=20, hands=1)
        play(before, 6)
        hall.restart()
        after = [tab.visitor.reopen(tab) for tab in before]
        assert [(t.decision, t.view) for t in after] == [(t.decision, t.view) for t in before]
        clock = after[0].hand["clock"]
        assert clock["remaining"] > 20
        on_turn(after).act()


def test_nobody_hears_of_an_action_until_it_is_committed(hall, family):
    tabs = start(family)
    mover = on_turn(tabs)
    committing, allowed = threading.Event(), threading.Event()

    def hold(_connection):
        if threading.current_thread().name.startswith("writer"):
            committing.set()
            allowed.wait(PATIENCE)

    event.listen(hall.engine, "commit", hold)
    try:
        mover.send("act", decision=mover.decision, action="pass")
        assert committing.wait(PATIENCE)
        for tab in tabs:
            tab.ask("ping")
            assert tab.view["history"] == []
    finally:
        allowed.set()
    assert all(len(tab.catch_up().view["history"]) == 1 for tab in tabs)
    event.remove(hall.engine, "commit", hold)


def outage_pauses_play_and_loses_nothing(tabs, begin, end):
    mover = on_turn(tabs)
    before = mover.view
    begin()
    try:
        assert mover.visitor.http.get("/healthz").status_code == 503
        with refused("storage"):
            mover.act()
        for tab in tabs:
            assert tab.until(lambda tab=tab: tab.room["stalled"]).view["history"] == []
        with refused("storage"):
            mover.visitor.post("/api/tables", game="wenling")
    finally:
        end()
    assert mover.until(lambda: not mover.room["stalled"]).catch_up().view == before
    mover.act()
    assert mover.visitor.http.get("/healthz").status_code == 200


def test_a_full_disk_pauses_play_and_ends_without_a_restart(tmp_path, visitor_to):
    with ProcessHall(tmp_path) as hall:
        tabs = start([visitor_to(hall) for _ in range(4)])
        outage_pauses_play_and_loses_nothing(
            tabs,
            lambda: hall.limit_file_size(0),
            lambda: hall.limit_file_size(psutil.RLIM_INFINITY),
        )


@pytest.mark.postgres
def test_a_database_outage_pauses_play_and_ends_without_a_restart(postgres, tmp_path, visitor_to):
    with ThreadHall(tmp_path, database_url=postgres.new_database()) as hall:
        tabs = start([visitor_to(hall) for _ in range(4)])
        outage_pauses_play_and_loses_nothing(tabs, postgres.stop, postgres.start)


def test_a_hall_whose_database_is_locked_is_not_healthy(hall, visitor, monkeypatch):
    http, is_sqlite = visitor().http, hall.engine.name == "sqlite"
    with hall.engine.begin() as connection, monkeypatch.context() as patch:
        patch.setattr(database, "CHECK_SECONDS", 0.2)
        connection.execute(text("BEGIN IMMEDIATE" if is_sqlite else "LOCK TABLE moves"))
        assert http.get("/healthz").status_code == 503
    assert http.get("/healthz").status_code == 200


def test_one_tables_exception_harms_no_other_and_loses_nothing(hall, family, monkeypatch):
    hall.deal_next(cards(baodao=False), cards(baodao=False))
    unlucky, other = start(family), start(family)
    sound = Hand.play

    def faulty(hand, seat, action):
        move = sound(hand, seat, action)
        assert action != "bid 2", "a fault, after the game has changed"
        return move

    monkeypatch.setattr(Hand, "play", faulty)
    with refused("internal"):
        unlucky[0].act("bid 2")
    play_moves(other, "0 bid 1; 1 pass")
    unlucky[0].until(lambda: not unlucky[0].room["stalled"])
    play_moves(unlucky, "0 bid 1")
    assert [move["action"] for move in unlucky[1].view["history"]] == ["bid 1"]


def test_a_deserted_table_sleeps_and_wakes_where_it_was(hall, family):
    hall.set_timing(sleep=0)
    [tab] = start(family[:1])
    play([tab], 2)
    tab.close()
    wait_for(lambda: table_row(hall, tab.table).node is None)
    woken = family[0].reopen(tab)
    assert woken.view["history"][: len(tab.view["history"])] == tab.view["history"]
    play([woken])


def test_an_abandoned_table_is_closed_and_its_hands_stay(new_storage, tmp_path, visitor_to):
    timing = {"sleep": 0, "sweep": 0.05}
    with ThreadHall(tmp_path, timing, **new_storage()) as hall:
        person = visitor_to(hall)
        [abandoned], [attended] = quick_hand([person], hall), start([person])
        abandoned.close()
        wait_for(lambda: table_row(hall, abandoned.table).node is None)
        with hall.engine.begin() as connection:
            connection.execute(schema.tables.update().values(active_at=0))
        wait_for(lambda: table_row(hall, abandoned.table) is None)
        assert person.open(abandoned.table).until_closed() == FINAL
        assert person.get(f"/api/hands/{abandoned.room['results'][0]['id']}")["stake"] == 1
        play([attended], 1)


def test_an_abandoned_hand_is_played_out_only_if_somebody_left_it(
    new_storage, tmp_path, visitor_to
):
    with ThreadHall(tmp_path, {"sleep": 0, "sweep": 0.05}, **new_storage()) as hall:
        people = [visitor_to(hall), visitor_to(hall)]
        left, kept = start(people), start(people)
        left[1].ask("pause", paused=True)
        left[0].ask("leave")
        for tab in *left, *kept:
            tab.close()
        tables = left[0].table, kept[0].table
        wait_for(lambda: all(table_row(hall, table).node is None for table in tables))
        with hall.engine.begin() as connection:
            connection.execute(schema.tables.update().values(active_at=0))
        wait_for(lambda: all(table_row(hall, table) is None for table in tables))
        assert [len(person.get("/api/me/hands")) for person in people] == [1, 1]


def test_a_hall_that_is_stopped_frees_its_tables(new_storage, tmp_path, visitor_to):
    with ThreadHall(tmp_path, **new_storage()) as hall:
        [tab] = start([visitor_to(hall)])
    assert tab.until_closed() == RECONNECT
    assert table_row(hall, tab.table).node is None
    hall.engine.dispose()


def test_a_full_hall_refuses_new_tables_and_plays_on(tmp_path, visitor_to):
    with ThreadHall(tmp_path, max_tables=1) as hall:
        [tab] = start([visitor_to(hall)])
        response = visitor_to(hall).http.post("/api/tables/solo", json={"game": "wenling"})
        assert (response.status_code, response.json()["code"]) == (503, "hall.errors.hall_full")
        play([tab])
