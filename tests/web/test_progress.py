"""From a played hand to a habit, its lesson and a puzzle; and the pages of one with a past."""

import json
import random

from playwright.sync_api import expect

from chaguan.bots.grading import anchors
from tests.hall.circles.helpers import join
from tests.hall.progress.helpers import GAME, settle_reviewed
from tests.hall.puzzles.helpers import Clock
from tests.hall.visitor import Visitor
from tests.web.browsing import SIDEWAYS, TINY, UPRIGHT, button, call, dialog, link, post, words
from tests.web.checks import accessibility_faults, looks_faults
from tests.web.doudizhu.seating import ORDINARY, deal, say
from tests.web.puzzling import make_wenling_move, puzzle_id, verdict
from tests.wenling.arranging import arrange


def tight_faults(page, name):
    return looks_faults(page, name, (TINY, SIDEWAYS), ("zh-Hans", "en"))


def row(page, name):
    return page.get_by_role("link").filter(has_text=name)


def test_a_mistake_leads_to_its_habit_its_lesson_and_a_puzzle_that_comes_back(
    visit, hall, monkeypatch
):
    """The dealer is dealt a winning hand and breaks it up, which no expert could approve."""
    clock = Clock(monkeypatch)
    hall.deal_next(arrange("123456789m11122333z", "46m123456p123s55s444z"))
    hall.script((1, "win"))
    page = visit.against_bots(GAME, UPRIGHT)
    make_wenling_move(page, "discard 5m")
    link(dialog(page, "结算"), words("progress.title")).tap()

    habit = row(page, words("habits.refused_win.name"))
    expect(habit).to_contain_text("遇到 1 次，错了 1 次")
    habit.tap()
    expect(page.get_by_text(words("habits.refused_win.rule"))).to_be_visible()
    expect(row(page, "第 1 步")).to_be_visible()
    faults = tight_faults(page, "lesson-tiles") + accessibility_faults(page)

    link(page, words("progress.lessons.practise")).tap()
    puzzle = puzzle_id(page)
    [played] = call(page, "GET", "/api/me/hands")
    assert puzzle == f"{played['id']}-1"
    make_wenling_move(page, "discard 5m")
    expect(verdict(page, "wrong")).to_be_visible()

    page.goto("/history")
    link(page, words("progress.match.open")).tap()
    expect(row(page, "第 1 局")).to_contain_text("1 步 · 失误 1 次")
    faults += tight_faults(page, "match")

    clock.pass_days(1)
    page.goto("/puzzles")
    link(page, words("puzzles.due.start")).tap()
    assert puzzle_id(page) == puzzle
    make_wenling_move(page, "win")
    expect(verdict(page, "best")).to_be_visible()
    assert faults == []


def test_a_move_after_a_hint_says_so_even_after_a_reload(visit, hall):
    hall.deal_next(deal(ORDINARY))
    hall.script(*((seat, "pass") for seat in (1, 2, 3)))
    page, acts = visit.against_bots("doudizhu", UPRIGHT), []

    def note(frame):
        if (sent := json.loads(frame))["type"] == "act":
            acts.append(sent.get("hinted", False))

    say(page, "3分")
    say(page, "不摊")
    button(page, "提示").tap()
    page.on("websocket", lambda socket: socket.on("framesent", note))
    page.reload()
    cards = page.locator("button[data-card]")
    for left in 32, 31:
        expect(button(page, "提示")).to_be_enabled()
        cards.first.press("Space")
        button(page, words("doudizhu_table.play")).tap()
        expect(cards).to_have_count(left)
    assert acts == [True, False]


def test_one_with_a_past_sees_a_grade_and_a_trend_and_shows_the_grade_to_a_circle(visit, hall):
    page = visit(None, UPRIGHT, nickname="王阿姨")
    by_level, chance = anchors(GAME).losses, random.Random(0)
    earlier = [chance.uniform(5, 15) * by_level["easy"] for _ in range(40)]
    later = [20 * by_level["normal"], 0] * 50
    settle_reviewed(hall, call(page, "GET", "/api/me")["id"], earlier + later)

    page.goto("/")
    row(page, words("progress.title")).tap()
    expect(page.locator("[data-dan]")).to_have_text("六段")
    expect(page.get_by_text("有进步")).to_be_visible()
    expect(row(page, words("habits.idle_chow.name"))).to_contain_text("在改了")
    faults = tight_faults(page, "progress") + accessibility_faults(page)
    page.goto("/lessons/doudizhu/wrong_stakes")
    expect(page.get_by_text(words("habits.wrong_stakes.right"))).to_be_visible()
    faults += tight_faults(page, "lesson-cards")
    page.goto("/lessons/doudizhu/idle_chow")
    expect(page.get_by_text(words("common.missing.text"))).to_be_visible()

    circle = post(page, "/api/circles", name="陈家", games=[{"game": GAME}])
    page.goto(f"/c/{circle['id']}")
    showing = page.get_by_role("switch", name=words("progress.circle.show"))
    showing.tap()
    shown = page.get_by_text(f"{words('common.games.wenling')} 六段")
    expect(shown).to_be_visible()
    page.reload()
    expect(showing).to_be_checked()
    faults += tight_faults(page, "circle-grades")
    asked = []
    page.on("request", lambda sent: sent.url.endswith("/grades") and asked.append(sent))
    newcomer = Visitor(hall, "小满")
    join(newcomer, circle)
    newcomer.close()
    expect(page.get_by_text("小满").first).to_be_visible()
    showing.tap()
    expect(shown).to_be_hidden()
    assert len(asked) == 1  # for the switch, and not for each change in the circle
    assert faults == []
