import json

import httpx
import pytest

import chaguan
from tests.doudizhu.arranging import facts_of
from tests.doudizhu.test_recorded_games import CASES as RECORDED_GAMES
from tests.hall.harness import PATIENCE, ThreadHall
from tests.wenling.finished_tables import CASES, EXAMPLE, SPELLINGS, example, retyped

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with (
        ThreadHall(tmp_path_factory.mktemp("hall")) as hall,
        httpx.Client(base_url=f"{hall.url}/api", trust_env=False, timeout=PATIENCE) as client,
    ):
        yield client


@pytest.mark.parametrize("spelling", [None, *SPELLINGS])
def test_recorded_tables_score_as_in_the_library(http, spelling):
    for case in CASES[::10] if spelling else CASES:
        table = retyped(case["table"], spelling) if spelling else case["table"]
        bill = http.post("/wenling/score", json=table).json()
        assert (bill["totals"], bill["scores"]) == (case["totals"], case["scores"])


def test_the_facts_of_recorded_games_score_as_they_were_played(http):
    for [case] in (each.values for each in RECORDED_GAMES):
        game = chaguan.new_game("doudizhu", deal=case["deal"], rules=case["rules"])
        for seat, action, _ in case["steps"]:
            game.play(seat, action)
        facts = facts_of(game.view(None)) | {"rules": case["rules"]}
        assert http.post("/doudizhu/score", json=facts).json()["scores"] == case["scores"]


def test_the_tables_of_items_follow_the_house_rules(http):
    def row(path, name, **rules):
        return next(each for each in http.post(path, json=rules).json() if each["name"] == name)

    assert not row("/wenling/items", "all_pungs")["enabled"]
    assert row("/wenling/items", "all_pungs", preset="local", all_pungs_tai=3)["tai"] == 3
    assert row("/doudizhu/factors", "touliao", preset="local")["times"] == 4
    refusal = http.post("/wenling/items", json={"limit": 400})
    assert refusal.status_code == 422
    assert refusal.json()["arguments"]["choices"] == "200, 300, 500, 1000"


def test_each_game_lists_its_rules_and_presets(http):
    for game in http.get("/games").json():
        defaults = {rule["name"]: rule["default"] for rule in game["rules"]}
        local = chaguan.new_game(game["name"], rules={"preset": "local"}).record()["rules"]
        assert game["presets"] == {"published": defaults, "local": local}
        assert {rule["kind"] for rule in game["rules"]} == {"switch", "number", "choice"}


def test_a_file_in_utf_16_can_be_posted_as_it_is(http):
    content = json.dumps(retyped(EXAMPLE, "伍萬"), ensure_ascii=False).encode("utf-16")
    assert http.post("/wenling/score", content=content, headers=JSON).json()["totals"][0] == 260


def test_an_impossible_table_is_refused_with_its_seat_and_cause(http):
    reply = http.post("/wenling/score", json=example(seats={3: {"aside": "6z"}}))
    assert (reply.status_code, reply.json()["code"]) == (422, "finished.errors.not_bonus")
    assert reply.json()["arguments"] == {"seat": 3, "tile": "6z"}


@pytest.mark.parametrize(
    "content",
    ["[" * 100_000, " " * 300_000, json.dumps(example(dealer=True))],
    ids=["deep", "large", "mistyped"],
)
def test_malformed_input_is_refused(http, content):
    reply = http.post("/wenling/score", content=content, headers=JSON)
    assert reply.json()["code"].rpartition(".")[2] in ("too_deep", "too_large", "bad_request")


@pytest.mark.parametrize("path", ["/wenling/score", "/doudizhu/score", "/pads"])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"dealer": 1, "dealer": 2}', "the field 'dealer' is given twice"),
        ('{"indicator": "九条"}'.encode("gbk"), "save it as UTF-8"),
        ("{“dealer”: 1}".encode(), "line 1 column 2, near '{“dealer”"),
    ],
    ids=["repeated", "gbk", "curly quotes"],
)
def test_a_body_is_refused_as_the_command_refuses_a_file(http, path, content, message):
    reply = http.post(path, content=content)
    assert reply.status_code == 422
    assert message in reply.json()["message"]


