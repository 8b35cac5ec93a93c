"""Plays the hall that is kept beside this file. Run it from a checkout of 49d075d:

PYTHONPATH=src:. python path/to/record.py
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hall import rigged
from tests.hall.harness import ThreadHall
from tests.hall.scenes import gather, go_on, play, start
from tests.hall.test_pads import VOID, Pad, won
from tests.hall.visitor import Visitor
from tests.wenling.finished_tables import EXAMPLE

HERE = Path(__file__).parent
PASSWORD = "green tea 龙井"


def finish_hand(tabs):
    for tab in tabs:
        tab.ask("autopilot", on=True)
    for tab in tabs:
        tab.until(lambda tab=tab: tab.phase != "playing").ask("autopilot", on=False)


def play_hands(people, count, game="doudizhu", **options):
    tabs = start(people, game, **options)
    finish_hand(tabs)
    for _ in range(count - 1):
        go_on(tabs)
        finish_hand(tabs)
    return tabs


def change_seats(first, second, leaver, latecomer):
    """The leaver plays hands 1 and 2, a bot hand 3, and the latecomer hand 4."""
    tabs = play_hands([first, second, leaver], 1, hands=6)
    go_on(tabs)
    tabs.pop().ask("leave")
    finish_hand(tabs)
    go_on(tabs)
    tabs.append(latecomer.open(tabs[0].table))
    tabs[2].ask("sit", seat=2)
    finish_hand(tabs[:2])
    go_on(tabs)
    finish_hand(tabs)
    return tabs


def seat_everyone(people):
    apo, jiu, min_, wei, hu, gone = people.values()
    family = [apo, jiu, min_, wei]
    tables = {
        "finished": play_hands(family, 2, hands=2, stake=3),
        "between": play_hands(family, 4, "wenling", hands=6),
        "with hints": play_hands([hu, jiu, min_, gone], 1, hands=1, advice=True),
        "changed seats": change_seats(apo, min_, wei, hu),
        "doudizhu in play": play_hands(family, 1, hands=3, rules={"huangfan": True}),
        "wenling in play": start([wei, hu], "wenling", hands=1, stake=2),
        "paused": start([jiu, hu], hands=1, clock=120),
        "waiting": gather([min_, wei, hu], "wenling", hands=1, public=True),
        "solo": [apo.open(apo.post("/api/tables/solo", game="wenling", level="easy")["id"])],
    }
    hand = tables["finished"][0].room["results"][0]["id"]
    practice = wei.post("/api/tables/practice", hand=hand, upto=8, seat=3)
    tables["practice"] = [wei.open(practice["id"])]
    go_on(tables["doudizhu in play"])
    for name in "doudizhu in play", "wenling in play", "paused", "solo", "practice":
        tables[name][0].until(lambda name=name: tables[name][0].hand)
        play(tables[name], 2 if name == "practice" else 5)
    tables["paused"][1].ask("pause", paused=True)
    tables["between"][1].ask("vote")
    tables["waiting"][0].ask("remove", seat=2)
    tables["waiting"].pop()
    tables["waiting"][1].ask("ready")
    tables["with hints"].pop()
    gone.post("/api/me/delete", password=PASSWORD)
    del people["gone"]
    return tables


def keep_score(http):
    tiles = Pad(http, stake=2, first_dealer=1, rules={"dealer_stays_on_draw": True})
    tiles.save(1, EXAMPLE)
    tiles.save(2, won(winner=2, dealer=2))
    tiles.save(3, {"dealer": 2, "drawn": True})
    tiles.save(4, won(winner=0, dealer=2))
    tiles.save(2, won(winner=2, dealer=2, total=200), revision=1)
    tiles.undo(4)
    tiles.change(stake=5, names=["阿婆", "3叔", "小敏", "Wei"])
    cards = Pad(http, "doudizhu", stake=3, rules={"huangfan": True})
    cards.save(1, {"result": "landlord", "landlord": 1, "bid": 3, "touliao": True})
    cards.save(2, VOID)
    cards.save(3, {"result": "farmers", "landlord": 2, "bid": 2})
    cards.save(4, {"result": "farmers", "landlord": 0, "bid": 1})
    cards.undo(3)
    cards.save(5, VOID)
    return {"wenling": tiles.read(), "doudizhu": cards.read(), "empty": Pad(http).read()}


def answers(people, tables, pads):
    names = {person: name for name, person in people.items()}
    anyone = people["apo"]
    told = {
        name: {
            "token": person.http.cookies["chaguan"],
            "me": person.get("/api/me"),
            "hands": person.get("/api/me/hands", limit=100),
            "statistics": person.get("/api/me/statistics"),
            "tables": [table["id"] for table in person.get("/api/me/tables")],
        }
        for name, person in people.items()
    }
    hands = sorted({hand["id"] for person in told.values() for hand in person["hands"]})
    return {
        "password": PASSWORD,
        "people": told,
        "leaderboards": {g: anyone.get(f"/api/leaderboard/{g}") for g in ("doudizhu", "wenling")},
        "records": {hand: anyone.get(f"/api/hands/{hand}") for hand in hands},
        "tables": {
            name: {
                "people": {names[tab.visitor]: tab.catch_up().seat for tab in tabs},
                "room": tabs[0].room,
                "view": tabs[0].view if tabs[0].phase == "playing" else None,
            }
            for name, tabs in tables.items()
        },
        "pads": pads,
    }


def write_json(file, parts):
    """A line for each person, hand, table and pad."""

    def lines(entries, spell):
        return "{\n" + ",\n".join(f'"{key}": {spell(v)}' for key, v in entries.items()) + "\n}"

    def flat(value):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    text = lines(parts, lambda part: lines(part, flat) if isinstance(part, dict) else flat(part))
    file.write_text(text + "\n", encoding="utf-8")


with TemporaryDirectory() as folder:
    with ThreadHall(folder) as hall:
        hall.deal_next(*[rigged.FAIR] * 100)
        nicknames = "apo 阿婆", "jiu 二舅", "min 小敏", "wei Wei", "hu 🐯阿虎", "gone 老王"
        people = {name: Visitor(hall, nickname) for name, nickname in map(str.split, nicknames)}
        everyone = list(people.values())
        for name in "apo", "jiu", "gone":
            people[name].post("/api/me/register", username=name, password=PASSWORD)
        tables = seat_everyone(people)
        write_json(HERE / "answers.json", answers(people, tables, keep_score(people["apo"].http)))
    for person in everyone:  # only now, so that the hall does not see them go
        person.close()
    with closing(sqlite3.connect(hall.data / "hall.sqlite3")) as database:
        (HERE / "hall.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
