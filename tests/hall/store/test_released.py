"""What people stored with the first release opens whole, and plays on."""

import json
import sqlite3
from contextlib import closing

import pytest

from chaguan import wenling
from chaguan.hall.common.settings import Settings
from chaguan.hall.store.restoring import restore
from chaguan.verification import verify
from tests.hall.harness import ThreadHall
from tests.hall.pads.client import landlord_won, won
from tests.hall.released import ANSWERS, store_released_hall
from tests.hall.scenes import play, refused
from tests.wenling.finished_tables import example


def as_far_as(expected, found):
    """What was found, less the fields that have been added since."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected.keys() & found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return list(map(as_far_as, expected, found))
    return found


def assert_holds(found, expected):
    assert as_far_as(expected, found) == expected


def only(fields, entry):
    return {field: entry[field] for field in fields.split()}


def opened(folder, storage):
    """SQLite finds the old file in its folder, and PostgreSQL is given it as a backup."""
    hall = ThreadHall(folder, **storage)
    if storage:
        restore(store_released_hall(folder / "backup.sqlite3"), Settings(**hall.settings))
    else:
        store_released_hall(hall.data / "hall.sqlite3")
    return hall


@pytest.fixture(scope="module")
def hall(new_storage, tmp_path_factory):
    """For tests that only read."""
    with opened(tmp_path_factory.mktemp("released"), new_storage()) as hall:
        yield hall


@pytest.fixture(scope="module")
def hall_in_play(new_storage, tmp_path_factory):
    with opened(tmp_path_factory.mktemp("released"), new_storage()) as hall:
        yield hall


@pytest.fixture
def returning(visitor_to):
    """A browser that still holds the cookie which that release gave it."""
    return lambda hall, name: visitor_to(
        hall, cookies={"chaguan": ANSWERS["people"][name]["token"]}
    )


@pytest.mark.parametrize("name", ANSWERS["people"])
def test_everyone_is_still_signed_in_with_their_hands_points_and_tables(hall, returning, name):
    person, then = returning(hall, name), ANSWERS["people"][name]
    assert_holds(person.me, then["me"])
    assert_holds(person.get("/api/me/hands", limit=100), then["hands"])
    assert_holds(person.get("/api/me/statistics"), then["statistics"])
    assert {table["id"] for table in person.get("/api/me/tables")} >= set(then["tables"])


def test_passwords_still_sign_in_but_not_to_a_deleted_account(hall, visitor):
    me = visitor().post("/api/sign-in", username="apo", password=ANSWERS["password"])
    assert me["id"] == ANSWERS["people"]["apo"]["me"]["id"]
    with refused("wrong_password"):
        visitor().post("/api/sign-in", username="gone", password=ANSWERS["password"])


@pytest.mark.parametrize("game", ANSWERS["leaderboards"])
def test_the_leaders_keep_their_points(hall, returning, game):
    def by_name(leaders):
        return {leader["name"]: leader for leader in leaders if leader["name"]}

    leaders = returning(hall, "apo").get(f"/api/leaderboard/{game}")
    assert_holds(by_name(leaders), by_name(ANSWERS["leaderboards"][game]))


def test_finished_hands_are_unchanged_and_still_verify(visitor):
    reader = visitor()
    for hand, then in ANSWERS["records"].items():
        assert_holds(record := reader.get(f"/api/hands/{hand}"), then)
        verify(record)


@pytest.mark.parametrize("name", ANSWERS["pads"])
def test_pads_add_up_as_they_did_under_both_keys(visitor, name):
    then = ANSWERS["pads"][name]
    hands = [only("number undone stake scores totals", hand) for hand in then["hands"]]
    expected = only("follow_key terms totals dealer stake", then) | {"hands": hands}
    for key, editable in (then["key"], True), (then["follow_key"], False):
        assert_holds(visitor().get(f"/api/pads/{key}"), expected | {"editable": editable})


@pytest.mark.parametrize("name", ANSWERS["pads"])
def test_a_pads_hands_keep_their_terms_and_compare_by_meaning(hall_in_play, visitor_to, name):
    then, http = ANSWERS["pads"][name], visitor_to(hall_in_play).http
    path = f"/api/pads/{then['key']}"
    pad = http.patch(f"{path}/terms", json={"new": {"stake": 999}}).json()
    assert pad["totals"] == then["totals"]
    assert len({hand["id"] for hand in pad["hands"]}) == len(then["hands"])
    for hand, was in zip(pad["hands"], then["hands"], strict=True):
        assert_holds(
            hand, only("facts revision", was) | {"terms": only("stake rules", then["terms"])}
        )
        if not was["undone"]:
            again = http.put(f"{path}/hands/{was['number']}", json=only("facts revision", was))
            assert again.json() == pad
    facts = won(0, dealer=0) if then["terms"]["game"] == "wenling" else landlord_won(0)
    entry = {"facts": facts, "known": pad["version"]}
    after = http.put(f"{path}/entries/new", json=entry).json()
    assert after["hands"][:-1] == pad["hands"]


def test_brackets_in_a_stored_hand_still_hold_concealed_tiles(tmp_path, visitor_to):
    then = next(pad for pad in ANSWERS["pads"].values() if pad["terms"]["game"] == "wenling")
    hall = opened(tmp_path, {})
    facts = example(seats={1: {"hand": "147m（999m）147p147s1234z"}})
    with closing(sqlite3.connect(hall.data / "hall.sqlite3")) as database, database:
        change = "UPDATE pad_hands SET facts = ? WHERE pad_id = ?"
        database.execute(change, (json.dumps(facts), then["key"]))
    with hall:
        kept = visitor_to(hall).get(f"/api/pads/{then['key']}")["hands"][0]["facts"]
    assert wenling.score(kept) == wenling.score(example())


@pytest.mark.parametrize("name", ANSWERS["tables"])
def test_each_table_stands_as_it_did_and_plays_one_more_hand(hall_in_play, returning, name):
    then = ANSWERS["tables"][name]
    room = then["room"]
    tabs = [returning(hall_in_play, person).open(room["id"]) for person in then["people"]]
    first = tabs[0].catch_up()
    assert [tab.seat for tab in tabs] == list(then["people"].values())
    assert_holds(first.room, only("code kind options phase results paused paused_by", room))
    seats = [seat and only("name level owner", seat) for seat in room["seats"]]
    assert_holds(first.room["seats"], seats)
    assert first.room["totals"] == room["totals"]
    for result in filter(lambda result: result["id"], first.room["results"]):
        entrants = [first.room["entrants"][place] for place in result["players"]]
        played = first.visitor.get(f"/api/hands/{result['id']}")["players"]
        assert [only("name level", each) for each in entrants] == [
            only("name level", each) for each in played
        ]
    if name == "changed seats":
        shared = [each for each in first.room["entrants"] if each["seat"] == 2]
        assert [(each["level"] or each["name"], each["hands"]) for each in shared] == [
            ("Wei", 2),
            ("normal", 1),
            ("🐯阿虎", 1),
        ]
        assert sum(each["total"] for each in shared) == room["totals"][2]

    if room["phase"] == "playing":
        assert_holds(first.view, then["view"])
        first.ask("pause", paused=False)
    else:
        if room["phase"] == "waiting":
            first.ask("add_bot")
        elif None in seats:
            return  # a finished match from which one has gone
        for tab in tabs:
            if not room["seats"][tab.seat]["ready"]:
                tab.ask("ready")
        first.until(lambda: first.phase == "playing")
    before = len(first.room["results"])
    play(tabs)
    assert len(first.room["results"]) == before + 1
    if room["phase"] == "playing" and room["kind"] != "practice":  # dealt by that release
        verify(first.visitor.get(f"/api/hands/{first.room['results'][-1]['id']}"))
