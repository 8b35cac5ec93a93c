"""Every page and dialog of the hall, at its fullest: each size, each language, and axe-core."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.hall.scenes import ranked_hand
from tests.hall.visitor import Visitor
from tests.web.browsing import LANGUAGES, SCREENS, TINY, button, link, words
from tests.web.checks import accessibility_faults, layout_faults, looks_faults
from tests.web.rooms import MAHJONG_WIN
from tests.wenling.arranging import arrange

NAMES = ["弄堂口最会打牌的那位阿姨就是我呀", "W" * 16, "小满", "Grandpa Chen"]


class Tour:
    """One person's walk through the hall. Set SCREENSHOTS to a folder to keep the pictures."""

    def __init__(self, visit, language):
        self.language = language
        # The two scripts take the same room, so one of them is seen in large text.
        stored = {"large-text": language == "zh-Hant"}
        self.page = visit("/", language=language, nickname=NAMES[0], stored=stored)
        self.faults = {}

    def control(self, key):
        name = words(key, self.language)
        return button(self.page, name).or_(link(self.page, name)).last

    def press(self, *keys):
        for key in keys:
            self.control(key).click()

    def look(self, name, *, once=None):
        if once:
            expect(self.page.get_by_text(words(once, self.language)).last).to_be_visible()
        expect(self.page.get_by_text(words("common.loading", self.language))).to_have_count(0)
        for screen in reversed(SCREENS):
            self.page.set_viewport_size(screen.size)
            self._note(f"{name} at {screen}", layout_faults(self.page))
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=Path(folder, f"{name}-{self.language}-{screen}.png"))
        self._note(f"{name} as read", looks_faults(self.page, name, [TINY], [self.language]))
        if self.language == LANGUAGES[0]:
            self._note(name, accessibility_faults(self.page))

    def look_in(self, name, *keys):
        """Open a dialog, and close it again."""
        self.press(*keys)
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.look(name)
        self.page.keyboard.press("Escape")

    def go(self, path, name, once):
        self.page.goto(path)
        self.look(name, once=once)

    def _note(self, where, faults):
        if faults:
            self.faults[where] = faults


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_is_clean(visit, hall, language):
    hall.deal_next(arrange(MAHJONG_WIN))
    tour = Tour(visit, language)
    tour.look("home", once="home.join.title")
    tour.look_in("settings", "settings.title")
    tour.look_in("join", "home.join.title")
    tour.page.goto("/new")
    for choice in words("common.games.wenling", language), "100":
        tour.page.get_by_role("radio", name=choice, exact=True).check()
    tour.page.get_by_role("group").nth(1).get_by_role("radio").first.check()  # one hand
    tour.look("new-room")
    tour.press("room.create")
    tour.look("empty-room", once="room.invite.copy")

    table = tour.page.url
    friends = [Visitor(hall, name) for name in NAMES[1:]]
    tabs = [friend.open(table.rpartition("/")[2]) for friend in friends]
    for tab in tabs:
        tab.ask("ready")
    tour.look("full-room", once="room.status.get_ready")
    tour.go("/", "home-with-tables", once="home.return")
    tour.press("home.return", "room.ready")
    tour.look_in("menu", "table.menu")
    tour.look_in("phrases", "table.say")
    tour.look_in("rules-dialog", "table.menu", "rules.link")
    tour.press("table.menu", "table.paused.pause")
    tour.look("paused", once="table.paused.text")
    tour.press("table.paused.resume")
    tour.press("table.autopilot.start", "table.settlement.standings")
    tour.look("standings", once="table.standings.again")
    friends.append(Visitor(hall, NAMES[0]))
    ranked_hand(friends, hall)
    for friend in friends:
        friend.close()

    tour.go("/history", "history", once="history.replay")
    tour.go("/leaderboard", "empty-leaderboard", once="leaderboard.empty")
    tour.page.get_by_role("radio").first.check()
    tour.look("leaderboard", once="history.points")
    tour.go("/account", "account", once="account.guest")
    tour.go("/rules/doudizhu", "rules", once="rules.try")
    tour.go("/t/gone", "closed", once="common.home")
    tour.go("/nowhere", "missing", once="common.missing.text")
    assert not tour.faults, "\n".join(map(str, tour.faults.items()))
