import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from chaguan.hall.common.limits import Limit
from chaguan.hall.pads import hands, routes
from tests.hall.pads.client import NAMES, VOID, Pad, landlord_won, won
from tests.wenling.finished_tables import EXAMPLE, example


@pytest.fixture
def http(visitor):
    return visitor().http


def reason(reply):
    return reply["code"].removeprefix("pad.errors.")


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


def test_replacing_the_terms_restakes_every_hand_but_cannot_change_the_game(http):
    pad = Pad(http)
    pad.save(1, won(0, dealer=0))
    assert reason(pad.change(game="doudizhu", rules={})) == "started"
    after = pad.change(stake=10, names=[" 外婆 ", *NAMES[1:]])
    assert (after["totals"][0], after["terms"]["names"][0]) == (3000, "外婆")


def test_an_entry_sent_again_counts_once_whatever_came_between(http):
    pad = Pad(http, "doudizhu")
    known = pad.enter("a", landlord_won(0))["version"]
    assert reason(pad.enter("b", landlord_won(1))) == "changed"
    both = pad.enter("b", landlord_won(1), known)
    assert pad.enter("b", landlord_won(1), known) == both
    assert pad.enter("b", landlord_won(1), both["version"]) == both
    undone = pad.undo(2)
    assert pad.enter("b", landlord_won(1), known) == undone
    assert reason(pad.enter("b", landlord_won(2), known)) == "changed"


def test_of_entries_made_at_once_one_counts(http):
    pad = Pad(http)
    with ThreadPoolExecutor(6) as editors:
        replies = list(editors.map(lambda id: pad.enter(id, EXAMPLE), "aabbcc"))
    assert sorted(reply.get("code", "") for reply in replies) == [
        *[""] * 2,
        *["pad.errors.already_entered"] * 4,
    ]
    assert len(pad.read()["hands"]) == 1


def test_an_undone_hand_is_no_rival_until_it_is_put_back(http):
    pad = Pad(http, "doudizhu")
    pad.enter("a", landlord_won(0))
    pad.undo(1)
    after = pad.enter("b", landlord_won(0))
    assert after["totals"] == [3, -1, -1, -1]
    pad.save(1, landlord_won(0), revision=2)
    assert reason(pad.enter("c", landlord_won(0), after["version"])) == "already_entered"


def test_a_correction_of_an_earlier_hand_is_no_rival(http):
    pad = Pad(http, "doudizhu")
    known = pad.enter("a", landlord_won(0))["version"]
    pad.save(1, landlord_won(1), revision=1)
    assert pad.enter("b", landlord_won(1), known)["totals"] == [-2, 6, -2, -2]


def test_a_third_hand_equal_to_the_first_can_be_added(http):
    pad = Pad(http, "doudizhu")
    known = pad.enter("c", landlord_won(1), pad.enter("a", landlord_won(0))["version"])["version"]
    told = pad.enter("b", landlord_won(0))
    assert (reason(told), told["arguments"]) == ("already_entered", {"number": 1})
    assert pad.enter("b", landlord_won(0), known)["totals"] == [5, 1, -3, -3]


RESPELLED = {
    "hand": "456条 二筒一筒 55321M",
    "melds": ["吃 876筒", "碰 中中中"],
    "aside": "春 白",
    "partial": True,
}
SPELLED_OUT = {"mingwang": False, "baodao": "none", "sets": 0, "big_bombs": 0}
NOTHING_SCORES = [{"total": 100}, {"partial": True}, {"hand": "", "partial": True}, {"total": 0}]


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [
        ("wenling", EXAMPLE, example({"tile": "三筒", "late": None}, {0: RESPELLED})),
        ("wenling", won(0, dealer=0), won(0, dealer=0) | {"seats": NOTHING_SCORES}),
        ("doudizhu", landlord_won(2), landlord_won(2) | SPELLED_OUT),
    ],
)
def test_hands_compare_by_meaning(http, game, one, other):
    pad = Pad(http, game)
    first = pad.enter("a", one)
    assert reason(pad.enter("b", other)) == "already_entered"
    assert pad.enter("a", other) == pad.save(1, other) == first


def test_other_tiles_of_equal_worth_are_another_hand(http):
    pad = Pad(http)
    pad.enter("a", EXAMPLE)
    assert reason(pad.enter("b", example(seats={0: {"hand": "12355m12p345s"}}))) == "changed"


