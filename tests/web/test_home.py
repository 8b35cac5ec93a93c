"""From the home page to a settlement and back, and the settings that hold everywhere."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SCREENS, SIDEWAYS, SMALL, UPRIGHT, button, dialog, link
from tests.web.checks import layout_faults
from tests.web.rooms import MAHJONG_WIN, deal_short_hands, finish_hand
from tests.wenling.arranging import arrange


@pytest.mark.parametrize("start", ["开始上海斗地主", "开始温岭麻将"])
def test_one_tap_seats_you_and_the_settlement_stays_until_you_go_on(visit, hall, start):
    if start == "开始上海斗地主":
        deal_short_hands(hall, 2)
    else:
        hall.deal_next(*[arrange(MAHJONG_WIN)] * 2)
    page = visit("/", SIDEWAYS)
    button(page, start).tap()
    for screen in SCREENS:
        page.set_viewport_size(screen.size)
        expect(button(page, "托管")).to_be_in_viewport(ratio=1)

    button(page, "托管").tap()
    settlement = dialog(page, "结算")
    expect(button(settlement, "下一局")).to_be_focused()
    page.keyboard.press("Escape")
    button(settlement, "看牌桌").tap()
    expect(settlement).to_be_hidden()
    button(page, "回到结算").tap()
    expect(settlement).to_be_visible()

    page.reload()
    button(settlement, "下一局").tap()
    expect(page.get_by_text("第 2 局", exact=True)).to_be_visible()
    expect(settlement).to_be_hidden()
    expect(button(page, "托管")).to_be_visible()


def test_the_history_opens_on_the_game_played_last_and_keeps_another_choice(visit, hall):
    page = visit()
    deal_short_hands(hall)
    button(page, "开始上海斗地主").click()
    finish_hand(page)
    link(page, "回大厅").click()
    hall.deal_next(arrange(MAHJONG_WIN))
    button(page, "开始温岭麻将").click()
    finish_hand(page)

    page.goto("/history")
    expect(page.get_by_role("radio", name="温岭麻将")).to_be_checked()
    page.get_by_role("radio", name="上海斗地主").check()
    link(page, "回放").click()
    expect(page.get_by_role("slider")).to_be_visible()
    button(page, "返回").click()
    expect(page.get_by_role("radio", name="上海斗地主")).to_be_checked()


def test_the_rules_open_over_the_table_and_home_has_the_way_back(visit, hall):
    hall.deal_next(arrange())
    page = visit.against_bots("wenling", UPRIGHT)
    table = page.url
    button(page, "菜单").tap()
    button(page, "规则").tap()
    expect(dialog(page, "温岭麻将规则").get_by_role("heading").nth(1)).to_be_visible()
    button(page, "关闭").tap()

    button(page, "菜单").tap()
    link(page, "回到大厅").tap()
    link(page, "回到牌桌").tap()
    expect(page).to_have_url(table)
    expect(button(page, "托管")).to_be_visible()


def test_bots_play_at_the_level_and_by_the_house_rules_chosen(visit, hall):
    deal_short_hands(hall)
    page = visit()
    button(page, "对手：熟手").first.click()
    page.get_by_role("radio", name="新手").check()
    page.get_by_text("逐条调整").click()
    page.get_by_role("switch", name="荒番").click()
    with page.expect_request("**/api/tables/solo") as asked:
        button(page, "就这样打").click()
    assert asked.value.post_data_json["level"] == "easy"
    button(page, "菜单").click()
    expect(page.get_by_role("dialog").get_by_text("荒番")).to_be_visible()


def test_the_language_follows_the_browser_until_another_is_chosen(visit, hall):
    deal_short_hands(hall)
    expect(visit(locale="fr-FR").get_by_role("heading", level=1)).to_have_text("茶馆")
    page = visit(language="zh-Hant")
    button(page, "設定").click()
    page.get_by_role("radio", name="English").check()
    page.get_by_role("switch", name="Large text").click()
    page.reload()
    expect(button(page, "Play Mahjong")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("html")).to_have_css("font-size", "19.2px")


def test_a_dialog_keeps_the_focus_and_gives_it_back(visit, hall):
    hall.deal_next(arrange())
    page = visit()
    button(page, "设置").press("Enter")
    settings = dialog(page, "设置")
    expect(settings).to_be_focused()
    for key in ["Tab"] * 8 + ["Shift+Tab"] * 8:
        page.keyboard.press(key)
        assert settings.evaluate("dialog => dialog.contains(document.activeElement)")
    page.keyboard.press("Escape")
    expect(button(page, "设置")).to_be_focused()


def test_the_layout_check_notices_what_it_should(visit):
    page = visit("/nowhere")
    page.get_by_role("link", name="回到大厅").evaluate(
        "link => Object.assign(link.style, {position: 'absolute', top: '20px', width: '200vw'})"
    )
    faults = " / ".join(layout_faults(page))
    assert all(fault in faults for fault in ("scrolls sideways", "is clipped", "overlaps"))


def test_the_hall_can_be_installed_where_the_page_is_secure(visit, hall):
    page = visit(hall.url)
    found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in found["installabilityErrors"]} <= {"in-incognito"}


def test_a_small_phone_shows_the_games_and_the_way_to_found_a_circle(visit):
    page = visit("/", SMALL)
    for control in link(page, "建亲友圈"), button(page, "开始温岭麻将"):
        expect(control).to_be_in_viewport(ratio=1)
    assert not layout_faults(page)


def test_a_bot_that_the_host_offers_is_chosen_among_the_levels(visit, hall):
    hall.settings["offer_bot"] = "wenling:小老虎是温岭最会打麻将的=greedy"
    hall.restart()
    page = visit("/", SMALL)
    button(page, "对手：熟手").last.tap()
    page.get_by_role("radio", name="小老虎").check()
    assert layout_faults(page) == []
    page.reload()
    expect(button(page, "对手：小老虎是温岭最会打麻将的")).to_be_visible()
    quick = button(page, "快速匹配").last
    width = quick.bounding_box()["width"]
    quick.evaluate("button => (button.style.whiteSpace = 'nowrap')")
    assert quick.bounding_box()["width"] == pytest.approx(width, abs=1)  # it was not squeezed
    assert layout_faults(page) == []
    button(page, "开始温岭麻将").tap()
    expect(button(page, "托管")).to_be_visible()
