"""A circle's tables need nobody to open or start them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from chaguan.hall.circles import standing
from tests.hall.circles.helpers import CirclePage, change, new_circle, set_role, sit
from tests.hall.harness import ProcessHall, ThreadHall
from tests.hall.scenes import play, refused

BOTH_GAMES = [{"game": "wenling"}, {"game": "doudizhu", "hands": 1}]


def seated(people, circle):
    tabs = [person.open(sit(person, circle)) for person in people]
    return [tab.catch_up() for tab in tabs]


def dealt(tabs):
    return [tab.until(lambda tab=tab: tab.hand) for tab in tabs]


def call(tab, circle):
    return tab.visitor.post(f"/api/circles/{circle['id']}/call", table=tab.table)["members"]


def calls_to(page):
    return [frame for frame in page.frames if frame["type"] == "circle_call"]


def test_four_are_dealt_in_with_no_owner_and_the_fifth_gets_a_fresh_table(family, visitor):
    fifth = visitor("Eve")
    circle = new_circle(visitor("Owner"), *family, fifth, options={"stake": 5, "public": True})
    tabs = dealt(seated(family, circle))
    room = tabs[0].room
    assert (room["circle"], room["code"]) == (circle["id"], None)
    assert (room["options"]["stake"], room["options"]["public"]) == (5, False)
    assert sit(fifth, circle) != room["id"]
    assert sit(family[0], circle) == room["id"]


def test_the_page_follows_the_tables(family):
    circle = new_circle(*family)
    page = CirclePage(family[0], circle)
    assert page.seats == []
    tabs = seated(family[1:3], circle)
    page.until(lambda: page.seats == [["Ben", "Chen"]])
    assert set(page["tables"]["tables"][0]["users"]) == {tab.visitor.me["id"] for tab in tabs}
    for tab in tabs:
        tab.ask("leave")
    page.until(lambda: page.seats == [])


def test_nobody_waits_at_two_tables_or_sits_at_a_game_that_the_circle_lacks(family):
    circle = new_circle(*family, games=BOTH_GAMES)
    sit(family[0], circle, "wenling")
    table = sit(family[0], circle, "doudizhu")
    assert [each["id"] for each in family[0].get("/api/me/tables")] == [table]
    with refused("no_such_game"):
        sit(family[0], circle, "chess")


def test_of_two_tables_that_are_filling_one_gets_the_tapped_or_else_the_fuller(family, visitor):
    others = [visitor() for _ in range(3)]
    circle = new_circle(*family, *others)
    (first,) = {sit(person, circle) for person in family}
    second = sit(others[0], circle)
    family[0].post(f"/api/tables/{first}/leave")
    assert sit(others[1], circle, table=second) == second
    assert sit(others[2], circle) == first


def test_bots_come_only_when_all_who_are_seated_agree(family):
    circle = new_circle(*family)
    first, second, third = tabs = seated(family[:3], circle)
    with refused("not_owner"):
        first.ask("add_bot")
    with refused("not_seated"):
        family[3].open(first.table, watch=True).ask("want_bots")
    first.ask("want_bots")
    second.ask("want_bots")
    first.ask("want_bots", wanted=False)
    third.ask("want_bots")
    assert [seat and seat["wants_bots"] for seat in third.room["seats"]] == [0, 1, 1, None]
    first.ask("want_bots")
    assert dealt(tabs)[0].room["seats"][3]["level"] == "normal"
    assert family[3].open(first.table).ask("sit")  # a latecomer takes over from the bot
    assert first.catch_up().room["seats"][3]["successor"] == "Dee"


def test_anyone_seated_frees_the_seat_of_one_who_is_away_and_of_nobody_else(family):
    first, second, third = seated(family[:3], new_circle(*family))
    with refused("not_now"):
        first.ask("remove", seat=second.seat)
    third.close()
    first.until(lambda: first.room["seats"][2]["away"])
    with refused("not_owner"):
        first.ask("remove", seat=2, ban=True)
    first.ask("remove", seat=2)
    assert first.room["seats"][2] is None


def test_a_seat_is_not_held_for_one_who_has_left_the_hall(hall, family):
    hall.set_timing(seat_held=0.5)
    first, second = seated(family[:2], new_circle(*family))
    second.close()
    first.until(lambda: first.room["seats"][1] is None)


def test_a_table_that_was_left_waiting_is_cleared_away(tmp_path, visitor_to):
    with ThreadHall(tmp_path, timing={"sleep": 0, "sweep": 0.05}) as hall:
        owner = visitor_to(hall, "Ben")
        circle = new_circle(owner)
        room = owner.post("/api/tables", game="wenling")["id"]
        sit(owner, circle)
        page = CirclePage(owner, circle)
        assert page.seats == [["Ben"]]
        hall.set_timing(sleep=0, sweep=0.05, seat_held=0)
        page.until(lambda: page.seats == [])
        assert [each["id"] for each in owner.get("/api/me/tables")] == [room]


def test_new_rules_reach_a_table_that_is_filling_and_no_match_in_play(family, visitor):
    fifth = visitor()
    circle = new_circle(*family, fifth)
    playing = dealt(seated(family, circle))[0]
    (waiting,) = seated([fifth], circle)
    change(family[0], circle, games=[{"game": "wenling", "stake": 10}])
    assert playing.catch_up().room["options"]["stake"] == 1
    assert waiting.catch_up().room["options"]["stake"] == 10
    assert not waiting.room["seats"][0]["ready"]


def test_a_call_reaches_the_free_members_in_the_hall_once_a_minute(family, visitor):
    caller, mate, reader, at_bots, absent, stranger = people = [visitor(n) for n in "ABCDEF"]
    circle = new_circle(*family, *people[:5])
    playing = dealt(seated(family, circle))[0]
    tab, beside = seated([caller, mate], circle)
    solo = at_bots.open(at_bots.post("/api/tables/solo", game="doudizhu")["id"])
    for each in playing, beside, solo:
        each.ask("listen")
    page, _ = reader.browse(), stranger.browse()
    with refused("not_seated"):
        absent.post(f"/api/circles/{circle['id']}/call", table=tab.table)
    assert call(tab, circle) == 2
    for each in page, solo:
        (frame,) = calls_to(each.until(lambda each=each: calls_to(each)))
        assert (frame["table"], frame["caller"], frame["missing"]) == (tab.table, "A", 2)
    assert calls_to(playing.catch_up()) == calls_to(beside.catch_up()) == []
    with refused("too_often"):
        call(beside, circle)
    with refused("table_full"):
        call(playing, circle)


def test_a_stranger_cannot_reach_a_circles_table(visitor):
    owner, stranger = visitor(), visitor()
    table = sit(owner, new_circle(owner, options={"spectators": True}))
    for watch in False, True:
        frames = stranger.open(table, watch=watch).frames
        assert [frame["problem"]["code"] for frame in frames] == ["circle.errors.not_member"]
    with refused("not_member"):
        stranger.get(f"/api/tables/{table}/results")


def test_one_who_is_removed_in_mid_hand_loses_seat_and_sockets_and_the_hand_goes_on(family):
    circle = new_circle(*family, game="doudizhu")
    *staying, removed = dealt(seated(family, circle))
    page = CirclePage(family[3], circle)
    set_role(family[0], circle, family[3], "removed")
    removed.until_closed()
    page.until_closed()
    assert family[3].get("/api/me/tables") == []
    assert family[3].open(removed.table).frames[0]["problem"]["code"] == "circle.errors.removed"
    assert CirclePage(family[3], circle)["closed"]["problem"]["code"] == "circle.errors.removed"
    play(staying)
    assert staying[0].room["seats"][3]["level"] == "normal"


def test_a_circle_has_only_so_many_tables(family, monkeypatch):
    monkeypatch.setattr(standing, "MAX_TABLES", 1)
    circle = new_circle(*family, games=BOTH_GAMES)
    sit(family[0], circle, "wenling")
    with refused("too_many_tables"):
        sit(family[1], circle, "doudizhu")
    sit(family[1], circle, "wenling")


def test_a_full_hall_fills_its_tables_and_opens_no_more(tmp_path, visitor_to):
    with ThreadHall(tmp_path, max_tables=1) as hall:
        first, second = visitor_to(hall), visitor_to(hall)
        circle = new_circle(first, second, games=BOTH_GAMES)
        table = first.open(sit(first, circle)).table
        with refused("hall_full"):
            sit(second, circle, "doudizhu")
        assert sit(second, circle) == table


def test_seats_and_the_wish_for_bots_survive_a_kill(tmp_path, visitor_to):
    with ProcessHall(tmp_path) as hall:
        people = [visitor_to(hall, name) for name in "AB"]
        circle = new_circle(*people)
        tabs = seated(people, circle)
        tabs[0].ask("want_bots")
        hall.restart()
        assert CirclePage(people[0], circle).seats == [["A", "B"]]
        again = seated(people, circle)
        again[1].ask("want_bots")
        assert {tab.table for tab in dealt(again)} == {tabs[0].table}


@pytest.mark.postgres
@pytest.mark.redis
def test_a_circle_is_one_across_nodes(tmp_path, postgres, redis, visitor_to):
    shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
    with ThreadHall(tmp_path / "1", **shared) as one, ThreadHall(tmp_path / "2", **shared) as two:
        people = [visitor_to((one, two)[number % 2], str(number)) for number in range(10)]
        owner, reader = visitor_to(one, "owner"), visitor_to(two, "reader")
        circle = new_circle(owner, reader, *people)
        page, listening = CirclePage(reader, circle), reader.browse()
        with ThreadPoolExecutor(len(people)) as together:
            tables = list(together.map(lambda person: sit(person, circle), people))
        page.until(lambda: sorted(map(len, page.seats)) == [2, 4, 4])

        short = next(each for each in tables if tables.count(each) == 2)
        caller = people[tables.index(short)]
        tab = caller.open(short, through=one.url)
        page.until(lambda: caller.me["id"] in page["here"]["users"])
        assert call(tab, circle) == 1
        listening.until(lambda: calls_to(listening))

        far = caller.open(short, through=two.url)
        set_role(owner, circle, caller, "removed")
        far.until_closed()
        page.until(lambda: caller.me["nickname"] not in page.roles)
