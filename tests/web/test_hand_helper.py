"""Typing hands into the helper, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import UPRIGHT, button, dialog, words

READY = "12355万 12筒 456条 碰中 吃678筒"


def open_box(page, language="zh-Hans"):
    button(page, words("scorer.helper.type", language)).tap()
    return page.get_by_role("textbox")


def type_hand(page, text):
    open_box(page).fill(text)
    button(dialog(page, "打字输入"), "好了").tap()


def expect_first_row(page, name):
    expect(page.get_by_role("row").nth(1)).to_have_accessible_name(name)


def test_a_typed_hand_replaces_the_melds_too_and_stays_in_the_box(visit):
    page = visit("/score/helper?tiles=11z_pung2z-kong3z", UPRIGHT)
    type_hand(page, READY)
    expect_first_row(page, "三筒 4 100 120")
    expect(open_box(page)).to_have_value(READY)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant", "en"])
def test_tapped_tiles_are_typed_out_and_read_back(visit, language):
    tiles = "1m5m5m1s1z_concealed2z-chow6p-pung7z-kong9p_5z1f"
    page = visit(f"/score/helper?tiles={tiles}", UPRIGHT, language)
    box = open_box(page, language)
    box.fill(f"8f {box.input_value()}")
    box.press("Enter")
    page.wait_for_url(f"**tiles={tiles.replace('5z1f', '8f5z1f')}&**")


def test_bonus_tiles_move_when_the_indicator_is_chosen(visit):
    page = visit("/score/helper?tiles=1m2m3m6z7z1z__1f", UPRIGHT)
    button(page, "选财神").tap()
    button(page, "夏").tap()
    page.wait_for_url("**tiles=1m2m3m1z1f__6z7z&**")
    expect(page.get_by_role("heading", name="已经胡了")).to_be_visible()


def test_a_typed_wild_waits_for_the_indicator_and_a_complete_hand_has_a_value(visit):
    page = visit("/score/helper", UPRIGHT)
    type_hand(page, f"财神 白板 春 {READY}")
    expect(page.get_by_text("先选好财神")).to_be_visible()
    button(page, "九条").tap()
    expect(page.get_by_role("heading", name="已经胡了")).to_be_visible()
    expect_first_row(page, "一万 260 280")


def test_a_hand_that_cannot_be_is_told_why(visit):
    page = visit("/score/helper", UPRIGHT)
    type_hand(page, "123456789万 123456789筒 123条")
    expect(page.get_by_text("现在有 21 张")).to_be_visible()
    type_hand(page, "1万 [5555筒]")
    expect(page.get_by_role("alert")).to_contain_text("是明杠还是暗杠")
