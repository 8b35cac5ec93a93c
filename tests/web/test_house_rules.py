"""Choosing, saving and reading house rules, and the length of a match, on a phone."""

import time

from playwright.sync_api import expect

import chaguan
from tests.web.browsing import SMALL, UPRIGHT, Screen, button, dialog, link, post, words
from tests.web.checks import accessibility_faults
from tests.web.test_pads import NAMES, expect_totals
from tests.web.thumb import Thumb

SMALLEST = Screen(320, 568)
OURS = "<b>外婆家</b>"
SAVE = words("house_rules.saved.title")
SETS = "/api/me/rule-sets"


def rule_set(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def adjust(thumb):
    thumb.tap(thumb.page.get_by_text(words("house_rules.adjust")))


def save_as(thumb, name):
    thumb.press(SAVE)
    dialog(thumb.page, SAVE).get_by_role("textbox").fill(name)


def test_saved_rules_play_a_hand_and_score_the_260_example_on_a_pad(visit, hall):
    thumb = Thumb(page := visit("/", UPRIGHT, nickname="阿姨"))
    thumb.tap(page.get_by_role("button", name="对手").last)
    thumb.tap(rule_set(page, "本地打法"))
    adjust(thumb)
    thumb.choose("辣子（封顶）", "300")
    expect(page.get_by_text("在“本地打法”上改了：辣子300")).to_be_visible()
    save_as(thumb, OURS)
    thumb.press("保存")
    expect(rule_set(page, OURS)).to_be_checked()

    hall.deal_next(dealt_tuitu())
    thumb.tap(button(page.get_by_role("dialog"), words("home.begin")))
    thumb.press("胡")
    expect(page.get_by_role("dialog").get_by_text("+900", exact=True).first).to_be_visible()

    page.goto("/pad")
    for number, name in enumerate(NAMES, 1):
        page.get_by_role("textbox", name=f"第 {number} 位").fill(name)
    thumb.tap(rule_set(page, OURS))
    thumb.press("开始记分")
    thumb.tap(link(page, "记第 1 局"))
    thumb.press("九条")
    thumb.choose("谁胡了？", NAMES[1])
    thumb.choose("谁放的冲？", NAMES[2])
    thumb.press("下一步：点牌")
    for tile in "二万", "三筒", "四条":
        thumb.meld("碰", tile)
    thumb.press("五万", "五万", "五万", "八万", "八万", "六筒", "六筒", "六筒", "结算")
    expect(page.get_by_text("对对胡")).to_be_visible()
    thumb.press("记上")
    expect_totals(page, "−260", "+780", "−260", "−260")


def dealt_tuitu():
    """A deal that gives seat 0 a 推土 before anyone plays."""
    games = (chaguan.new_game("wenling", seed) for seed in range(10_000))
    return next(game.deal for game in games if game.view(0).legal_actions == ("win",))


def test_a_set_changed_on_another_device_is_replaced_only_knowingly_and_can_be_deleted(visit):
    thumb = Thumb(page := visit("/pad", SMALLEST))
    adjust(thumb)
    thumb.choose("对对胡", "1台")
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == SMALLEST.width
    save_as(thumb, OURS)
    post(page, SETS, game="wenling", name=OURS, rules={"limit": 200})
    thumb.press("保存")
    expect(page.get_by_role("alert")).to_contain_text("刚存过别的规则")
    thumb.press("换掉原来的")
    expect(rule_set(page, OURS)).to_be_checked()
    expect(rule_set(page, OURS)).to_have_accessible_description("对对胡1台")

    thumb.press(f"删除“{OURS}”", "删除")
    expect(rule_set(page, OURS)).to_have_count(0)
    expect(page.get_by_text("在“标准规则”上改了：对对胡1台")).to_be_visible()


def test_a_table_shows_how_it_differs_and_its_rules_page_has_its_values(visit):
    rules = {"limit": 300, "all_pungs_tai": 3, "pay_for_all": False}
    owner = visit("/manifest.json", nickname="阿姨")
    table = post(owner, "/api/tables", game="wenling", rules=rules)["id"]
    page = visit(f"/t/{table}", SMALL, nickname="二舅")
    expect(page.get_by_text("和标准规则不同：对对胡3台、辣子300、不包三家")).to_be_visible()
    button(page, words("rules.link")).tap()
    manual = page.get_by_role("dialog")
    expect(manual.get_by_role("row", name="对对胡")).to_contain_text("3台")
    expect(manual).to_contain_text("最多300胡")
    expect(manual).to_contain_text("本桌：不包三家。")
    expect(manual).not_to_contain_text(words("wenling_rules.settling.liability"))


def test_a_scorers_link_keeps_a_rule_that_is_turned_off(visit):
    late = "step=bill&indicator=9s&dealer=1&winner=0&giver=2&late=true&seat0=___70"
    thumb = Thumb(page := visit(f"/score?{late}", UPRIGHT))
    expect(page.get_by_text("−210", exact=True).first).to_be_visible()
    thumb.press(words("scorer.rules"))
    adjust(thumb)
    thumb.tap(page.get_by_role("switch", name="包三家"))
    thumb.press(words("scorer.done"))
    page.wait_for_url("**pay_for_all=false*")
    other = visit(page.url, UPRIGHT)
    expect(other.get_by_text("−70", exact=True).first).to_be_visible()
    expect(other.get_by_text("−210", exact=True)).to_have_count(0)


def test_a_landlord_who_loses_with_two_sets_is_paid_under_the_local_rules(visit):
    hand = "result=farmers&landlord=0&bid=2&baodao=play&stake=1&baodao_bonus=true"
    thumb = Thumb(page := visit(f"/score/doudizhu?{hand}", UPRIGHT))
    thumb.press(words("scorer.more").format(label=words("scorer.doudizhu.sets")))
    expect(page.get_by_text("+6", exact=True).first).to_be_visible()


def test_a_room_plays_any_number_of_hands_or_until_a_time(visit):
    thumb = Thumb(page := visit("/new", SMALLEST, nickname="阿姨", timezone_id="Asia/Shanghai"))
    thumb.choose("局数", "其他")
    page.get_by_role("spinbutton", name="打几局").fill("37")
    thumb.press(words("room.create"))
    expect(page.get_by_text("37 局")).to_be_visible()

    page.goto("/new")
    thumb.choose("局数", "定时散")
    later = time.strftime("%H:%M", time.gmtime(time.time() + (8 + 5) * 3600))
    page.get_by_label("打到几点").fill(later)
    thumb.press(words("room.create"))
    expect(page.get_by_text(f"打到 {later}")).to_be_visible()


def test_a_rooms_open_form_keeps_what_another_device_changes(visit):
    phone = visit("/manifest.json", UPRIGHT, nickname="阿姨")
    table = post(phone, "/api/tables", game="wenling")["id"]
    first, second = Thumb(phone), Thumb(phone.context.new_page())
    for thumb in first, second:
        thumb.page.goto(f"/t/{table}")
        thumb.press(words("room.edit_title"))
        adjust(thumb)
    first.choose("对对胡", "1台")
    second.choose("辣子（封顶）", "300")
    second.choose("底分", "5")
    second.press("保存")
    expect(phone.get_by_text("在“标准规则”上改了：对对胡1台、辣子300")).to_be_visible()
    first.press("保存")
    expect(second.page.get_by_text("和标准规则不同：对对胡1台、辣子300")).to_be_visible()
    expect(second.page.get_by_text("底分 5")).to_be_visible()
