"""Every control is tapped twice on a slow network, and has one effect.

The controls are found, not listed: all that a scene shows, and all that those bring up in turn. So
a new control or page is tried without being named here.
"""

import re
from pathlib import Path
from urllib.parse import urlparse

import httpx
from playwright.sync_api import expect

from tests.hall.pads.client import Pad, won
from tests.records import hall_record
from tests.web.browsing import LOCALES, UPRIGHT, button, call, dialog, post, press_next_after, words
from tests.web.doudizhu.seating import ORDINARY, deal, say
from tests.web.rooms import (
    confirm,
    deal_short_hands,
    finish_hand,
    from_menu,
    open_room,
    start_with_bots,
)
from tests.web.studying import short_hand
from tests.wenling.arranging import position

PROBE = Path(__file__).with_name("controls.js")
DEPTH = 3  # such as the menu, its Leave, and the button that confirms it
PAGES = {
    path
    for pattern in ("pages/*/route.ts", "games/*/spec.ts")
    for file in LOCALES.parent.glob(pattern)
    for path in re.findall(r"path: '(.*?)'", file.read_text(encoding="utf-8"))
}


class Tapper:
    """Tries each control once, by its name, on whichever page first shows it."""

    def __init__(self):
        self.tried, self.effects, self.faults = set(), set(), []

    def try_all(self, page, path=None, only=None):
        """In a tab of its own, so that the person's page stays as it is."""
        self._page, self._address, self._at = page.context.new_page(), path or page.url, None
        self._page.add_init_script(path=PROBE)
        self._explore((), only)
        self._page.close()

    def _explore(self, way, only=None):
        self._reach(way)
        shown = self._names()
        fresh = only or [name for name in shown if name not in self.tried]
        self.tried.update(fresh)
        for name in fresh:
            self._reach(way)
            acted = self._double_tap(name)
            if acted or self._has_moved():
                self._at = None
            elif (now := self._names()) != shown:
                self._at = None
                if set(now) - self.tried and len(way) + 1 < DEPTH:
                    self._explore((*way, name))

    def _has_moved(self):
        path, language = self._page.evaluate("[location.pathname, document.documentElement.lang]")
        return (path, language) != (urlparse(self._address).path, "zh-Hans")

    def _reach(self, way):
        if self._at != way:
            self._page.goto(self._address)
            self._page.wait_for_function("() => probe.names().length")
            self._rest()
            for name in way:
                self._page.touchscreen.tap(*self._aim(name)["spot"])
                self._rest()
        self._at = way

    def _double_tap(self, name):
        target = self._aim(name)
        self._page.touchscreen.tap(*target["spot"])
        outcome = self._tap_again(target, after_ms=250)
        if outcome["heard"] > 1 and not target["repeatable"]:
            self.faults.append(f"{name}: the second tap was heard")
        if outcome["effects"] and outcome["remains"]:  # nothing seems to happen, so one tries again
            outcome = self._tap_again(target, after_ms=2000)
        if len(outcome["effects"]) > 1:
            self.faults.append(f"{name}: {outcome['effects']}")
        self.effects.update(outcome["effects"])
        return bool(outcome["effects"])

    def _tap_again(self, target, after_ms):
        press_next_after(self._page, after_ms)
        self._page.touchscreen.tap(*target["spot"])
        self._rest()
        return self._page.evaluate("probe.outcome()")

    def _aim(self, name):
        print(self._address, name)  # pytest shows these lines if the control never comes
        return self._page.wait_for_function("(name) => probe.aim(name)", arg=name).json_value()

    def _names(self):
        return self._page.evaluate("probe.names()")

    def _rest(self):
        self._page.evaluate("probe.rest()")


def test_each_control_of_each_page(visit, hall):
    hall.set_timing(absence=3600, sleep=3600)  # so that the lobby keeps its table
    page = visit(None, UPRIGHT, nickname="王阿姨", stored={"record": hall_record("doudizhu")})
    post(page, "/api/tables", game="doudizhu", public=True)
    with httpx.Client(base_url=hall.url, trust_env=False) as http:
        pad = Pad(http)
        assert pad.save(1, won(0, dealer=0))["hands"]
    examples = {":key": pad.first["key"], ":number": "new", ":hand": "file", ":game": "wenling"}

    tapper = Tapper()
    only_links = {"/progress/match/:hand", "/lessons/:game", "/lessons/:game/:habit"}
    at_a_board = {"/t/:id", "/watch/:id", "/puzzles/:id", "/puzzles/next/:game"}
    for route in sorted(PAGES - only_links - at_a_board):
        if not route.startswith(("/c/", "/j/", "/contest/", "/enter/")):  # these have their own
            tapper.try_all(page, re.sub(r":\w+", lambda part: examples[part[0]], route))
    post(page, "/api/me/register", username="ayi", password="a long password")
    tapper.try_all(page, "/account")

    assert tapper.faults == []
    reached = {"tables", "tables/solo", "tables/practice", "me/register", "me/password"}
    assert {f"POST /api/{path}" for path in reached} <= tapper.effects


