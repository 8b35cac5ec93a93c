"""Several nodes on one PostgreSQL and one Redis are one hall."""

import asyncio
import signal
from contextlib import suppress

import pytest
from sqlalchemy.exc import IntegrityError

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.settings import Settings
from chaguan.hall.common.sockets import RECONNECT
from chaguan.hall.matchmaking.routes import CODES
from chaguan.hall.recovery.places import follow_seat
from chaguan.hall.store.database import Database
from chaguan.hall.store.locks import locked_database
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.rows import Change
from chaguan.hall.table.service.journal import Journal, TableLost
from tests.hall.harness import ProcessHall, ThreadHall, wait_for
from tests.hall.scenes import cards, collect, go_on, on_turn, play, refused, start


def needs_cluster(test):
    return pytest.mark.postgres(pytest.mark.redis(test))


@pytest.fixture
def shared(postgres, redis):
    return {"database_url": postgres.new_database(), "redis_url": redis.url}


@pytest.fixture
def second(tmp_path, shared):
    with ThreadHall(tmp_path / "second", **shared) as node:
        yield node


def across(first, second, visitor_to, **options):
    """A match that the first node holds, with two of its players connected to the second."""
    return start([visitor_to(node) for node in (first, first, second, second)], **options)


def all_to(node, tabs):
    moved = [tab.visitor.reopen(tab, through=node.url) for tab in tabs]
    assert [(t.decision, t.view) for t in moved] == [(t.decision, t.view) for t in tabs]
    return moved


@needs_cluster
def test_a_voice_recorded_on_one_node_is_heard_on_another(tmp_path, shared, second, visitor_to):
    with ThreadHall(tmp_path / "first", **shared) as first:
        listener, _, speaker, _ = across(first, second, visitor_to)
        speaker.visitor.put("/api/me/voice/pass", audio="AAAA")
        key = listener.catch_up().room["seats"][speaker.seat]["voice"]
        assert listener.visitor.http.get(f"/api/voices/{key}/pass").content == bytes(3)


@needs_cluster
def test_a_page_on_another_node_is_present_and_called_until_that_node_goes(
    tmp_path, shared, second, visitor_to
):
    second.deal_next(cards(baodao=True))
    with ThreadHall(tmp_path / "first", **shared) as first:
        people = [visitor_to(node) for node in (second, first, second, second)]
        owner, reader, *_ = tabs = start(people)
        collect(tabs)
        reader.close()
        page = people[1].browse()
        owner.until(lambda: owner.room["seats"][1]["elsewhere"]).ask("ready")
        page.until(lambda: page.calls == [owner.table])
        with ThreadHall(tmp_path / "late", **shared) as late:
            wait_for(lambda: late.hall.presence.calls(people[1].me["id"]))
            wait_for(lambda: people[1].me["id"] in late.hall.presence)  # the other node says so
    owner.until(lambda: not owner.room["seats"][1]["elsewhere"])


@needs_cluster
def test_signing_in_on_another_node_in_mid_hand_moves_only_that_guests_hands(
    tmp_path, shared, second, visitor_to
):
    credentials = {"username": "ann", "password": "long jing tea"}
    with ThreadHall(tmp_path / "first", **shared) as first:
        visitor_to(first, "Ann").post("/api/me/register", **credentials)
        first.deal_next(cards(baodao=True), cards(baodao=True))
        tabs = across(first, second, visitor_to)
        collect(tabs)
        go_on(tabs)
        for _ in range(2):
            tabs[3].visitor.post("/api/sign-in", **credentials)
        assert tabs[3].until_closed() == RECONNECT
        tabs[3] = tabs[3].visitor.reopen(tabs[3])
        collect(tabs)
        entrants = [(each["hands"], each["total"]) for each in tabs[0].room["entrants"]]
        assert entrants == [(2, 6), (2, -2), (2, -2), (2, -2)]
        for tab in tabs:
            hands = tab.visitor.get("/api/me/hands")
            assert [hand["seat"] for hand in hands] == [tab.seat] * 2
            assert {hand["players"][3]["name"] for hand in hands} == {"Ann"}


