"""Drawing, playing and correcting rounds on pads."""

import csv

import pytest

from chaguan.hall.contests.feed import ContestFeed
from tests.hall.circles.helpers import send
from tests.hall.contests.helpers import Contest, ContestPage, twice
from tests.hall.pads.client import landlord_won
from tests.hall.scenes import refused


def on_pads(director, players, **format):
    contest = Contest(director, venue="pads", **format)
    contest.send("POST", "/entrants", names=[f"选手{n}" for n in range(1, players + 1)])
    return contest


def pad_of(contest, round, table=1):
    return f"/api/pads/{contest.slips(round)[table - 1]['pad']}"


@pytest.mark.parametrize(
    ("format", "reason"),
    [
        ({"hands": None}, "no_length"),
        ({"scoring": "capped"}, "no_cap"),
        ({"places": [1, 2, 3, 4]}, "places"),
        ({"venue": "pads", "duplicate": True}, "online_only"),
        ({"name": " "}, "name"),
    ],
)
def test_a_format_that_cannot_be_played_is_refused(visitor, format, reason):
    with refused(reason):
        Contest(visitor(), **format)


def test_a_stale_form_is_refused_and_the_scoring_is_fixed_by_the_first_draw(visitor):
    contest = on_pads(visitor(), 4)
    format = contest.read()["contest"]["format"]
    for _ in range(2):
        contest.send("PATCH", format=format | {"rounds": 2}, version=0)
    with refused("changed"):
        contest.send("PATCH", format=format | {"final": True}, version=0)
    contest.end(contest.start(), force=True)
    contest.draw()
    with refused("fixed"):
        contest.send("PATCH", format=format | {"scoring": "places"})
    with refused("rounds_drawn"):
        contest.send("PATCH", format=format | {"rounds": 1})
    with refused("started"):
        contest.send("DELETE")


def test_a_draw_is_made_once_and_taken_back_with_its_pads(visitor):
    contest = on_pads(director := visitor(), 5)
    first = contest.draw()
    assert contest.send("PUT", "/rounds/1")["rounds"] == [first]
    with refused("not_started"):
        contest.draw()
    pad = pad_of(contest, first)
    contest.send("PATCH", f"/entrants/{first['tables'][0]['seats'][0]}", withdrawn=True)
    with refused("stale_draw"):
        contest.start(first)
    contest.send("DELETE", f"/draws/{first['key']}")
    second = contest.draw()
    assert contest.send("DELETE", f"/draws/{first['key']}")["rounds"] == [second]
    with refused("changed"):
        contest.start(first)
    with refused("no_such_pad"):
        director.get(pad)
    page = ContestPage(visitor(), contest)
    for _ in range(2):
        contest.send("DELETE")
    assert page.until(lambda: page["closed"]).until_closed() == 4000


def test_a_draw_that_tables_have_played_to_starts_even_if_somebody_has_left(visitor):
    contest = on_pads(director := visitor(), 4)
    round = contest.draw()
    director.put(f"{pad_of(contest, round)}/hands/1", facts=landlord_won(0), revision=0)
    contest.send("PATCH", "/entrants/1", withdrawn=True)
    with refused("started"):
        contest.send("DELETE", f"/draws/{round['key']}")
    assert contest.start(round)["tables"][0]["hands"] == 1


def test_a_tables_pad_keeps_to_the_round_and_the_board_follows_it(visitor):
    contest = on_pads(visitor(), 4, hands=1, minutes=45, stake=2)
    contest.enter(player := visitor(), claim=1)
    round = contest.start()
    assert round["ends_at"] == pytest.approx(round["starts_at"] + 45 * 60, abs=1)
    pad, board = pad_of(contest, round), ContestPage(visitor(), contest)
    assert pad.endswith(contest.read(player)["you"]["seat"]["pad"])
    assert pad.rpartition("/")[2] not in str(board.frames)
    with refused("still_playing"):
        contest.draw()

    for new in {"stake": 1}, {"names": {0: "别人"}}:
        with refused("in_a_contest"):
            send(player, "PATCH", f"{pad}/terms", new=new)
    with refused("in_a_contest"):
        send(player, "DELETE", pad)
    totals = player.put(f"{pad}/hands/1", facts=landlord_won(0), revision=0)["totals"]
    board.until(lambda: board["round"]["tables"][0]["scores"] == totals)
    with refused("round_full"):
        player.put(f"{pad}/hands/2", facts=landlord_won(0), revision=0)
    contest.draw()
    with refused("round_over"):
        player.put(f"{pad}/hands/1", facts=landlord_won(1), revision=1)


