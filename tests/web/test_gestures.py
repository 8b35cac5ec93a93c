"""One gesture has one effect, whatever appears under the finger; quick taps work where meant."""

import re
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from tests.records import hall_record
from tests.web.browsing import (
    SIDEWAYS,
    UPRIGHT,
    button,
    dialog,
    double_tap,
    link,
    press_next_after,
    words,
)
from tests.web.doudizhu.seating import ONE_SET, ORDINARY, deal, hand, raised, say, take_the_lead
from tests.web.rooms import open_room
from tests.web.studying import expect_move
from tests.web.wenling.sitting import actions, discards, held
from tests.wenling.arranging import position


def tap_again_after(answer, target):
    """A double tap whose second half lands on what the hall's answer has brought."""
    page, box = target.page, target.bounding_box()
    target.tap()
    expect(answer).to_be_enabled()
    press_next_after(page, 250)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def moves_sent(page):
    """The list grows as the page, which is loaded afresh for it, sends moves."""
    sent = []

    def note(frame):
        if '"type":"act"' in frame:
            sent.append(frame)

    page.on("websocket", lambda socket: socket.on("framesent", note))
    page.reload()
    return sent


@pytest.mark.parametrize("call", ["不摊", "摊打"])
def test_a_second_tap_makes_no_declaration(visit, hall, call):
    hall.deal_next(deal(ONE_SET))
    page = visit.against_bots("doudizhu", SIDEWAYS)
    say(page, "3分")
    sent = moves_sent(page)
    expect(button(page, call)).to_have_accessible_description(re.compile("赢了"))
    tap_again_after(button(page, "报到·打"), button(page, call))
    button(page, "报到·打").tap()
    expect(button(page, "提示")).to_be_enabled()
    assert len(sent) == 2


def test_a_second_tap_or_key_neither_chows_nor_passes(friends):
    page = friends.reach(position("4m", "23456m", moves="0 discard 4m")).page(1, UPRIGHT)
    sent = moves_sent(page)
    double_tap(button(page, "吃"))
    expect(actions(page)).to_have_count(4)
    double_tap(button(page, "返回"))
    expect(actions(page)).to_have_text(["吃", "过"])

    button(page, "吃").focus()
    for _ in range(3):  # a key that is held down
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    press_next_after(page, 100)
    page.keyboard.press("Enter")
    expect(actions(page)).to_have_count(4)
    assert sent == []


def test_a_second_tap_does_not_take_back_ready(visit):
    page = open_room(visit, UPRIGHT)
    undo = button(page, words("room.unready"))
    tap_again_after(undo, button(page, "准备"))
    page.reload()
    expect(undo).to_be_visible()


@pytest.mark.parametrize("name", ["开始", "快速匹配", "从这里重打"])
def test_a_button_that_waits_for_a_table_opens_one(visit, name):
    start = "/replay/file" if name == "从这里重打" else "/"
    page = visit(start, UPRIGHT, stored={"record": hall_record("doudizhu")})
    waiting = []
    page.route("**/api/tables/*", lambda route: waiting.append(route))
    control = page.get_by_role("button", name=name).first
    double_tap(control, gap_ms=2000)
    expect(control).to_have_attribute("aria-busy", "true")
    [request] = waiting
    request.continue_()
    page.wait_for_url("**/t/*")
    page.go_back()
    assert urlparse(page.url).path == start


def test_quick_taps_work_where_they_are_meant(visit, hall, friends):
    replay = visit("/replay/file", UPRIGHT, stored={"record": hall_record("doudizhu")})
    double_tap(button(replay, "下一步"), gap_ms=100)
    expect_move(replay, 3)
    for _ in range(3):
        replay.keyboard.down("ArrowRight")
    expect_move(replay, 6)

    cards = take_the_lead(visit, hall, ORDINARY, SIDEWAYS)
    hand(cards).nth(10).tap()
    press_next_after(cards, 100)
    hand(cards).nth(11).tap()
    expect(raised(cards)).to_have_count(2)

    tiles = friends.reach(position("159m9s")).page(0, UPRIGHT)
    double_tap(held(tiles, "五万"), gap_ms=100)
    expect(discards(tiles, 0)).to_have_count(1)


def test_a_tap_on_the_menu_is_painted_before_its_dialog_is_built(visit):
    menu = button(visit.against_bots("doudizhu", UPRIGHT), "菜单")
    first_frame = """async (menu) => {
        const colour = () => getComputedStyle(menu).backgroundColor;
        const before = colour();
        menu.click();
        await new Promise(requestAnimationFrame);
        return [colour() !== before, !!document.querySelector('[aria-modal]')];
    }"""
    assert menu.evaluate(first_frame) == [True, False]
    expect(menu.page.get_by_role("dialog")).to_be_visible()


def test_back_closes_one_dialog_and_a_closed_one_leaves_no_trace(visit, hall):
    hall.set_timing(bot_pause=60)
    hall.deal_next(deal(ORDINARY))
    page = visit("/", UPRIGHT)
    page.get_by_role("button", name="开始").first.tap()

    def open_menu():
        button(page, "菜单").tap()
        expect(page.get_by_role("dialog")).to_be_visible()

    open_menu()
    table = page.url
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == table

    for close in button(page, "关闭").tap, page.reload:
        open_menu()
        close()
        page.wait_for_function("() => !history.state.dialog")
    open_menu()
    link(page, "回到大厅").tap()
    expect(link(page, "回到牌桌")).to_be_visible()
    page.go_back()
    expect(button(page, "菜单")).to_be_visible()
    page.go_back()
    expect(link(page, "回到牌桌")).to_be_visible()


def test_what_a_dialog_put_in_the_address_outlives_back(visit):
    page = visit("/replay/file", stored={"record": hall_record("doudizhu")})
    button(page, "视角").click()
    page.get_by_role("switch", name="四家明牌").click()
    page.wait_for_url("**open=1")
    page.go_back()
    expect(dialog(page, "视角")).to_have_count(0)
    assert page.url.endswith("open=1")


def test_the_first_tap_at_a_table_unlocks_speech(visit, hall):
    """iOS speaks only once it has been asked to during a gesture."""
    hall.set_timing(bot_pause=60)
    hall.deal_next(deal(ORDINARY))
    page = visit.against_bots("doudizhu", stored={"muted": False})
    expect(button(page, "3分")).to_be_visible()
    page.evaluate("window.asked = []; void (speechSynthesis.speak = () => asked.push(event?.type))")
    button(page, "菜单").click()
    button(page, "关闭").click()
    assert page.evaluate("asked") == ["click"]
