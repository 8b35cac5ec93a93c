"""A hand against bots from the deal to the settlement, by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

import chaguan
from tests.web.browsing import DESKTOP, SIDEWAYS, UPRIGHT, button, dialog
from tests.web.wenling.sitting import actions, hand

SEED = 11  # no bot contests a claim of the player's, so no button goes before it is pressed
MOST_PRESSES = 200


def decisions(page):
    """Pauses at each decision of the player's, until the hand is over."""
    settlement = dialog(page, "结算")
    choices = hand(page).get_by_role("button", disabled=False).or_(actions(page))
    for _ in range(MOST_PRESSES):
        expect(hand(page)).to_have_attribute("aria-busy", "false")
        expect(choices.or_(settlement).first).to_be_visible()
        if settlement.is_visible():
            return
        yield
    pytest.fail("the hand does not end")


def expect_a_bill(page, moves):
    assert moves > 5
    settlement = dialog(page, "结算")
    expect(settlement.get_by_role("heading", name="谁付给谁")).to_be_visible()
    expect(settlement.get_by_role("img", name="扣着的牌")).to_have_count(0)
    assert settlement.locator("[data-tile]").count() > 4 * 16


@pytest.fixture(autouse=True)
def fixed_deal(hall):
    hall.deal_next(chaguan.new_game("wenling", SEED).deal)


@pytest.mark.parametrize("screen", [DESKTOP, SIDEWAYS, UPRIGHT], ids=str)
def test_a_hand_is_played_by_pressing_tiles_and_buttons(visit, screen):
    def press(target):
        target.tap() if screen.touch else target.click()

    page = visit("/", screen)
    press(button(page, "开始温岭麻将"))
    moves = 0
    for _ in decisions(page):
        moves += 1
        if actions(page).count():
            press(actions(page).first)
        else:
            tile = hand(page).get_by_role("button", disabled=False).last
            press(tile)
            press(tile)
    expect_a_bill(page, moves)


def test_a_hand_is_played_by_keyboard_alone(visit):
    page = visit.against_bots("wenling")
    expect(hand(page)).to_be_visible()
    while not page.locator(".call:focus, .hand :focus").count():
        page.keyboard.press("Tab")
    page.keyboard.press("End")

    moves = 0
    for _ in decisions(page):
        moves += 1
        barred = page.locator(":focus[aria-disabled=true]").count()
        page.keyboard.press("ArrowLeft" if barred else "Enter")
    expect_a_bill(page, moves)
