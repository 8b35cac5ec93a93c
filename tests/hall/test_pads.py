import csv
import io
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from chaguan.hall.store import pads
from tests.hall.harness import PATIENCE, ThreadHall
from tests.wenling.finished_tables import EXAMPLE, example

NAMES = ["阿婆", "二舅", "小敏", "Wei"]
VOID = {"result": "void"}


def won(winner, dealer, total=100):
    seats = [{"total": total * (seat == winner)} for seat in range(4)]
    win = {"seat": winner, "how": "self-draw"}
    return {"indicator": "1m", "dealer": dealer, "win": win, "seats": seats}


class Pad:
    def __init__(self, http, game="wenling", **terms):
        self.http = http
        self.first = http.post("/api/pads", json={"game": game, "names": NAMES} | terms).json()
        self.path = f"/api/pads/{self.first.get('key')}"

    def read(self):
        return self.http.get(self.path).json()

    def save(self, number, facts, revision=0):
        change = {"facts": facts, "revision": revision}
        return self.http.put(f"{self.path}/hands/{number}", json=change).json()

    def undo(self, number, revision=1):
        return self.http.delete(f"{self.path}/hands/{number}?revision={revision}").json()

    def change(self, revision=1, **terms):
        change = {"terms": self.first["terms"] | terms, "revision": revision}
        return self.http.put(f"{self.path}/terms", json=change).json()


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with ThreadHall(tmp_path_factory.mktemp("hall")) as started:
        yield started


@pytest.fixture
def http(hall):
    with httpx.Client(base_url=hall.url, trust_env=False, verify=False, timeout=PATIENCE) as client:
        yield client


def test_totals_run_at_the_stake_and_a_winning_dealer_stays(http):
    pad = Pad(http, stake=2, first_dealer=1)
    assert pad.first["dealer"] == 1
    assert pad.save(1, EXAMPLE)["dealer"] == 2
    after = pad.save(2, won(winner=2, dealer=2))
    assert after["dealer"] == 2
    assert [hand["totals"] for hand in after["hands"]] == [
        [1560, -420, -550, -590],
        [1360, -620, 50, -790],
    ]


@pytest.mark.parametrize(("stays", "dealer"), [(False, 1), (True, 0)])
def test_a_drawn_hand_moves_the_deal_as_the_house_rules_say(http, stays, dealer):
    pad = Pad(http, rules={"dealer_stays_on_draw": stays})
    assert pad.save(1, {"dealer": 0, "drawn": True})["dealer"] == dealer


def test_huangfan_doubles_the_next_hand_until_it_is_undone(http):
    pad = Pad(http, "doudizhu", rules={"huangfan": True})
    assert pad.save(1, VOID)["stake"] == 2
    after = pad.save(2, {"result": "farmers", "landlord": 0, "bid": 1})
    assert (after["totals"], after["stake"]) == ([-6, 2, 2, 2], 1)
    assert pad.undo(1)["totals"] == [-3, 1, 1, 1]


def test_correcting_a_hand_leaves_the_later_dealers_as_they_were(http):
    pad = Pad(http)
    pad.save(1, won(winner=0, dealer=0))
    pad.save(2, won(winner=3, dealer=0))
    after = pad.save(1, won(winner=1, dealer=0), revision=1)
    assert (after["totals"], after["dealer"]) == ([-200, 200, -200, 200], 1)


def test_an_undone_hand_can_be_put_back(http):
    pad = Pad(http)
    before = pad.save(1, EXAMPLE)
    pad.undo(1)
    undone = pad.undo(1)
    assert (undone["totals"], undone["dealer"]) == ([0, 0, 0, 0], 0)
    [hand] = undone["hands"]
    assert pad.save(1, hand["facts"], hand["revision"])["totals"] == before["totals"]


def test_a_hand_saved_many_times_at_once_counts_once(http):
    pad = Pad(http)
    with ThreadPoolExecutor(6) as taps:
        replies = list(taps.map(lambda _: pad.save(1, EXAMPLE), range(6)))
    assert [len(reply["hands"]) for reply in replies] == [1] * 6


