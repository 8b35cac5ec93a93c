import csv
import io
from collections import Counter

import pytest

from chaguan.core.registry import NAMES, game_spec, new_game
from chaguan.hall.common.keys import new_key
from chaguan.hall.points import ledger
from tests.hall.circles.helpers import new_circle, send, set_role, sit
from tests.hall.points.test_points import recorded_wenling, statistics
from tests.hall.results.helpers import points, results, settle
from tests.hall.scenes import cards, collect, refused

FRIDAY = "2027-01-01T20:00+08:00"


@pytest.fixture
def circle(family):
    return new_circle(*family, time_zone="Asia/Shanghai")


def test_a_hand_at_a_standing_table_counts_as_in_the_ledger(hall, family):
    circle = new_circle(*family, game="doudizhu", options={"stake": 5})
    hall.deal_next(cards(baodao=True))
    (table,) = {sit(each, circle) for each in family}
    tabs = sorted((each.open(table) for each in family), key=lambda tab: tab.seat)
    collect([tab.until(lambda tab=tab: tab.hand) for tab in tabs])
    ledgers = {each.me["nickname"]: statistics(each)["doudizhu"]["points"] for each in family}
    for period in "evening", "week", "month":
        assert points(family[1], circle, period=period) == ledgers
    [match] = results(family[1], circle, "/matches")
    best = match["lines"][0]
    assert (match["hands"], best["points"], best["big_winner"]) == (1, 15, True)
    assert best["counts"] == {"wins": 1, "landlord_hands": 1, "landlord_wins": 1}
    assert table not in str(match)


def test_wenling_counts_agree_with_the_recorded_games():
    seen = Counter()
    for game in recorded_wenling():
        bill = game.view(None).bill
        found = set(game_spec("wenling").counted(bill))
        seats = lambda name: {seat for seat, each in found if each == name}  # noqa: B023, E731
        assert seats("wins") == set(game.winners)
        assert not (seats("self_draws") and seats("deal_ins"))
        assert seats("deal_ins").isdisjoint(game.winners)
        assert seats("liabilities") == {p.payer for p in bill.payments if p.reason == "liability"}
        assert seats("limit_hands") == {s for s in range(4) if bill.totals[s] == game.rules.limit}
        seen.update(name for _, name in found)
    assert set(seen) == set(game_spec("wenling").counts)


@pytest.mark.parametrize("name", NAMES)
def test_every_game_counts_its_winners_and_only_what_it_names(name):
    spec = game_spec(name)
    for seed in range(20):
        game = new_game(name, seed)
        while game.waiting:
            actions = game.legal_actions(seat := game.waiting[0])
            game.play(seat, "win" if "win" in actions else actions[seed % len(actions)])
        found = list(spec.counted(game.view(None).bill))
        assert tuple(seat for seat, count in found if count == "wins") == game.winners
        assert {count for _, count in found} <= set(spec.counts)


def test_a_match_past_five_is_split_between_its_evenings(hall, family, circle):
    table = new_key()
    for serial, when in enumerate(["01-31T23:00", "02-01T04:59", "02-01T05:00"], 1):
        scores = [3 * serial, -serial, -serial, -serial]
        settle(hall, circle, family, scores, f"2027-{when}+08:00", table=table, serial=serial)
    for period in "evening", "week", "month":  # the first of February is a Monday
        assert points(family[0], circle, period=period, day="2027-01-31")["阿姨"] == 9
        assert points(family[0], circle, period=period)["Ben"] == -3
    january = results(family[0], circle, period="month", day="2027-01-15")
    assert (january["last_day"], january["earlier"]) == ("2027-01-31", None)
    assert january["later"] == "2027-02-01"
    assert [m["hands"] for m in results(family[0], circle, "/matches", day="2027-01-31")] == [2]


def test_bots_keep_their_lines_and_are_never_the_big_winner(hall, family, circle):
    settle(hall, circle, [*family[:2], "normal", "normal"], [2, 2, 9, -13], FRIDAY)
    [game] = results(family[0], circle)["games"]
    lines = [(line["level"], line["points"], line["big_winner"]) for line in game["lines"]]
    assert lines == [("normal", 9, False), (None, 2, True), (None, 2, True), ("normal", -13, False)]
    assert [line["bot_number"] for line in game["lines"]] == [1, None, None, 2]
    sheet = family[0].http.get(f"/api/circles/{circle['id']}/results/csv?period=week").text
    assert 'Bot (normal)",1,9,' in sheet
    assert 'Bot 2 (normal)",1,-13,' in sheet