@needs_cluster
def test_any_node_takes_any_player_and_lobby_points_and_limits_are_shared(
    tmp_path, shared, second, visitor_to
):
    with ThreadHall(tmp_path / "first", **shared) as first:
        first.deal_next(cards(baodao=True))
        tabs = across(first, second, visitor_to, public=True)
        here, there = tabs[0].visitor, tabs[3].visitor
        assert [table["id"] for table in there.get("/api/lobby")["tables"]] == [tabs[0].table]
        collect(tabs)
        [match] = there.get("/api/me/matches")
        assert [share["points"] for share in match["shares"]] == [3, -1, -1, -1]
        go_on(tabs)
        aids = tabs[3].ask("aids")["aids"]
        for node in first, second:
            through = there.open(tabs[3].table, aids=True, through=node.url)
            assert through.catch_up().hand["aids"] == aids

        there.post(f"/api/tables/{tabs[0].table}/leave")
        assert tabs[0].catch_up().room["seats"][3]["away"]
        matched = [person.post("/api/tables/quick", game="wenling") for person in (here, there)]
        assert matched[0] == matched[1]

        for _ in range(CODES.times):
            here.http.post("/api/tables/find", json={"code": "0"})
        with refused("too_often"):
            there.post("/api/tables/find", code="0")


@needs_cluster
@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGTERM, signal.SIGSTOP])
def test_another_node_takes_over_from_one_that_dies_stops_or_freezes(
    tmp_path, shared, second, visitor_to, fate
):
    with ProcessHall(tmp_path / "first", **shared) as first:
        old = across(first, second, visitor_to)
        play(old, 3)
        first.process.send_signal(fate)
        try:
            assert old[3].until_closed() == RECONNECT
            new = all_to(second, old)
            play(new, 2)
        finally:
            first.process.send_signal(signal.SIGCONT)
        assert old[0].until_closed() in (RECONNECT, 1006)
        play(new, 2)


@needs_cluster
def test_redis_may_lose_everything(tmp_path, shared, second, redis, visitor_to):
    with ThreadHall(tmp_path / "first", **shared) as first:
        tabs = across(first, second, visitor_to)
        play(tabs, 3)
        redis.stop()
        assert tabs[3].until_closed() == RECONNECT
        assert tabs[0].visitor.post("/api/tables", game="wenling"), "limits fall back to memory"
        redis.start()
        on_turn(all_to(second, tabs)).act()


@pytest.mark.postgres
def test_only_the_nodes_of_a_cluster_share_a_database(tmp_path, postgres):
    url = postgres.new_database()
    alone, node = Settings(database_url=url), Settings(database_url=url, redis_url="redis://unused")

    def is_let_in(settings):
        with suppress(ChaguanError), locked_database(settings):
            return True
        return False

    with ProcessHall(tmp_path, database_url=url):
        assert (is_let_in(alone), is_let_in(node)) == (False, False)
    wait_for(lambda: is_let_in(node))
    with locked_database(node):
        assert (is_let_in(alone), is_let_in(node)) == (False, True)
        postgres.stop()  # a lock that was lost must not fail the hall's exit
        postgres.start()


def test_a_former_holder_can_write_nothing_more(hall, family):
    tabs = start(family)
    with hall.engine.begin() as connection:
        former = table_queries.nodes_of(connection, [tabs[0].table])[tabs[0].table]
        assert table_queries.claim(connection, tabs[0].table, former, "another")
        assert not table_queries.claim(connection, tabs[0].table, former, "a third")
        assert table_queries.load(connection, tabs[0].table, "another")
        assert table_queries.load(connection, tabs[0].table, former) is None
    mover = on_turn(tabs)
    mover.send("act", decision=mover.decision, action="pass")
    assert [tab.until_closed() for tab in tabs] == [RECONNECT] * 4
    assert mover.visitor.reopen(mover).view["history"] == []


def test_in_a_group_commit_each_table_fails_alone(hall, family):
    sound, faulty, lost = (start(family[:1])[0].table for _ in range(3))
    with hall.engine.begin() as connection:
        for table in sound, faulty:
            table_queries.claim(
                connection, table, table_queries.nodes_of(connection, [table])[table], "tester"
            )

    async def commit_together():
        journal = Journal(Database(hall.engine), "tester", follow_seat)
        move = {"serial": 99, "number": 1, "seat": 0, "action": "pass"}
        changes = [
            Change(table, [move | {"table_id": table}] * (2 if table == faulty else 1))
            for table in (sound, faulty, lost)
        ]
        return await asyncio.gather(*map(journal.commit, changes), return_exceptions=True)

    outcomes = asyncio.run(commit_together())
    assert [type(each) for each in outcomes] == [type(None), IntegrityError, TableLost]
