import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError

from chaguan.hall.keys import new_key
from chaguan.hall.store import ledger, schema
from tests.hall.scenes import cards, collect, go_on, quick_hand


def statistics(person):
    return {each.pop("game"): each for each in person.get("/api/me/statistics")}


def own_standing(person):
    return [(s["points"], s["hands"]) for s in person.get("/api/leaderboard/doudizhu") if s["you"]]


def test_each_game_has_its_own_account_and_the_ledger_sums_to_zero(hall, family):
    quick_hand(family[:2], hall, stake=7)
    won, lost = statistics(family[0]), statistics(family[1])
    assert won["doudizhu"] == won["wenling"] | {"points": 21, "hands": 1, "wins": 1, "best": 21}
    assert lost["doudizhu"] == lost["wenling"] | {"points": -7, "hands": 1}
    with hall.engine.connect() as connection:
        assert connection.scalar(select(func.sum(schema.entries.c.points))) == 0


def test_the_leaderboard_counts_only_hands_among_four_people_and_at_a_stake_of_one(
    hall, family, visitor
):
    quick_hand(family[:3], hall)
    quick_hand([*family[:3], visitor(bot=True)], hall)
    assert own_standing(family[0]) == []
    quick_hand(family, hall, stake=1000)
    assert own_standing(family[0]) == [(3, 1)]
    points = [standing["points"] for standing in family[0].get("/api/leaderboard/doudizhu")]
    assert points == sorted(points, reverse=True)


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
        settlements = [ledger.Settlement(new_key(), new_key(), 1, h, seats, False) for h in hands]
        ledger.settle(connection, settlements)
    account = statistics(person)["wenling"]
    assert [account[name] for name in ("points", "hands", "wins", "best")] == [18, 3, 2, 15]
