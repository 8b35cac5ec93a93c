"""34 players over four rounds, through a withdrawal, a correction and a killed server.

The standings are checked against sums made here, from the hands' own records and the pads.
"""

import csv
from collections import Counter, defaultdict
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from chaguan.verification import verify
from tests.hall.contests.helpers import Contest, ContestPage, play_together
from tests.hall.harness import ProcessHall
from tests.hall.pads.client import won
from tests.hall.rigged import FAIR
from tests.hall.scenes import refused

PLAYERS = range(1, 35)
LEAVER = 7


@pytest.fixture
def hall(tmp_path):
    with ProcessHall(tmp_path, timing={"contest_start": 0}) as started:
        yield started


def add_round(totals, round, scores, sitting_out):
    """Whoever was not in the draw gets the round's lowest score."""
    scores = scores | dict.fromkeys(round["sitting_out"], sitting_out)
    for player in PLAYERS:
        totals[player] += scores.get(player, min(scores.values()))


def check_the_day(contest, totals, corrections):
    whole = contest.read()
    assert whole["contest"]["phase"] == "finished"
    assert contest.totals() == pytest.approx(totals)
    assert len(set(totals.values())) > 5
    ranked = [line["total"] for line in whole["standings"]["lines"]]
    assert ranked == sorted(ranked, reverse=True)
    assert len(whole["contest"]["corrections"]) == corrections

    tables = [table["seats"] for each in whole["rounds"] for table in each["tables"]]
    meetings = Counter(pair for seats in tables for pair in combinations(sorted(seats), 2))
    assert set(meetings.values()) == {1}
    resting = [player for each in whole["rounds"] for player in each["sitting_out"]]
    assert len(resting) == len(set(resting)) == 2 + 2 + 1 + 1
    assert not any(LEAVER in seats for seats in tables[16:])

    sheet = contest.director.http.get(f"{contest.path}/csv").content.decode("utf-8-sig")
    rows = list(csv.reader(sheet.splitlines()))[1:]
    assert {int(row[1]): float(row[3]) for row in rows} == pytest.approx(totals, abs=1e-4)
    assert sum("Corrected" in row[-1] for row in rows) == 4 * corrections


def test_online_with_duplicate_deals(hall, visitor_to):
    contest = Contest(visitor_to(hall), duplicate=True, hands=2, clock=120)
    people = {number: visitor_to(hall, f"选手{number}") for number in PLAYERS}
    assert [contest.enter(person) for person in people.values()] == list(PLAYERS)
    totals, deals = defaultdict(float), []

    for number in 1, 2, 3, 4:
        hall.deal_next(*[FAIR] * 16)
        round = contest.start()
        seated = [people[n] for table in round["tables"] for n in table["seats"]]
        tables = {person: contest.table_of(person) for person in seated}
        if number == 1:
            play_together(tables, stop_at=2)
            hall.restart()
            shorter = contest.read()["contest"]["format"] | {"hands": 1}
            contest.send("PATCH", format=shorter)
        if number == 2:  # one walks out in mid-round, and the autopilot plays the hand
            absent = seated[0]
            absent.post(f"/api/tables/{tables.pop(absent)}/leave")
            contest.send("PATCH", f"/entrants/{LEAVER}", by=people[LEAVER], withdrawn=True)
        for tab in play_together(tables):
            tab.close()
        contest.end(round)

        played = {}
        for hand in contest.hands(round):
            record = contest.director.get(f"/api/hands/{hand['id']}")
            verify(record)
            played[hand["table"], hand["number"]] = record["scores"]
            deals.append((number, hand["number"], str(record["deal"])))
        if number == 3:
            wrong = {"round": 3, "table": 2, "hand": 1, "before": played[2, 1]}
            played[2, 1] = [30, -10, -10, -10]
            contest.send("POST", "/corrections", **wrong, scores=played[2, 1], reason="断线")
        scores = defaultdict(float)
        for (table, deal), points in played.items():
            for seat, player in enumerate(round["tables"][table - 1]["seats"]):
                others = [s[seat] for (t, d), s in played.items() if d == deal and t != table]
                gain = points[seat] - mean(others)
                scores[player] += min(gain, 0) if (number, table, seat) == (2, 1, 0) else gain
        if number == 2:  # away for every hand
            scores[round["tables"][0]["seats"][0]] = min(scores.values())
        if number == 3:
            seats, before = round["tables"][0]["seats"], played[1, 1]
            fined = {"round": 3, "table": 1, "before": before, "penalty": True, "reason": "迟到"}
            fined["scores"] = [before[0] - 7, *before[1:]]
            with refused("which_hand"):
                contest.send("POST", "/corrections", **fined, hand=1)
            contest.send("POST", "/corrections", **fined)
            scores[seats[0]] -= 7
        add_round(totals, round, scores, sitting_out=0)

    assert set(Counter(deals).values()) == {8}
    assert len({deal for _, _, deal in deals}) == 5
    check_the_day(contest, totals, corrections=2)


def test_on_pads(hall, visitor_to):
    places, chance = [6, 3, 1, 0], Random(1)
    format = {"venue": "pads", "hands": 2, "scoring": "places", "places": places}
    contest = Contest(visitor_to(hall), game="wenling", **format)
    pasted = "\n".join(f"{number}. 王{chr(0x4E00 + number % 33)}芳" for number in PLAYERS)
    names = [each["name"] for each in contest.send("POST", "/list", text=pasted)]
    contest.send("POST", "/entrants", names=names)
    labels = dict(zip(PLAYERS, contest.entrants("label"), strict=True))
    phone = visitor_to(hall)
    phone.http.cookies.clear()
    totals = defaultdict(float)

    for number in 1, 2, 3, 4:
        if number == 3:
            contest.send("PATCH", f"/entrants/{LEAVER}", withdrawn=True)
        round, points = contest.start(), {}
        for slip, table in zip(contest.slips(round), round["tables"], strict=True):
            path = f"/api/pads/{slip['pad']}"
            assert phone.get(path)["terms"]["names"] == [labels[n] for n in table["seats"]]
            for hand in 1, 2:
                facts = won(chance.randrange(4), dealer=0, total=10 * chance.randrange(2, 20))
                pad = phone.put(f"{path}/hands/{hand}", facts=facts, revision=0)
                if (number, slip["table"], hand) == (2, 5, 1):
                    hall.restart()
            points[slip["table"]] = pad["totals"]
        if number == 4:
            contest.end(round)
            wrong = {"round": 4, "table": 1, "before": points[1]}
            points[1] = [-5, 1, 2, 2]
            contest.send("POST", "/corrections", **wrong, scores=points[1], reason="记反了")
        scores = {}
        for table in round["tables"]:
            own = points[table["number"]]
            by_place = list(zip(sorted(own, reverse=True), places, strict=True))
            for player, mine in zip(table["seats"], own, strict=True):
                scores[player] = mean(place for total, place in by_place if total == mine)
        add_round(totals, round, scores, sitting_out=mean(places))

    assert (labels[1], labels[34]) == ("王丁芳 #1", "王丁芳 #34")
    assert ContestPage(phone, contest)["standings"] == contest.read()["standings"]
    check_the_day(contest, totals, corrections=1)
