"""A circle's results page, on phones, over plain HTTP."""

import base64
import io
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.hall.circles.helpers import join
from tests.hall.pads.client import Pad, landlord_won
from tests.hall.results.helpers import settle
from tests.hall.visitor import Visitor
from tests.web.browsing import UPRIGHT, Screen, button, dialog, double_tap, link, post, words
from tests.web.checks import accessibility_faults, layout_faults

NAMES = ["弄堂口最会打牌的那位阿姨就是我呀", "W" * 16, "<b>小满</b>"]


@pytest.fixture
def evenings(hall, visit):
    """Opens the results of a circle that has played on two evenings, as its owner."""
    friends = [Visitor(hall, name) for name in NAMES]

    def open_results(language="zh-Hans", **options):
        page = visit(None, UPRIGHT, language, nickname="二舅", **options)
        games = [{"game": "wenling"}]
        circle = post(page, "/api/circles", name="陈家", games=games, time_zone="Asia/Shanghai")
        owner = SimpleNamespace(me=post(page, "/api/session"))
        for friend in friends:
            join(friend, circle)
        counts = [(0, "self_draws"), (0, "limit_hands"), (2, "deal_ins"), (2, "liabilities")]
        for players, scores, when in [
            ([owner, *friends], [30, -10, -10, -10], "2025-01-02T20:00"),
            ([*friends, owner], [12800, -400, -12000, -400], "2025-01-03T21:00"),
            ([owner, *friends[1:], "normal"], [600, 40, -340, -300], "2025-01-04T01:00"),
        ]:
            settle(hall, circle, players, scores, f"{when}+08:00", counts=counts)
        page.goto(f"/c/{circle['id']}/results")
        return page

    yield open_results
    for friend in friends:
        friend.close()


def totals(page):
    return page.locator("[data-totals] .points")


def test_periods_picture_and_spreadsheet(evenings):
    page = evenings(timezone_id="America/Los_Angeles")
    expect(page.get_by_role("heading", name="1月3日")).to_be_visible()
    expect(totals(page)).to_have_text(["+12800", "+200", "−300", "−360", "−12340"])
    expect(page.locator("[data-totals] li").first).to_contain_text("大赢家")
    expect(page.locator("[data-match]")).to_have_count(2)
    button(page, "往前").click()
    page.reload()
    expect(totals(page)).to_have_text(["+30", "−10", "−10", "−10"])
    expect(button(page, "往前")).to_be_disabled()
    page.get_by_role("radio", name="每周").check()
    expect(page.locator("[data-match]")).to_have_count(3)

    with page.expect_download() as download:
        link(page, "导出表格").click()
    assert "12790" in download.value.path().read_text(encoding="utf-8-sig")

    button(page, "生成战绩图").click()
    kind, _, data = dialog(page, "战绩图").locator("img").get_attribute("src").partition(",")
    picture = Image.open(io.BytesIO(base64.b64decode(data)))
    assert (kind, picture.width) == ("data:image/png;base64", 1000)
    assert len(picture.getcolors(1 << 24)) > 100  # the edges of letters, not only flat fills
    if folder := os.environ.get("SCREENSHOTS"):
        picture.save(Path(folder, "picture.png"))


def test_a_pad_is_attached_once_and_detached(hall, evenings):
    page, scorer = evenings(), Visitor(hall)
    pad = Pad(scorer.http, "doudizhu", names=["二舅", "小满", "邻居", "老王"])
    pad.save(1, landlord_won(0))
    scorer.close()
    results = page.url
    page.goto(f"/pad/{pad.first['key']}")
    expect(page.get_by_text("老王").first).to_be_visible()
    page.goto(results)
    button(page, "添加记分本").click()
    page.get_by_role("button", name="邻居").click()
    page.get_by_role("combobox", name="小满").select_option(label=NAMES[2])
    look(page, "attach")
    double_tap(button(page, "计入战绩"))
    expect(totals(page)).to_have_text(["+3", "−1", "−1", "−1"])
    expect(page.locator("[data-totals] li").first).to_contain_text("我")
    expect(page.locator("[data-totals]")).to_contain_text(NAMES[2])
    button(page, "不再计入").click()
    button(dialog(page, "不再计入"), "不再计入").click()
    expect(page.get_by_role("heading", name="1月3日")).to_be_visible()


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_the_pages_are_clean_on_small_phones(evenings, language):
    page = evenings(language, stored={"large-text": language == "zh-Hant"})
    expect(page.locator("[data-match]")).to_have_count(2)
    look(page, f"results-{language}")
    button(page, words("results.picture.make", language)).click()
    look(page, f"picture-{language}")
    page.goto("/history")
    expect(link(page, words("history.replay", language))).to_have_count(1)
    look(page, f"history-{language}")


def look(page, name):
    for screen in Screen(320, 568), UPRIGHT:
        page.set_viewport_size(screen.size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{screen}.png"), full_page=True)
        assert not layout_faults(page)
    assert not accessibility_faults(page)
