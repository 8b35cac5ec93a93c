"""Positions at a real table of four people, and the parts of its page by their Chinese names."""

import json
from pathlib import Path

from playwright.sync_api import expect

import chaguan
from tests.hall.visitor import Visitor
from tests.web.browsing import HOST, words

CASES = Path(__file__).parents[2] / "cases/wenling-rare.jsonl"
NAMES = ("王阿姨", "阿福", "小满", "老陈")


class Friends:
    """Four people who play by socket, any of whom can then open the table in a browser."""

    def __init__(self, hall, visit):
        self._hall, self._visit = hall, visit
        self._tabs = []

    def reach(self, game, names=NAMES, **options):
        """Sit down, and play what has been played of this game."""
        self._hall.deal_next(game.deal)
        people = [Visitor(self._hall, name) for name in names]
        rules = game.rules.settings()
        room = people[0].post("/api/tables", game="wenling", rules=rules, **options)
        self.path = f"/t/{room['id']}"
        for seat, person in enumerate(people):
            self._tabs.append(tab := person.open(room["id"]))
            if tab.seat != seat:
                tab.ask("sit", seat=seat)
        for tab in self._tabs:
            tab.ask("ready")
        for seat, action in game.actions:
            self.play(seat, action)
        return self

    def play(self, seat, action):
        tab = self._tabs[seat].catch_up()
        tab.until(lambda: tab.decision is not None).act(action)

    def person(self, seat):
        return self._tabs[seat].visitor

    def say(self, seat, phrase):
        self._tabs[seat].ask("say", phrase=phrase)

    def page(self, seat, *arguments, **options):
        page = self._visit(None, *arguments, **options)
        session = self._tabs[seat].visitor.http.cookies["chaguan"]
        page.context.add_cookies([{"name": "chaguan", "value": session, "url": f"http://{HOST}"}])
        page.goto(self.path)
        expect(page.locator(".hand")).to_have_attribute("aria-busy", "false")
        return page

    def leave(self):
        for tab in self._tabs:
            tab.visitor.close()


def before_the_end(shows):
    """The recorded game that shows this, one move from its end, with that move and the scores."""
    cases = map(json.loads, CASES.read_text(encoding="utf-8").splitlines())
    case = next(case for case in cases if shows in case["shows"])
    *steps, (last_seat, last_action, _) = case["steps"]
    game = chaguan.new_game("wenling", deal=case["deal"], rules=case["rules"])
    for seat, action, _ in steps:
        game.play(seat, action)
    return game, last_seat, last_action, case["scores"]


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


def hand(page):
    return group(page, "手牌")


def held(page, name):
    return hand(page).get_by_role("button", name=name, exact=True).first


def discards(page, seat):
    return group(page, f"{NAMES[seat]}打出的牌").get_by_role("img")


def actions(page):
    return group(page, words("seat.actions")).get_by_role("button")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