def test_each_control_of_a_circle(visit, hall):
    owner, friend, newcomer = (
        visit(None, UPRIGHT, nickname=name) for name in ("王阿姨", "阿福", "小满")
    )
    circle = post(owner, "/api/circles", name="陈家", games=[{"game": "wenling"}], notice="八点")
    home, link = f"/c/{circle['id']}", f"/j/{circle['link_key']}"
    api = f"/api/circles/{circle['id']}"
    post(friend, f"/api/circle-links/{circle['link_key']}")
    table = post(friend, f"{api}/seat", game="wenling")["id"]
    tapper = Tapper()
    tapper.try_all(newcomer, link, only=["加入亲友圈"])
    tapper.try_all(friend, f"/t/{table}", only=["叫人来打", "电脑补位"])
    tapper.try_all(owner, f"{home}/settings", only=["保存"])
    tapper.try_all(owner, home)

    assert tapper.faults == []
    reached = {f"POST {api}/{path}" for path in ("seat", "call", "link", "leave")}
    assert reached | {"want_bots"} <= tapper.effects


def test_each_control_of_a_contest(visit, hall):
    director, player = (visit(None, UPRIGHT, nickname=name) for name in ("裁判", "阿福"))
    format = {"game": "wenling", "venue": "pads", "check_in": False}
    page = (
        f"/contest/{post(director, '/api/contests', name='周六赛', format=format)['contest']['id']}"
    )
    api = page.replace("/contest", "/api/contests")
    post(director, f"{api}/entrants", names=[*"甲乙丙丁"])
    key = call(director, "GET", f"{api}/link")["key"]
    tapper = Tapper()
    tapper.tried.update("乙丙丁")  # as 甲
    tapper.try_all(player, f"/enter/{key}")
    tapper.try_all(director, f"{page}/settings", only=["保存", "删除比赛"])
    tapper.try_all(director, page)
    [drawn] = call(director, "PUT", f"{api}/rounds/1")["rounds"]
    tapper.try_all(director, page, only=["开始第轮", "撤回这次排位"])
    post(director, f"{api}/rounds/1/start", key=drawn["key"])
    tapper.try_all(director, page, only=["现在结束本轮"])

    assert tapper.faults == []
    reached = {f"POST {api}/{path}" for path in ("link", "rounds/1/start", "rounds/1/end")}
    assert reached | {f"PUT {api}/rounds/1", f"POST /api/contest-links/{key}"} <= tapper.effects


def test_each_control_of_a_table(visit, hall, friends):
    tapper = Tapper()
    owner = open_room(visit, UPRIGHT)
    expect(button(visit(owner.url, nickname="阿福"), "准备")).to_be_visible()
    tapper.try_all(owner)

    hall.deal_next(deal(ORDINARY))
    bidder = visit.against_bots("doudizhu", UPRIGHT)
    expect(button(bidder, "3分")).to_be_visible()
    tapper.try_all(bidder)
    say(bidder, "3分")
    expect(button(bidder, "不摊")).to_be_visible()
    tapper.try_all(bidder)
    say(bidder, "不摊")
    expect(button(bidder, "提示")).to_be_enabled()
    tapper.try_all(bidder)

    deal_short_hands(hall)
    player = open_room(visit, UPRIGHT, hands=1, spectators=True)
    start_with_bots(player)
    tapper.try_all(visit(None, UPRIGHT), player.url.replace("/t/", "/watch/"))
    finish_hand(player)
    tapper.try_all(player)

    friends.reach(position("4m", "23456m", moves="0 discard 4m"))
    tapper.try_all(claimer := friends.page(1, UPRIGHT))
    from_menu(claimer, words("table.paused.pause"))
    expect(dialog(claimer, "暂停中")).to_be_visible()
    tapper.try_all(claimer)
    tapper.try_all(short_hand(visit, hall, UPRIGHT).page)

    assert tapper.faults == []
    assert {"act", "ready", "add_bot", "autopilot", "pause", "vote", "say"} <= tapper.effects


def test_each_control_that_answers_what_others_did(visit, hall):
    hall.set_timing(idle=0)
    deal_short_hands(hall)
    owner = open_room(visit, UPRIGHT)
    friend, stranger = (visit(owner.url, UPRIGHT, nickname=name) for name in ("阿福", "小满"))
    expect(button(stranger, "准备")).to_be_visible()
    tapper = Tapper()

    def try_only(page, *names):
        expect(button(page, names[0])).to_be_visible()
        tapper.try_all(page, only=names)

    button(owner, "请小满离座").tap()
    owner.get_by_role("switch", name="不让对方再进这个房间").tap()
    button(owner, "请离并禁入").tap()
    try_only(owner, "允许小满回来")
    start_with_bots(owner, friend)
    from_menu(owner, "提议散场")
    confirm(owner, "提议散场")
    try_only(friend, "接着打", "同意")
    button(friend, "接着打").tap()
    try_only(friend, "让电脑代打")
    try_only(owner, words("table.vote.withdraw"))

    assert tapper.faults == []
    assert tapper.effects == {"unban", "vote", "hurry"}