def test_padding_is_not_stored(http):
    padded = {"hand": "12355m12p456s".center(200, "\u3000"), "aside": "春白".center(200, "\u3000")}
    [hand] = Pad(http).enter("a", example(seats={0: padded}))["hands"]
    seat = hand["facts"]["seats"][0]
    assert (seat["hand"], seat["aside"]) == ("12355m12p456s", "5z1f")


def test_an_edit_changes_only_what_it_names(http):
    pad = Pad(http)
    pad.edit({"stake": 1}, stake=5, names={1: "大舅"}, rules={"pair_hu": True})
    for _tap in range(2):
        after = pad.edit({"names": {0: "阿婆"}}, names={0: " 外婆"}, rules={"nao": "never"})
        assert after["terms"] == pad.first["terms"] | {
            "stake": 5,
            "names": ["外婆", "大舅", *NAMES[2:]],
            "rules": pad.first["terms"]["rules"] | {"pair_hu": True, "nao": "never"},
        }
    assert reason(pad.edit({"stake": 1}, stake=2)) == "changed"
    assert pad.read() == after


def test_a_new_stake_applies_from_now_on_unless_all_hands_are_named(http):
    pad = Pad(http, "doudizhu")
    pad.save(1, landlord_won(0))
    assert pad.edit(stake=5)["totals"][0] == 3
    assert pad.save(2, landlord_won(0))["totals"][0] == 18
    assert pad.save(1, landlord_won(0, bid=2), revision=1)["totals"][0] == 21
    assert pad.edit(all_hands=["stake"])["totals"][0] == 45


def test_rules_change_from_the_next_hand_and_each_hand_keeps_its_own(http):
    pad = Pad(http, "doudizhu")
    bombed = landlord_won(0) | {"big_bombs": 1}
    pad.save(1, bombed)
    assert pad.save(2, VOID)["code"] == "doudizhu.errors.void_needs_huangfan"
    assert pad.edit(rules={"huangfan": True, "big_bombs_double": True})["totals"][0] == 3
    pad.save(2, VOID)
    assert pad.save(3, bombed)["totals"][0] == 3 + 12
    assert pad.edit(all_hands=["rules"])["totals"][0] == 6 + 12
    refused = pad.edit(rules={"huangfan": False}, all_hands=["rules"])
    assert (reason(refused), refused["arguments"]) == ("cannot_rescore", {"number": 2})
    pad.undo(2)
    assert pad.edit(rules={"huangfan": False}, all_hands=["rules"])["totals"][0] == 6 + 6


def test_players_who_change_places_keep_their_scores_and_the_deal_follows_the_seats(http):
    pad = Pad(http)
    before = pad.save(1, won(3, dealer=0))
    after = pad.edit(seating=[0, 2, 1, 3])
    assert (after["totals"], before["dealer"], after["dealer"]) == (before["totals"], 1, 2)
    after = pad.save(2, won(1, dealer=1))
    assert (after["hands"][1]["scores"], after["dealer"]) == ([-100, -100, 300, -100], 2)
    stale = pad.enter("a", won(1, dealer=2), after["version"], seating=[0, 1, 2, 3])
    assert (stale["hands"][2]["scores"], stale["dealer"]) == ([-100, 300, -100, -100], 1)


def test_a_wrong_order_can_be_mended_for_all_hands_which_changes_whose_flower_it_was(http):
    def with_flower(seat):
        facts = won(3, dealer=0)
        facts["seats"][seat] = {"hand": "111z", "aside": "3f", "partial": True}
        return facts

    wrong, right = Pad(http), Pad(http, seating=[0, 2, 1, 3])
    before = wrong.save(1, with_flower(1))
    mended = wrong.edit(seating=[0, 2, 1, 3], all_hands=["seating"])
    assert mended["totals"] == right.save(1, with_flower(2))["totals"]
    assert mended["totals"][1] > before["totals"][1]


def test_two_players_cannot_have_one_name(http):
    assert reason(Pad(http, names=["阿婆"] * 4).first) == "same_name"
    assert reason(Pad(http).edit(names={0: "ＷＥＩ"})) == "same_name"


def test_only_an_editor_can_delete_a_pad(http):
    pad = Pad(http)
    pad.save(1, EXAMPLE)
    following = f"/api/pads/{pad.first['follow_key']}"
    assert reason(http.delete(following).json()) == "read_only"
    assert [http.delete(pad.path).status_code for _tap in range(2)] == [204, 204]
    assert reason(http.get(following).json()) == reason(pad.save(2, EXAMPLE)) == "no_such_pad"