def test_an_open_page_is_sent_only_what_changed_and_agrees_with_a_new_one(visitor, monkeypatch):
    monkeypatch.setattr(ContestFeed, "gather_seconds", 0)
    contest = on_pads(director := visitor(), 12, hands=1)
    page = ContestPage(visitor(), contest)

    def catch_up():
        now, seen = contest.read(), len(page.frames)
        rounds = {each["number"]: each for each in now["rounds"]}
        expected = now["contest"], rounds, now["standings"]
        page.until(lambda: (page["contest"], page.rounds, page["standings"]) == expected)
        return page.frames[seen:]

    contest.send("POST", "/entrants", names=["迟到"])
    contest.send("PATCH", "/entrants/2", checked_in=True)
    assert {each["number"] for frame in catch_up() for each in frame["entrants"]} == {2, 13}
    contest.send("DELETE", "/entrants/13")
    catch_up()
    contest.send("DELETE", f"/draws/{contest.draw()['key']}")
    for _ in range(2):
        round = contest.start()
        catch_up()
        for slip in contest.slips(round):
            director.put(f"/api/pads/{slip['pad']}/hands/1", facts=landlord_won(1), revision=0)
            tables, ranks = catch_up()
            assert [table["number"] for table in tables["tables"]] == [slip["table"]]
            assert round["number"] > 1 or len(ranks["lines"]) == 4
        assert ContestPage(visitor(), contest)["standings"] == page["standings"]
    contest.correct(contest.read()["rounds"][0], [30, -10, -10, -10])
    catch_up()


def test_every_correction_is_shown_and_none_is_made_blind(visitor):
    contest = on_pads(director := visitor(), 4, scoring="capped", cap=20)
    round = contest.start()
    first = {"round": 1, "table": 1, "before": [0] * 4, "scores": [30, -10, -10, -10]}
    twice(contest, f"{contest.path}/corrections", **first, reason="纸上记的")
    with refused("changed"):
        contest.send("POST", "/corrections", **first, reason="另一台手机")
    with refused("not_zero"):
        contest.correct(round, [30, -10, -10, -15])
    with refused("round_over"):
        director.put(f"{pad_of(contest, round)}/hands/1", facts=landlord_won(0), revision=0)
    contest.correct(round, [30, -10, -10, -15], penalty=True)
    shown = contest.read(visitor())["contest"]["corrections"]
    assert [(each["before"][3], each["scores"][3]) for each in shown] == [(0, -10), (-10, -15)]
    assert list(contest.totals().values()) == [20, -10, -10, -15]


def test_swiss_seats_leaders_together_and_a_final_orders_the_top_four(visitor):
    contest = on_pads(visitor(), 16, rounds=2, seating="swiss", final=True)
    first = contest.start()
    for table in 1, 2, 3, 4:
        contest.correct(first, [30 * table, -9 * table, -10 * table, -11 * table], table=table)
    second = contest.start()
    assert set(second["tables"][0]["seats"]) == {each["seats"][0] for each in first["tables"]}
    contest.end(second, force=True)
    leaders = list(contest.totals())[:4]
    final = contest.start()
    assert [table["seats"] for table in final["tables"]] == [leaders]
    contest.correct(final, [-3, -1, 1, 3])
    contest.end(final)
    assert list(contest.totals())[:4] == leaders[::-1]
    with refused("no_such_round"):
        contest.draw()


def test_a_substitute_carries_the_score_on_and_a_late_entrant_starts_from_the_lowest(visitor):
    contest = on_pads(director := visitor(), 4)
    first = contest.start()
    contest.correct(first, [30, -5, -10, -15])
    winner = first["tables"][0]["seats"][0]
    second = contest.draw()
    contest.send("POST", "/entrants", names=["=1+1", "迟到"])
    with refused("has_played"):
        contest.substitute(winner, first["tables"][0]["seats"][1])
    for _ in range(2):
        contest.substitute(winner, 5)
    with refused("replaced"):
        contest.substitute(winner, 6)
    assert "=1+1" in director.get(pad_of(contest, second))["terms"]["names"]
    assert contest.read()["rounds"][0]["tables"][0]["seats"][0] == winner
    totals = contest.totals()
    assert (totals[5], totals[6], winner in totals) == (30, -15, False)
    sheet = director.http.get(f"{contest.path}/csv").content.decode("utf-8-sig")
    assert list(csv.reader(sheet.splitlines()))[1][:4] == ["1", "5", "'=1+1", "30"]
