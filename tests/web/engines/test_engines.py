"""What a family does most, in the engines of Safari and Firefox."""

from contextlib import ExitStack, closing

import pytest

from tests.hall.circles.helpers import CirclePage, new_circle
from tests.hall.pads.client import landlord_won
from tests.hall.visitor import Visitor
from tests.web.browsing import words
from tests.web.doudizhu.seating import ORDINARY, deal
from tests.web.engines.drivers import Firefox, WebKit, sound_server
from tests.web.engines.tab import Tab, named

ENGINES = [
    pytest.param(Firefox, marks=pytest.mark.firefox, id="firefox"),
    pytest.param(WebKit, marks=pytest.mark.webkit, id="webkit"),
]


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    with ExitStack() as leaving, pytest.MonkeyPatch.context() as patch:
        patch.setenv("PULSE_SERVER", leaving.enter_context(sound_server()))
        started = request.param(tmp_path_factory.mktemp("engine"), leaving)
        started.resize(500, 760)
        yield started


@pytest.fixture
def tab(engine, hall, tmp_path):
    """It leaves a picture of its last page in the test's temporary folder."""
    opened = Tab(engine, hall)
    yield opened
    (tmp_path / "page.png").write_bytes(engine.screenshot())
    errors = opened.errors()
    engine.open("about:blank")
    assert errors == []


@pytest.fixture
def friend(hall):
    with closing(Visitor(hall, "王阿姨")) as visitor:
        yield visitor


def hand_over_to_the_autopilot(tab, friend):
    """Let the hand be finished. The bill must show the scores that the hall has."""
    tab.press(words("table.autopilot.start"))
    tab.see(named("dialog", words("table.settlement.title")))
    replay = tab.until("document.querySelector('a[href*=replay]')?.pathname")
    scores = friend.get(replay.replace("/replay", "/api/hands"))["scores"]
    assert any(scores)
    for score in filter(None, scores):
        tab.read(f"{score:+}".replace("-", "−"))


def test_a_hand_of_dou_dizhu(tab, hall, friend):
    hall.deal_next(deal(ORDINARY))
    cards = named("group", words("doudizhu_table.hand")), named("button", ".+")
    tab.open("/")
    tab.press(words("home.games.doudizhu.start"), "3分", "不摊")
    tab.see(named("button", "出牌"))
    tab.tap(*cards)
    tab.press("出牌")
    tab.until("probe.count(arguments[0]) === 32", cards)
    hand_over_to_the_autopilot(tab, friend)


def test_a_hand_of_mahjong(tab, friend):
    west = named("group", words("wenling.hand")), named("button", "西风.*")
    tab.open("/")
    tab.press(words("home.games.wenling.start"))
    tab.tap(*west)
    tab.press("打出.*")
    tab.until("probe.count(arguments[0]) === 0", west)
    hand_over_to_the_autopilot(tab, friend)


def test_a_circles_link_leads_to_a_seat(tab, friend):
    circle = new_circle(friend)
    tab.open(f"/j/{circle['link_key']}")
    tab.fill(".+", "二舅\ue007")  # WebDriver's Enter
    tab.see(named("heading", circle["name"]))
    tab.press("坐下")
    with closing(CirclePage(friend, circle)) as page:
        page.until(lambda: page["tables"] and ["二舅"] in page.seats)
    tab.see(named("button", words("room.leave")))


def test_a_clip_is_recorded_sent_and_played(tab, friend):
    room = friend.post("/api/tables", game="wenling")
    tab.open(f"/t/{room['id']}")
    tab.press(words("table.say"))
    tab.tap(named("button", words("talk.clip.hold")), release=False)
    tab.read("还剩 13 秒")
    tab.engine.release()
    tab.press(words("table.say"), "播放.*")
    clip = tab.until("probe.played.find(({duration}) => duration > 0.4)")
    assert clip["peak"] > 0.05  # the fake microphones hum


def test_a_pad_is_exported(tab, friend):
    names = ["阿婆", "二舅", "小敏", "老陈"]
    key = friend.post("/api/pads", game="doudizhu", names=names)["key"]
    friend.put(f"/api/pads/{key}/hands/1", facts=landlord_won(0), revision=0)
    tab.open(f"/pad/{key}")
    tab.tap(named("link", words("pad.export")))
    saved = tab.downloaded("*.csv")
    assert saved == friend.http.get(f"/api/pads/{key}/csv").content
    assert "阿婆" in saved.decode()
