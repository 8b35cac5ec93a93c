"""A contest's online tables."""

import pytest

from tests.hall.contests.helpers import Contest, ContestPage, play_on
from tests.hall.harness import ThreadHall, wait_for
from tests.hall.scenes import play, refused
from tests.records import hall_record


def entered(people, **format):
    contest = Contest(people[0], **format)
    for person in people:
        contest.enter(person)
    return contest


def dealt(contest, person):
    tab = person.open(contest.table_of(person))
    return tab.until(lambda: tab.hand)


def test_tables_wait_for_the_start_and_call_their_players(hall, family):
    hall.set_timing(contest_start=3600)
    contest = entered(family)
    page, elsewhere = ContestPage(family[1], contest), family[2].browse()
    round = contest.start()
    page.until(lambda: page["you"]["seat"] and page["you"]["seat"]["online"])
    table = page["you"]["seat"]["online"]
    elsewhere.until(lambda: elsewhere.calls == [table])
    for tab in [person.open(table) for person in family]:
        assert tab.catch_up().phase == "waiting"
        assert 3000 < tab.you["starts_in"] <= 3600
    assert tab.room["contest"] == {
        "id": contest.id,
        "round": 1,
        "table": 1,
        "aids": False,
        "duplicate": False,
    }
    contest.end(round, force=True)
    assert tab.catch_up().phase == "finished"


def test_no_route_gives_advice_until_the_table_has_finished(hall, family):
    hall.set_timing(contest_start=0)
    contest, record = entered(family), hall_record("doudizhu")
    round = contest.start()
    tab = dealt(contest, player := family[1])
    position = {"hand": "123456789m1234p", "indicator": "1z"}
    for ask in (
        lambda: tab.ask("aids"),
        lambda: player.post("/api/wenling/analysis", **position),
        lambda: player.post("/api/reviews?seat=0", **record),
        lambda: player.post("/api/tables/practice", record=record, seat=0, upto=0),
    ):
        with refused("no_aids"):
            ask()
    assert player.open(tab.table, aids=True).catch_up().hand["aids"] is None
    for command, fields in ("pause", {"paused": True}), ("vote", {}):
        with refused("not_now"):
            tab.ask(command, **fields)
    contest.end(round, force=True)
    assert player.post("/api/tables/practice", record=record, seat=0, upto=0)["id"]


def test_bots_fill_in_and_allowed_aids_are_the_plain_ones(hall, visitor):
    hall.set_timing(contest_start=0)
    contest = entered([person := visitor()], leftovers="bots", aids=True, hands=1, rounds=1)
    round = contest.start()
    assert round["tables"][0]["seats"].count(None) == 3
    tab = dealt(contest, person)
    assert tab.ask("aids")["aids"]
    assert not tab.room["advice"]
    play_on(person, tab.table)
    with refused("not_now"):
        tab.ask("ready")
    contest.end(round)
    assert contest.totals() == {1: tab.catch_up().room["totals"][tab.seat]}


def test_an_unattended_table_plays_on_after_a_restart_and_its_winners_gain_nothing(
    tmp_path, visitor_to
):
    with ThreadHall(tmp_path, timing={"contest_start": 0}) as hall:
        people = [visitor_to(hall) for _ in range(4)]
        contest = entered(people, hands=1)
        round = contest.start()
        hall.set_timing(absence=0, contest_watch=0.05)
        hall.restart()
        [hand] = wait_for(lambda: contest.hands(round))
        assert max(hand["scores"]) > 0
        assert hand["away"] == [0, 1, 2, 3]
        assert set(contest.totals().values()) == {min(hand["scores"])}

        # A penalty on one seat gives no other its autopilot's gain.
        contest.end(round)
        scores, loser = list(hand["scores"]), hand["scores"].index(min(hand["scores"]))
        scores[loser] -= 5
        contest.correct(round, scores, penalty=True)
        assert set(contest.totals().values()) == {scores[loser]}


def test_taking_the_seat_back_does_not_keep_what_the_autopilot_won(hall, family):
    hall.set_timing(contest_start=0)
    contest = entered(family, hands=1)
    round = contest.start()
    tabs = [dealt(contest, person) for person in family]
    tabs[0].ask("autopilot", on=True)
    play(tabs[1:], moves=12)
    tabs[0].ask("autopilot", on=False)
    play(tabs)
    assert contest.hands(round)[0]["away"] == [tabs[0].seat]


def test_a_substitute_and_a_new_device_take_the_seat_in_mid_hand(hall, family, visitor):
    hall.set_timing(contest_start=0)
    contest = entered(family)
    round = contest.start()
    old = dealt(contest, family[1])
    number = contest.enter(substitute := visitor("茶客"), name="替补")
    contest.substitute(2, number)
    new = dealt(contest, substitute)
    assert (new.seat, new.room["seats"][new.seat]["name"]) == (old.seat, "替补")
    assert old.until_closed()
    assert contest.table_of(family[1]) is None

    release = contest.entrants("claim")[-1]
    contest.send("PATCH", f"/entrants/{number}", release=release)
    contest.enter(phone := visitor(), claim=number)
    contest.send("PATCH", f"/entrants/{number}", release=release)  # a late repeat
    assert dealt(contest, phone).view == new.view
    assert set(contest.totals()) == {1, 3, 4, number}
    contest.end(round, force=True)


@pytest.mark.postgres
@pytest.mark.redis
def test_a_contest_runs_across_nodes_and_outlives_one(tmp_path, postgres, redis, visitor_to):
    shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
    timing = {"contest_start": 0, "contest_watch": 0.05}
    with ThreadHall(tmp_path / "second", timing=timing, **shared) as second:
        with ThreadHall(tmp_path / "first", timing=timing, **shared) as first:
            contest, person = (
                Contest(visitor_to(first), hands=1, leftovers="bots"),
                visitor_to(second),
            )
            page = ContestPage(person, contest)
            contest.enter(person)
            contest.start()
            page.until(lambda: page["you"]["seat"] and page["you"]["seat"]["online"])
        tab = play_on(person, page["you"]["seat"]["online"])
        page.until(lambda: page["round"]["tables"][0]["finished"])
        assert page["round"]["tables"][0]["scores"] == tab.room["totals"]
