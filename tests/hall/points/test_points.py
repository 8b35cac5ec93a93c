import json
import sqlite3
from contextlib import closing
from functools import cache
from importlib import import_module

import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError

import chaguan
from chaguan.hall.common.keys import new_key
from chaguan.hall.points import ledger
from chaguan.hall.points import queries as point_queries
from chaguan.hall.store import schema
from chaguan.hall.store.engines import open_file
from tests.hall.released import store_released_hall
from tests.hall.scenes import cards, collect, go_on, quick_hand, ranked_hand, start
from tests.wenling.test_recorded_games import CASES


def statistics(person):
    return {each.pop("game"): each for each in person.get("/api/me/statistics")}


@cache
def recorded_wenling():
    games = []
    for [case] in (each.values for each in CASES):
        games.append(game := chaguan.new_game("wenling", deal=case["deal"], rules=case["rules"]))
        for seat, action, _ in case["steps"]:
            game.play(seat, action)
    return games


def a_loser_gains():
    usual = (game for game in recorded_wenling() if game.rules == game.house_rules())
    return next(game for game in usual if sum(score > 0 for score in game.scores) > 1)


def own_standing(person):
    return [(s["points"], s["hands"]) for s in person.get("/api/leaderboard/doudizhu") if s["you"]]


def test_each_game_has_its_own_account_and_the_ledger_sums_to_zero(hall, family):
    quick_hand(family[:2], hall, stake=7)
    won, lost = statistics(family[0]), statistics(family[1])
    assert won["doudizhu"] == won["wenling"] | {"points": 21, "hands": 1, "wins": 1, "best": 21}
    assert lost["doudizhu"] == lost["wenling"] | {"points": -7, "hands": 1}
    with hall.engine.connect() as connection:
        assert connection.scalar(select(func.sum(schema.entries.c.points))) == 0


def test_the_leaderboard_counts_only_quick_matches_among_four_people(hall, family, visitor):
    quick_hand(family, hall)
    with_a_program = [visitor(), visitor(), visitor(), visitor(bot=True)]
    ranked_hand(with_a_program, hall)
    assert own_standing(family[0]) == own_standing(with_a_program[0]) == []
    ranked_hand(family, hall)
    assert own_standing(family[0]) == [(3, 1)]
    assert [hand["ranked"] for hand in family[0].get("/api/me/hands")] == [True, False]
    points = [standing["points"] for standing in family[0].get("/api/leaderboard/doudizhu")]
    assert points == sorted(points, reverse=True)


def test_a_wenling_loser_who_gains_points_has_not_won(hall, family):
    game = a_loser_gains()
    hall.deal_next(game.deal)
    tabs = start(family, "wenling")
    for seat, action in game.actions:
        tabs[seat].catch_up().act(action)
    wins = [statistics(person)["wenling"]["wins"] for person in family]
    assert wins == [int(seat == game.winner) for seat in range(4)]


def test_the_migration_of_wins_finds_the_winner_that_the_engine_does():
    winner = import_module("chaguan.hall.store.migrations.versions.0006_wenling_wins").winner
    won = [game for game in recorded_wenling() if game.winner is not None]
    assert {sum(action == "win" for _, action in game.actions) for game in won} >= {1, 2}
    assert [winner(game.actions) for game in won] == [game.winner for game in won]


def test_wins_that_the_first_release_counted_for_a_loser_are_taken_back(tmp_path):
    game, file = a_loser_gains(), store_released_hall(tmp_path / "hall.sqlite3")
    record = json.dumps(game.record() | {"scores": game.scores})
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("INSERT INTO hands VALUES ('h', 't', 1, 1, 0, ?)", [record])
        for seat, points in enumerate(game.scores):
            row = {"id": f"seat {seat}", "seat": seat, "points": points, "won": points > 0}
            old.execute("INSERT INTO users VALUES (:id, :id, NULL, NULL, 0, 0)", row)
            old.execute("INSERT INTO entries VALUES ('h',:seat,:id,NULL,'wenling',:points,0)", row)
            old.execute("INSERT INTO standings VALUES (:id,'wenling',:points,1,:won,0,0,0)", row)
    engine = open_file(file)
    with engine.connect() as connection:
        found = [
            point_queries.statistics(connection, f"seat {seat}", ["wenling"]) for seat in range(4)
        ]
    engine.dispose()
    assert [each.wins for [each] in found] == [int(seat == game.winner) for seat in range(4)]


def test_history_comes_in_pages_the_latest_first(hall, visitor):
    person = visitor()
    tabs = quick_hand([person], hall)
    for _ in range(2):
        hall.deal_next(cards(baodao=True))
        hall.script((1, "pass"), (2, "pass"), (3, "pass"))
        go_on(tabs)
        collect(tabs)
    first = person.get("/api/me/hands", limit=2)
    rest = person.get("/api/me/hands", before=first[-1]["finished_at"])
    played = [result["id"] for result in tabs[0].room["results"]]
    assert [hand["id"] for hand in first + rest] == played[::-1]
    assert person.get("/api/me/hands", game="wenling") == []


def test_a_hand_cannot_be_settled_twice(hall, family):
    tabs = quick_hand(family, hall)
    record = family[0].get(f"/api/hands/{tabs[0].room['results'][0]['id']}")
    seats = tuple((person.me["id"], None) for person in family)
    again = ledger.Settlement("other", tabs[0].table, tabs[0].hand["serial"], record, seats, True)
    with pytest.raises(IntegrityError), hall.engine.begin() as connection:
        ledger.settle(connection, [again])
    assert statistics(family[0])["doudizhu"]["points"] == 3


def test_one_commit_can_settle_several_hands_of_one_person(hall, visitor):
    person = visitor()
    seats = ((person.me["id"], None), *[(None, "normal")] * 3)
    hands = [
        {"game": "wenling", "stake": 1, "scores": [3 * gain, -gain, -gain, -gain], "finished_at": 1}
        for gain in (5, -1, 2)
    ]
    with hall.engine.begin() as connection:
        settlements = [
            ledger.Settlement(new_key(), new_key(), 1, hand, seats, False, (winner,))
            for hand, winner in zip(hands, (0, 1, 0), strict=True)
        ]
        ledger.settle(connection, settlements)
    account = statistics(person)["wenling"]
    assert [account[name] for name in ("points", "hands", "wins", "best")] == [18, 3, 2, 15]