def test_rewriting_every_hand_is_limited_apart_from_other_changes(http, monkeypatch):
    monkeypatch.setattr(routes, "PAD_REWRITES", Limit("pad-rewrites", 1, 60))
    pad = Pad(http)
    pad.edit(stake=2, all_hands=["stake"])
    for refused in pad.edit(stake=3, all_hands=["stake"]), pad.change(2, stake=3):
        assert refused["code"] == "hall.errors.too_often"
    assert pad.edit(stake=3)["stake"] == 3


def test_a_follower_sees_each_change_but_cannot_make_one_or_learn_how(http):
    pad, follower = Pad(http), Pad(http)
    follower.path = f"/api/pads/{pad.first['follow_key']}"
    known = {"known": follower.read()["version"]}
    assert http.get(follower.path, params=known).status_code == 204
    pad.save(1, EXAMPLE)
    assert http.get(follower.path, params=known).json()["totals"] == [780, -210, -275, -295]
    refused = [follower.save(2, EXAMPLE), follower.undo(1), follower.change(stake=2)]
    refused += [follower.enter("a", EXAMPLE), follower.edit(stake=2)]
    assert [reply["code"] for reply in refused] == ["pad.errors.read_only"] * 5
    for part in "", "/link", "/csv":
        assert pad.first["key"] not in http.get(follower.path + part).text


def test_only_the_hands_added_since_a_kept_version_are_sent(http):
    pad = Pad(http, "doudizhu")
    first = pad.save(1, landlord_won(0))
    known, kept = first["version"], first["digest"]
    entry = {"facts": landlord_won(1), "known": known}
    for _ in range(2):
        added = http.put(f"{pad.path}/entries/a?kept={kept}", json=entry).json()
        assert (added["omitted"], [hand["number"] for hand in added["hands"]]) == (1, [2])
    whole = http.get(f"{pad.path}?known={known}").json()
    assert added == whole | {"omitted": 1, "hands": whole["hands"][1:]}
    assert http.get(f"{pad.path}?kept=0123").json() == whole


def test_any_kept_version_and_what_is_sent_make_the_whole_pad(http):
    pad = Pad(http, "doudizhu", rules={"huangfan": True})
    versions = [pad.first]
    for change in (
        lambda: pad.save(1, VOID),
        lambda: pad.save(2, landlord_won(0)),
        lambda: pad.undo(1),
        lambda: pad.save(3, landlord_won(1)),
        lambda: pad.save(1, VOID, revision=2),
        lambda: pad.save(4, landlord_won(2)),
        lambda: pad.edit(stake=3, all_hands=["stake"]),
        lambda: pad.save(5, landlord_won(3)),
        lambda: pad.save(5, landlord_won(0), revision=1),
        lambda: pad.save(6, VOID),
    ):
        versions.append(now := change())
        for kept in versions:
            news = http.get(f"{pad.path}?kept={kept['digest']}").json()
            hands = kept["hands"][: news["omitted"]] + news["hands"]
            assert news | {"omitted": 0, "hands": hands} == now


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
    monkeypatch.setattr(hands, "MAX_HANDS", 1)
    pad, full = Pad(http), Pad(http)
    full.save(1, EXAMPLE)
    refused = {
        "finished.errors.no_shape": pad.save(1, example({"tile": "4p"})),
        "game.errors.wrong_game": pad.save(1, VOID),
        "pad.errors.no_such_hand": pad.save(2, EXAMPLE),
        "pad.errors.full": full.save(2, EXAMPLE),
        "hall.errors.bad_request": pad.edit(seating=[0, 0, 1, 2]),
        "pad.errors.no_such_pad": http.get("/api/pads/0123").json(),
        "game.errors.unknown_rule": Pad(http, rules={"huangfan": True}).first,
        "hall.errors.nickname": pad.change(names=[" "] * 4),
    }
    assert [reply["code"] for reply in refused.values()] == list(refused)
    assert pad.read() == pad.first


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ['阿"婆",', "May", "3叔", "🐯阿虎", "Mark2", "E5", "三月"]),
        *((name, f"'{name}") for name in ["=1+1", "＝A1", "@A1", "-2", "TRUE", "#N/A"]),
        *((name, f"'{name}") for name in ["007", "００７", "1e5", "50%", "¥5", "(5)", "3 pm"]),
        *((name, f"'{name}") for name in ["May 5", "5-Sept", "1/2", "3月5日", "三月五日"]),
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
