"""From the deal to the settlement, by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import DESKTOP, SIDEWAYS, UPRIGHT, button, dialog
from tests.web.doudizhu.seating import ORDINARY, deal, hand, raised, raised_ranks, verdict


def turns(page):
    """Each turn of the player's, until the settlement opens."""
    settlement = dialog(page, "结算")
    actions = page.get_by_role("group", name="你的操作")
    # On a turn with a play to make, the hint is the last button to come alive.
    hint = actions.locator("button:enabled", has_text="提示")
    forced_pass = actions.locator("button:enabled:only-of-type", has_text="不出")
    while True:
        hint.or_(forced_pass).or_(settlement).first.wait_for()
        if settlement.is_visible():
            return
        yield hint.is_visible()


def expect_a_bill(page):
    settlement = dialog(page, "结算")
    expect(settlement).to_contain_text("每家输赢")
    expect(settlement.get_by_text("出完了")).to_have_count(1)
    expect(settlement.get_by_role("listitem").get_by_role("img")).to_have_count(4)


@pytest.mark.parametrize("screen", [DESKTOP, SIDEWAYS, UPRIGHT], ids=str)
def test_a_hand_is_played_by_picking_cards_and_pressing_buttons(visit, hall, screen):
    hall.deal_next(deal(ORDINARY))
    page = visit("/", screen)

    def press(target):
        return target.tap() if screen.touch else target.click()

    press(button(page, "开始上海斗地主"))
    expect(hand(page)).to_have_count(25)
    press(button(page, "3分"))
    press(button(page, "不摊"))
    expect(hand(page)).to_have_count(33)

    for turn, can_play in enumerate(turns(page)):
        if can_play and turn == 0:
            for card in hand(page).all()[-4:]:
                press(card)
            expect(verdict(page)).to_have_text("炸弹")
        elif can_play:
            press(button(page, "提示"))
        press(button(page, "出牌" if raised(page).count() else "不出"))
    expect_a_bill(page)


def tab_to(page, target):
    expect(target).to_be_enabled()
    for _ in range(20):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return
    raise AssertionError("Tab never reached it")


def test_a_hand_is_played_by_keyboard_alone_and_its_moves_are_announced(visit, hall):
    hall.deal_next(deal(ORDINARY))
    page = visit.against_bots("doudizhu")
    for call in "3分", "不摊":
        tab_to(page, button(page, call))
        page.keyboard.press("Enter")

    expect(hand(page)).to_have_count(33)
    expect(page.locator("[data-card]:focus")).to_have_count(1)
    page.keyboard.type("10")
    assert raised_ranks(page) == "T"
    page.keyboard.press("Escape")
    for key in "End", "Space", "ArrowLeft", "Space", "4", "4", "4":
        page.keyboard.press(key)
    expect(verdict(page)).to_have_text("三带二")
    hall.script((1, "pass"), (2, "pass"), (3, "pass"))
    tab_to(page, button(page, "出牌"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("log").filter(has_text="阿姨：三带二，3张4，2张3")).to_have_count(1)

    for can_play in turns(page):
        expect(page.locator("[data-card]:focus")).to_have_count(1)
        if can_play:
            page.keyboard.press("h")
        page.keyboard.press("p" if raised(page).count() else "n")
    expect_a_bill(page)