def test_a_seat_may_be_saved_with_a_point(http):
    assert http.post("/wenling/score", json=example(dealer=1.0)).json()["totals"][0] == 260


def test_a_hand_is_analysed(http):
    advice = http.post("/wenling/analysis", json={"hand": "一二三万 四五筒 东东"}).json()
    assert [wait["tile"] for wait in advice["waits"]] == ["3p", "6p"]


def test_written_tiles_come_back_in_notation(http):
    assert http.post("/wenling/tiles", json={"text": "幺鸡，红中"}).json() == ["1s", "7z"]


def test_a_typed_hand_comes_back_with_its_melds(http):
    written = {"text": "一对五万 财神 暗杠东 吃876筒", "indicator": "九条"}
    assert http.post("/wenling/hand", json=written).json() == {
        "hand": ["5m", "5m", "9s"],
        "melds": [{"shape": "concealed kong", "tile": "1z"}, {"shape": "chow", "tile": "6p"}],
    }


def test_indicators_are_explained_under_the_house_rules(http):
    meanings = http.post("/wenling/indicators", json={"nao": "honours"}).json()
    wilds, bonus = (
        {each["indicator"]: each[name] for each in meanings} for name in ("wilds", "bonus")
    )
    assert (wilds[None], wilds["5z"], wilds["6f"]) == ([], ["5z"], ["5f", "7f", "8f"])
    assert ("7z" in bonus["1z"], "7z" in bonus["9s"], "5z" in bonus["5z"]) == (True, False, False)


def test_no_meld_is_offered_with_a_wild_a_bonus_tile_or_a_run_that_does_not_exist(http):
    meanings = http.post("/wenling/indicators", json={}).json()
    [five] = [each for each in meanings if each["indicator"] == "5s"]
    assert [low for low in five["chows"] if low[1] not in "mp"] == ["1s", "2s", "6s", "7s"]
    assert set(five["copies"]) - set(five["pungs"]) == {"5s", *five["bonus"]}
    assert (len(five["chows"]), sum(five["copies"].values())) == (18, 144)


@pytest.mark.parametrize("rules", [{}, {"preset": "local", "big_bombs_double": True}])
def test_the_endings_listed_are_all_scored_and_ask_only_what_counts(http, rules):
    endings = http.post("/doudizhu/endings", json=rules).json()
    # Five openings (1, 2, 3, 头撂, 摊打), each won or lost with or without 报到, or collected.
    assert len(endings) == 5 * 5 + bool(rules)
    for ending in endings:
        counts = {"sets": ending.pop("most_sets"), "big_bombs": ending.pop("most_big_bombs")}
        if ending["baodao"] == "play":
            assert tuple(counts.values()) == ((5, 14) if rules else (1, 0))
        hand = ending | counts | {"landlord": 0} if ending["bid"] else {"result": "void"}
        http.post("/doudizhu/score", json=hand | {"rules": rules}).raise_for_status()


def test_a_hand_of_doudizhu_is_scored(http):
    hand = {"result": "landlord", "landlord": 2, "bid": 3, "baodao": "collect", "sets": 2}
    hand |= {"mingwang": True, "touliao": True, "tanda": True}
    assert http.post("/doudizhu/score", json=hand).json()["scores"] == [-32, -32, 96, -32]


def test_the_endpoints_are_in_the_openapi_document(http):
    paths = http.get("/openapi.json").json()["paths"]
    assert {"/api/wenling/score", "/api/doudizhu/score", "/api/pads/{key}/csv"} <= set(paths)


def test_a_table_is_read_as_curl_sends_it_and_as_people_word_it(http):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = http.post("/wenling/score", content=json.dumps(example({"how": "捉冲"})), headers=form)
    assert reply.json()["totals"][0] == 260
