"""Selecting cards, and the help that the table gives."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SIDEWAYS, UPRIGHT, button, words
from tests.web.doudizhu.seating import (
    FIVE_SETS,
    ONE_PLAY,
    ORDINARY,
    deal,
    hand,
    of_rank,
    raised,
    raised_ranks,
    say,
    take_the_lead,
    verdict,
)


def drag(page, start, end):
    """With a finger, which Playwright itself can only tap."""
    session = page.context.new_cdp_session(page)
    for kind, card in ("touchStart", start), ("touchMove", end):
        box = card.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("screen", [SIDEWAYS, UPRIGHT], ids=str)
def test_a_drag_selects_a_run_and_another_lowers_it(visit, hall, screen):
    page = take_the_lead(visit, hall, ORDINARY, screen)
    drag(page, of_rank(page, "J").last, of_rank(page, "7").last)
    expect(verdict(page)).to_have_text("顺子")
    assert raised_ranks(page) == "JT987"
    drag(page, raised(page).first, raised(page).last)
    expect(raised(page)).to_have_count(0)


HEAR_SOUNDS = """window.AudioContext = class extends AudioContext {
    constructor() { super(); window.sounds = this; }
}"""


def test_sound_is_ready_before_the_first_touch_and_a_card_starts_it(visit, hall):
    page = take_the_lead(visit, hall, ORDINARY, SIDEWAYS, stored={"muted": False})
    page.add_init_script(HEAR_SOUNDS)
    page.reload()
    expect(button(page, "提示")).to_be_enabled()
    page.evaluate("sounds.suspend()")
    page.evaluate("void (sounds.onstatechange = () => (document.title = sounds.state))")
    hand(page).first.tap()
    expect(page).to_have_title("running")
    expect(raised(page)).to_have_count(1)


def test_a_selection_is_named_or_refused_with_the_servers_reason(visit, hall):
    page = take_the_lead(visit, hall, ORDINARY)
    for card in of_rank(page, "A").all():
        card.click()
    expect(verdict(page)).to_have_text("三张")
    of_rank(page, "K").first.click()
    expect(verdict(page)).to_contain_text("不能三带一")
    expect(button(page, "出牌")).to_be_disabled()
    say(page, "重选")
    expect(raised(page)).to_have_count(0)


def test_hints_offer_different_legal_plays(visit, hall):
    page = take_the_lead(visit, hall, ORDINARY)
    offered = set()
    for _ in range(3):
        say(page, "提示")
        expect(button(page, "出牌")).to_be_enabled()
        offered.add(raised_ranks(page))
    assert len(offered) == 3


def test_a_selection_made_early_outlasts_the_turns_between(visit, hall):
    hall.deal_next(deal(ORDINARY, seat=3))
    hall.script((3, "bid 1"), (1, "pass"), (2, "pass"), (3, "play 3"))
    page = visit.against_bots("doudizhu")
    expect(button(page, "不叫")).to_be_visible()
    hand(page).first.click()
    say(page, "不叫")
    expect(verdict(page)).to_have_text("单张")
    expect(hand(page).first).to_have_attribute("aria-pressed", "true")


def test_the_very_card_picked_is_played_and_the_counter_ignores_it(visit, hall):
    page = take_the_lead(visit, hall, ORDINARY)
    hall.script((1, "play B"), (2, "pass"), (3, "pass"))
    counts = page.get_by_role("list", name="记牌器").locator("b")
    expect(counts).to_have_text(list("126566666666544"))
    picked = of_rank(page, "A").nth(1).get_attribute("data-card")
    of_rank(page, "A").nth(1).click()
    say(page, "出牌")
    expect(page.locator(f"[data-card='{picked}']")).to_have_count(0)
    expect(counts).to_have_text(list("116566666666544"))


HOLD_MOVES = """() => {
    const {send} = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
        if (JSON.parse(message).type !== 'act') return send.call(this, message);
        window.release = () => send.call(this, message);
    };
}"""


def test_played_cards_set_out_before_the_hall_answers(visit, hall):
    page = take_the_lead(visit, hall, ORDINARY, UPRIGHT)
    page.evaluate(HOLD_MOVES)
    hand(page).first.tap()
    before = raised(page).bounding_box()["y"]
    button(page, "出牌").tap()
    page.wait_for_function("() => window.release")
    assert raised(page).bounding_box()["y"] < before - 10
    page.evaluate("release()")
    expect(hand(page)).to_have_count(32)


def test_the_menu_names_the_level_of_the_bots(visit):
    page = visit.against_bots("doudizhu", level="easy")
    say(page, "菜单")
    expect(page.get_by_role("dialog")).to_contain_text(f"电脑水平：{words('common.levels.easy')}")


def test_sorting_by_count_is_remembered(visit, hall):
    page = take_the_lead(visit, hall, ORDINARY)
    expect(hand(page).first).to_have_accessible_name("大王")
    say(page, "理牌")
    page.reload()
    expect(hand(page).last).to_have_accessible_name("大王")


def test_a_seat_that_is_nearly_out_is_pointed_out(visit, hall):
    hall.deal_next(deal(ONE_PLAY, seat=3))
    hall.script((3, "bid 3"), (3, "pass"), (3, f"play {ONE_PLAY[3:]}"))
    page = visit.against_bots("doudizhu")
    expect(button(page, "不出")).to_be_visible()
    hall.script((1, "pass"), (2, "pass"), (3, "play 3"))
    say(page, "不出")
    expect(page.get_by_text("只剩 2 张", exact=True)).to_be_visible()


def test_auto_pass_waits_to_be_switched_on(visit, hall):
    hall.deal_next(deal(FIVE_SETS, seat=3))
    hall.script((3, "bid 3"), (3, "pass"), (3, "baodao play"), (3, "play BBRR"))
    page = visit.against_bots("doudizhu")
    expect(verdict(page)).to_have_text("没有能压过的牌")
    expect(button(page, "出牌")).to_have_count(0)
    say(page, "菜单")
    page.get_by_role("switch", name="要不起时自动不出").click()
    expect(page.get_by_role("log", include_hidden=True).first).to_contain_text("阿姨：不出")