def test_matches_come_in_pages_and_a_rematch_is_its_own(hall, family, circle):
    table = new_key()
    for n in 1, 2, 3:
        when = f"2027-01-01T2{n}:00+08:00"
        settle(hall, circle, family, [n, -n, 0, 0], when, table=table, serial=n, first=n)
    first = results(family[0], circle, "/matches", limit=2)
    rest = results(family[0], circle, "/matches", before=first[-1]["finished_at"])
    assert [match["lines"][0]["points"] for match in first + rest] == [3, 2, 1]


def test_a_new_time_zone_leaves_past_evenings_as_they_were(hall, family, circle):
    settle(hall, circle, family, [3, -1, -1, -1], "2027-01-01T06:00+08:00")
    send(family[0], "PATCH", f"/api/circles/{circle['id']}", time_zone="Europe/Rome")
    settle(hall, circle, family, [6, -2, -2, -2], "2027-01-01T06:00+08:00")
    assert [points(family[0], circle, day=d)["阿姨"] for d in ("2026-12-31", "2027-01-01")] == [
        6,
        3,
    ]


def test_a_guest_who_signs_in_keeps_one_line(hall, family, visitor, circle):
    password = {"username": new_key()[:12], "password": "a long password"}
    family[0].post("/api/me/register", **password)
    guest = visitor("Phone")
    guest.post(f"/api/circle-links/{circle['link_key']}")
    settle(hall, circle, family, [3, -1, -1, -1], FRIDAY)
    settle(hall, circle, [guest, *family[1:]], [6, -2, -2, -2], FRIDAY)
    guest.post("/api/sign-in", **password)
    assert points(guest, circle) == {"阿姨": 9, "Ben": -3, "Chen": -3, "Dee": -3}
    assert {m["lines"][0]["name"] for m in results(guest, circle, "/matches")} == {"阿姨"}


def test_one_who_comes_back_takes_that_circles_hands_and_no_others(hall, family, visitor, circle):
    other, back = new_circle(*family), visitor("Back")
    for where, gain in (circle, 9), (other, 2), (None, 1):
        settle(hall, where, family, [gain, -gain, 0, 0], FRIDAY)
    for _ in range(2):
        with hall.engine.begin() as connection:
            ledger.transfer_in_circle(connection, family[0].me["id"], back.me["id"], circle["id"])
    assert points(family[1], circle)["Back"] == 9
    assert points(family[1], other)["阿姨"] == 2
    accounts = [statistics(each)["wenling"] for each in (family[0], back)]
    figures = [[each[name] for name in ("points", "hands", "wins", "best")] for each in accounts]
    assert figures == [[3, 2, 2, 2], [9, 1, 1, 9]]


def test_the_spreadsheet_keeps_names_as_text(hall, family, visitor, circle):
    players = [visitor("=1+1"), visitor("1-2"), family[0], "easy"]
    settle(hall, circle, players, [6, -1, -2, -3], FRIDAY, counts=[(3, "deal_ins")])
    sheet = family[0].http.get(f"/api/circles/{circle['id']}/results/csv?period=week")
    rows = list(csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig"))))
    found = [(row["玩家 Player"], row["积分 Points"], row["放冲 Deal-ins"]) for row in rows]
    assert found[:2] == [("'=1+1", "6", "0"), ("'1-2", "-1", "0")]
    assert found[2:] == [("阿姨", "-2", "0"), ("电脑 Bot (easy)", "-3", "1")]
    assert "chaguan-week-2026-12-28.csv" in sheet.headers["content-disposition"]


@pytest.mark.parametrize("part", ["", "/matches", "/csv"])
def test_only_members_read_results_and_a_removed_one_stays_in_them(
    hall, family, visitor, circle, part
):
    settle(hall, circle, family, [3, -1, -1, -1], FRIDAY)
    set_role(family[0], circle, family[1], "removed")
    with refused("removed"):
        results(family[1], circle, part)
    with refused("not_member"):
        results(visitor(), circle, part)
    for day in "9999-12-31", "2027-02-30":
        with refused("bad_request"):
            results(family[0], circle, part, day=day, period="month")
    assert points(family[0], circle)["Ben"] == -1