def test_of_editors_who_differ_one_is_saved_and_the_others_are_told(http):
    pad = Pad(http)
    with ThreadPoolExecutor(4) as editors:
        replies = list(editors.map(lambda seat: pad.save(1, won(seat, dealer=0)), range(4)))
    [accepted] = [reply for reply in replies if reply.get("code") != "pad.errors.changed"]
    assert pad.read()["hands"] == accepted["hands"]


def test_a_change_from_a_stale_copy_is_refused(http):
    pad = Pad(http)
    pad.save(1, won(0, dealer=0))
    pad.save(1, won(1, dealer=0), revision=1)
    latest = pad.change(stake=5)
    stale = [pad.save(1, won(2, dealer=0), revision=1), pad.undo(1), pad.change(stake=3)]
    assert [reply["code"] for reply in stale] == ["pad.errors.changed"] * 3
    assert pad.read() == latest


def test_names_and_the_stake_can_change_later_but_not_the_rules(http):
    pad = Pad(http)
    pad.save(1, won(0, dealer=0))
    assert pad.change(rules={"pair_hu": True})["code"] == "pad.errors.started"
    after = pad.change(stake=10, names=[" 外婆 ", *NAMES[1:]])
    assert (after["totals"][0], after["terms"]["names"][0]) == (3000, "外婆")


def test_a_follower_sees_each_change_but_cannot_make_one_or_learn_how(http):
    pad, follower = Pad(http), Pad(http)
    follower.path = f"/api/pads/{pad.first['follow_key']}"
    known = {"known": follower.read()["version"]}
    assert http.get(follower.path, params=known).status_code == 204
    pad.save(1, EXAMPLE)
    assert http.get(follower.path, params=known).json()["totals"] == [780, -210, -275, -295]
    refused = [follower.save(2, EXAMPLE), follower.undo(1), follower.change(stake=2)]
    assert [reply["code"] for reply in refused] == ["pad.errors.read_only"] * 3
    for part in "", "/link", "/csv":
        assert pad.first["key"] not in http.get(follower.path + part).text


def test_the_link_to_follow_is_at_the_address_that_the_editor_uses(http):
    pad = Pad(http)
    link = http.get(f"{pad.path}/link", headers={"Host": "192.168.1.7:8000"}).json()
    assert link["url"] == f"http://192.168.1.7:8000/pad/{pad.first['follow_key']}"


def test_a_pad_survives_a_restart(hall, http):
    pad = Pad(http)
    before = pad.save(1, EXAMPLE)
    hall.restart()
    assert pad.read() == before


def test_what_a_pad_cannot_take_is_refused_and_changes_nothing(http, monkeypatch):
    monkeypatch.setattr(pads, "MAX_HANDS", 2)
    pad = Pad(http)
    refused = {
        "finished.errors.no_shape": pad.save(1, example({"tile": "4p"})),
        "game.errors.wrong_game": pad.save(1, VOID),
        "pad.errors.no_such_hand": pad.save(2, EXAMPLE),
        "pad.errors.full": pad.save(3, EXAMPLE),
        "pad.errors.no_such_pad": http.get("/api/pads/0123").json(),
        "game.errors.unknown_rule": Pad(http, rules={"huangfan": True}).first,
        "hall.errors.nickname": pad.change(names=[" "] * 4),
    }
    assert [reply["code"] for reply in refused.values()] == list(refused)
    assert pad.read() == pad.first


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ('阿"婆",', '阿"婆",'),
        ("=1+1", "'=1+1"),
        ("@A1", "'@A1"),
        ("-2", "'-2"),
        ("007", "'007"),
        ("May 5", "'May 5"),
        ("May", "May"),
    ],
)
def test_the_export_has_a_bom_and_names_as_plain_text(http, name, cell):
    pad = Pad(http, names=[name, *NAMES[1:]])
    pad.save(1, won(0, dealer=0))
    pad.save(2, EXAMPLE)
    pad.undo(1)
    exported = http.get(f"{pad.path}/csv").content.decode()
    assert exported[0] == "\ufeff"
    assert list(csv.reader(io.StringIO(exported[1:]))) == [
        ["局 Hand", "底分 Stake", cell, *NAMES[1:]],
        ["1", "1", "780", "-210", "-275", "-295"],
        ["合计 Total", "", "780", "-210", "-275", "-295"],
    ]
