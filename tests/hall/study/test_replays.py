import json

import pytest
from pydantic_core import to_jsonable_python

import chaguan
from chaguan.core.registry import NAMES
from chaguan.verification import verify
from tests.hall.harness import ThreadHall
from tests.hall.visitor import Refusal, Visitor
from tests.playing import finished
from tests.records import hall_record


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with ThreadHall(tmp_path_factory.mktemp("hall")) as started:
        yield started


@pytest.fixture(scope="module")
def stranger(hall):
    return Visitor(hall)


def changed(old, change):
    if not isinstance(change, dict):
        return change
    if isinstance(old, list):
        items = changed({str(at): item for at, item in enumerate(old)}, change)
        return [items[str(at)] for at in range(items.get("length", len(items)))]
    return (old or {}) | {key: changed((old or {}).get(key), change[key]) for key in change}


def assert_shows_every_view(replay):
    views = replay["views"]
    for upto, change in enumerate([{}, *replay["changes"]]):
        views, game = changed(views, change), chaguan.replay(replay["record"], upto)
        assert views == to_jsonable_python([game.view(seat) for seat in range(4)])
    assert not game.waiting


@pytest.mark.parametrize("name", NAMES)
def test_a_hand_played_at_a_table_verifies_and_replays_for_anyone_with_its_id(hall, stranger, name):
    hall.deal_fairly()
    player = Visitor(hall, "阿姨")
    tab = player.open(player.post("/api/tables/solo", game=name)["id"])
    tab.until(lambda: tab.hand).ask("autopilot", on=True)
    tab.until(lambda: tab.room["results"])
    path = f"/api/hands/{tab.room['results'][0]['id']}"
    record, replay = player.get(path), player.get(f"{path}/replay")
    player.close()

    hand = verify(record)
    assert hand.contributions == (tab.contributions[hand.commitment], "", "", "")
    assert (replay["record"], replay["seat"]) == (record, 0)
    assert_shows_every_view(replay)
    assert stranger.get(f"{path}/replay") == replay | {"seat": None}
    assert stranger.post("/api/replays", **record) == replay | {"seat": None}


def all_passed():
    game = chaguan.new_game("doudizhu", 1, rules={"huangfan": True})
    while game.waiting:
        game.play(game.waiting[0], "pass")
    return game


def test_records_of_the_library_replay_in_small_replies_whatever_their_ending(stranger):
    drawn = finished("wenling", 2)
    assert drawn.winner is None
    for game in finished("doudizhu", 1), all_passed(), drawn:
        reply = stranger.http.post("/api/replays", json=game.record())
        assert_shows_every_view(reply.json())
        assert reply.num_bytes_downloaded < 30_000


def test_nothing_is_served_of_a_hand_in_play(hall):
    player = Visitor(hall)
    table = player.post("/api/tables/solo", game="wenling")["id"]
    tab = player.open(table)
    tab.until(lambda: tab.decision is not None)
    assert (tab.room["results"], player.get("/api/me/hands")) == ([], [])
    for path, query in ("", {}), ("/replay", {}), ("/review", {"seat": 1}):
        with pytest.raises(Refusal, match="no such finished hand"):
            player.get(f"/api/hands/{table}{path}", **query)
    player.close()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"format": 2, "deal": "in a new form"}, "needs a newer Chaguan"),
        ({"actions": []}, "the hand is not over"),
        ({"actions": [[0, "tanda"]]}, "action 1 of the record is illegal"),
        ({"scores": [0, 0, 0, 0]}, "but its moves make"),
        ({"players": [{}] * 4}, "damaged at players.0.name"),
        ({"players": []}, "must have 4 entries"),
        ({"players": [{"name": "\ud800", "bot": False, "level": None}] * 4}, "damaged"),
        ({"fairness": {}}, "damaged at fairness"),
        ('{"format": 1, "game": "dou', "this is not JSON"),
        ("[]", "must be an object"),
    ],
)
@pytest.mark.parametrize("path", ["/api/replays", "/api/reviews?seat=0"])
def test_a_damaged_or_newer_record_is_told_what_is_wrong(stranger, path, change, complaint):
    file = change if isinstance(change, str) else json.dumps(hall_record("doudizhu") | change)
    reply = stranger.http.post(path, content=file)
    assert reply.status_code == 422
    assert complaint in reply.json()["message"]


def test_a_record_saved_again_by_notepad_opens(stranger):
    record = hall_record("doudizhu")
    file = json.dumps(record, ensure_ascii=False, indent=2).replace("\n", "\r\n").encode("utf-16")
    assert stranger.http.post("/api/replays", content=file).json()["record"] == record
