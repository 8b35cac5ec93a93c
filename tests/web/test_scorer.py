"""The scorers and the hand helper, by touch on a phone."""

import pytest
from playwright.sync_api import expect

from tests.hall.harness import ThreadHall
from tests.web.browsing import SMALL, UPRIGHT, button, dialog, words
from tests.web.checks import accessibility_faults
from tests.web.thumb import Thumb

EXAMPLE = (
    "indicator=9s&dealer=1&winner=0&giver=2&tile=3p&stake=1"
    "&seat0=12355m12p456s_pung7z-chow6p_5z1f&seat1=999m__5f&seat2=_pung5p"
)


def expect_example_bill(page):
    for amount in "+780", "−210", "−275", "−295":
        expect(page.get_by_text(amount, exact=True).first).to_be_visible()


def test_the_worked_example_takes_at_most_45_taps_and_its_link_repeats_it(visit):
    thumb = Thumb(visit("/score", UPRIGHT))
    thumb.enter_example()
    expect_example_bill(thumb.page)
    assert thumb.taps <= 45
    expect_example_bill(visit(thumb.page.url, UPRIGHT))


def copied_link(visit, hall):
    page = visit(None)
    with page.expect_response("**/api/origin") as asked:
        page.goto(f"{hall.url}/score?step=bill&{EXAMPLE}")
    asked.value.finished()
    page.evaluate("addEventListener('copy', ({target}) => (window.copied = target.value))")
    button(page, "复制链接").click()
    return page, page.evaluate("window.copied")


def test_a_bill_copied_on_the_hosts_own_machine_opens_for_others(visit, tmp_path):
    with ThreadHall(tmp_path / "public", public_url="https://tea.example") as hall:
        page, copied = copied_link(visit, hall)
        assert copied == page.url.replace(hall.url, "https://tea.example")
        page.close()


def test_a_bill_that_only_the_host_can_open_says_so(visit, hall):
    page, copied = copied_link(visit, hall)
    assert copied == page.url
    expect(page.get_by_text("它只能在这台电脑上打开")).to_be_visible()


def test_impossible_tiles_are_greyed_out_and_a_wrong_hand_is_explained(visit):
    thumb = Thumb(page := visit(f"/score?step=tiles&{EXAMPLE}", UPRIGHT))
    expect(button(page, "七万")).to_be_disabled()  # the hand is full
    thumb.press("拿掉三筒")
    for tile in "春", "财神（九条）":  # the only one is used; a wild cannot be claimed
        expect(button(page, tile)).to_be_disabled()
    thumb.press("九万")
    expect(page.get_by_role("alert")).to_contain_text("自己的牌凑不成五组加一对")
    thumb.press("下一家")
    for tile in "九万", "红中", "五筒":
        expect(button(page, tile)).to_be_disabled()
    expect(button(page, "八万")).to_be_enabled()


def test_on_a_short_screen_the_keys_do_not_cover_the_prompt(visit):
    page = visit(f"/score?step=tiles&{EXAMPLE}", SMALL)
    prompt = page.get_by_text(words("scorer.prompts.undo")).element_handle()
    keys = page.get_by_role("group", name="点牌方式").element_handle()
    above = "([a, b]) => a.getBoundingClientRect().bottom < b.getBoundingClientRect().top"
    assert page.wait_for_function(above, arg=[prompt, keys]).json_value()


def test_the_doudizhu_scorer_multiplies_everything(visit):
    thumb = Thumb(page := visit("/score/doudizhu", UPRIGHT))
    thumb.enter_doudizhu("地主胜", "自己", "3分")
    for name in "明王", "头撂", "摊打":
        thumb.tap(page.get_by_role("switch", name=name))
    thumb.choose("报到", "报到不打")
    thumb.press("报到几组加一")
    expect(page.get_by_role("definition").filter(has_text="+96")).to_be_visible()


def test_the_helper_reads_a_typed_hand_and_names_its_best_discard(visit):
    thumb = Thumb(page := visit("/score/helper", UPRIGHT))
    thumb.press("选财神", "九条", "打字输入")
    page.get_by_role("textbox").fill("一二三五五万 124678筒 456条 中中中 白板")
    thumb.tap(button(dialog(page, "打字输入"), "好了"))
    expect(page.get_by_role("heading", name="听牌了")).to_be_visible()
    expect(page.get_by_role("row").nth(1)).to_have_accessible_name("三筒 4 260 290")


@pytest.mark.parametrize("language", ["zh-Hans", "en"])
def test_the_pages_are_accessible_and_fit_a_small_phone(visit, language):
    page = visit(None, SMALL, language)
    for path, key in {
        "/score": "scorer.indicator.question",
        f"/score?step=win&{EXAMPLE}": "scorer.next_step",
        f"/score?step=tiles&{EXAMPLE}": "scorer.prompts.whole",
        f"/score?step=bill&{EXAMPLE}": "scorer.another",
        "/score/doudizhu?result=farmers&landlord=1&bid=3": "scorer.another",
        "/score/helper?tiles=12355m124p456s_pung7z-chow6p": "scorer.helper.wind",
        "/pad": "pad.start",
    }.items():
        page.goto(path)
        expect(page.get_by_text(words(key, language), exact=True)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= SMALL.width, path
        if language == "zh-Hans":  # axe is slow, and finds nothing that depends on the words
            assert accessibility_faults(page) == [], path
