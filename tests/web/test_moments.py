"""Rare moves get a picture, a win is counted up, and neither gets in a player's way."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SIDEWAYS, TIMERS, TINY, button, dialog, post, words
from tests.web.checks import looks_faults, settle
from tests.web.doudizhu.seating import deal, of_rank, others_pass, raised, say
from tests.web.rooms import MAHJONG_WIN, start_with_bots
from tests.web.wenling.sitting import NAMES, before_the_end
from tests.wenling.arranging import arrange, position

MOVING = {"reduced_motion": "no-preference"}
NOTE_MOMENTS = """
    new MutationObserver(() => (window.seen ||= !!document.querySelector('[data-moment]')))
        .observe(document, {childList: true, subtree: true});
"""


def hold_timers(page):
    page.evaluate(TIMERS)
    page.evaluate("holding = true")


def release(page):
    page.evaluate("release()")


def moments(page):
    return page.locator("[data-moment]")


def expect_moment(page, name):
    expect(moments(page)).to_have_attribute("data-moment", name)
    settle(page)
    box, screen = moments(page).locator("b").bounding_box(), page.viewport_size
    assert 0 <= box["x"] < box["x"] + box["width"] <= screen["width"]
    if folder := os.environ.get("SCREENSHOTS"):
        for size in {"width": 1280, "height": 800}, SIDEWAYS.size, screen:
            page.set_viewport_size(size)
            settle(page)
            page.screenshot(path=Path(folder, f"moment-{name}-{size['width']}.png"))


def play(page, ranks):
    for rank in ranks:
        for card in of_rank(page, rank).all():
            if card.get_attribute("aria-pressed") == "false":
                card.press("Space")
    say(page, "出牌")


def test_a_tap_goes_through_a_picture_and_a_reload_does_not_repeat_it(visit, hall):
    hall.deal_next(deal("BBRR" + "5555" + "22AAAKKQQJJTT9977" + "66884433"))
    hall.script(*others_pass(3))
    page = visit.against_bots("doudizhu", TINY, **MOVING)
    say(page, "3分", "不摊")
    hold_timers(page)
    say(page, "报到·打")
    expect_moment(page, "baodao")
    release(page)
    expect(moments(page)).to_have_count(0)

    play(page, "BR")
    expect_moment(page, "four_jokers")
    of_rank(page, "5").last.tap()
    expect(raised(page)).not_to_have_count(0)
    expect(moments(page)).to_have_count(0)

    play(page, "5")
    expect_moment(page, "bomb")
    page.add_init_script(NOTE_MOMENTS)
    page.reload()
    expect(button(page, "提示")).to_be_enabled()
    assert page.evaluate("seen") is False


def test_a_call_is_stamped_once_whatever_is_drawn_again(friends):
    page = friends.reach(position("3688m", "12m", "33668m", moves="0 discard 3m")).page(3)
    hold_timers(page)
    friends.play(2, "pung 3m")
    stamps = page.locator(".stamp")
    expect(stamps).to_have_text("碰")
    release(page)
    expect(stamps).to_have_count(0)
    button(page, "菜单").click()
    page.get_by_role("radio", name="English").check()
    expect(button(page, "Menu")).to_be_visible()
    expect(stamps).to_have_count(0)


def before_a_win(name):
    if name == "tuitu":
        return before_the_end("推土 from the deal, before the dealer moves")
    moves = "0 kong 1m"
    hand = "1111456789m234s567p2z"
    scores = position(hand, back="2z", moves=f"{moves}; 0 win").scores
    return position(hand, back="2z", moves=moves), 0, "win", scores


@pytest.mark.parametrize("name", ["tuitu", "after_kong"])
def test_a_loser_sees_the_picture_and_then_the_count(friends, name):
    game, seat, action, scores = before_a_win(name)
    loser = scores.index(min(scores))
    page = friends.reach(game).page(loser, TINY, **MOVING)
    hold_timers(page)
    friends.play(seat, action)
    expect_moment(page, name)
    release(page)
    expect(moments(page)).to_have_count(0)
    bill = dialog(page, "结算")
    expect(bill).to_have_count(0)
    release(page)

    assert bill.locator(".outcome").inner_text().startswith(f"你输 {-scores[loser]}")
    lines = bill.locator(".account", has_text=NAMES[seat]).locator("ul > li:not(.uncounted)")
    expect(lines).to_have_count(0)
    for_a_screen_reader = bill.aria_snapshot()
    release(page)
    expect(lines).to_have_count(1)
    page.keyboard.press("Shift")
    expect(bill.locator(".uncounted")).to_have_count(0)
    assert f"+{scores[seat]}" in for_a_screen_reader
    assert all(line.split()[0] in for_a_screen_reader for line in lines.all_inner_texts())
    assert looks_faults(page, f"loser-{name}", [TINY], ["zh-Hans", "en"]) == []


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_limit_hand_wins_the_match_once(visit, hall, motion):
    hall.deal_next(arrange(MAHJONG_WIN))
    page = visit(None, TINY, nickname="王阿姨", reduced_motion=motion)
    page.goto(f"/t/{post(page, '/api/tables', game='wenling', hands=1)['id']}")
    start_with_bots(page)
    hold_timers(page)
    button(page, "胡").tap()
    bill = dialog(page, "结算")
    if motion == "reduce":
        expect(moments(page)).to_be_visible()
        assert moments(page).evaluate("moment => moment.getAnimations({subtree: true})") == []
        release(page)
        expect(bill).to_be_visible()
        expect(bill.locator(".uncounted")).to_have_count(0)
        return
    expect_moment(page, "limit")
    page.touchscreen.tap(160, 280)
    expect(moments(page)).to_have_count(0)
    release(page)
    expect(bill.locator(".uncounted")).not_to_have_count(0)
    button(bill, words("table.settlement.standings")).tap()
    expect(moments(page)).to_have_attribute("data-moment", "champion")
    expect(page.locator(".champion")).to_contain_text("大赢家 王阿姨 +")
    assert looks_faults(page, "champion", [TINY, SIDEWAYS], ["zh-Hans", "en"]) == []

    page.reload()
    button(bill, words("table.settlement.standings")).tap()
    expect(page.locator(".champion svg").first).to_be_visible()
    expect(moments(page)).to_have_count(0)
