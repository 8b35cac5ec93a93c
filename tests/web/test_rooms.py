"""Gathering friends, and all that a table of them can agree on."""

import re

import pytest
from playwright.sync_api import expect

from tests.hall.visitor import Visitor
from tests.web.browsing import SMALL, UPRIGHT, button, dialog, link, words
from tests.web.checks import layout_faults
from tests.web.doudizhu.seating import hand
from tests.web.rooms import (
    confirm,
    deal_short_hands,
    finish_hand,
    from_menu,
    open_room,
    seats,
    start_with_bots,
)

MARKUP = "<img src=x>{a}&"


def test_a_copied_invitation_and_a_typed_code_both_lead_to_the_room(visit):
    owner = open_room(visit, game="wenling")
    assert not owner.evaluate("isSecureContext")
    button(owner, "复制邀请").click()
    button(owner, "改昵称").click()
    field = owner.get_by_label("昵称", exact=True)
    field.clear()
    field.press("ControlOrMeta+V")
    pasted = re.fullmatch(r"来打温岭麻将！房号 (\d{6})，点开就入座：(\S+)", field.input_value())
    assert pasted[2] == owner.url

    friend = visit("/", UPRIGHT, nickname="小满")
    button(friend, "输入房号").tap()
    friend.get_by_label("六位房号").fill(f"{(int(pasted[1]) + 1) % 10**6:06}")
    button(friend, "进入房间").tap()
    expect(friend.get_by_role("alert")).to_contain_text("没有这个")
    friend.get_by_label("六位房号").fill(f"{pasted[1][:3]} {pasted[1][3:]}")
    button(friend, "进入房间").tap()
    expect(seats(friend)).to_contain_text(["王阿姨", "小满", "空位", "空位"])


def test_a_hall_that_only_its_host_can_reach_says_how_to_let_friends_in(visit, hall):
    page = visit(f"{hall.url}/new")
    button(page, "开房，去叫人").click()
    expect(page.get_by_text("chaguan serve --lan")).to_be_visible()
    expect(button(page, "复制邀请")).to_have_count(0)
    expect(page.locator("main")).not_to_contain_text("127.0.0.1")


@pytest.mark.parametrize(("path", "switch"), [("/new", "允许观战"), ("/new-circle", "进圈审核")])
def test_a_form_outlasts_a_reload_and_not_leaving_its_page(visit, path, switch):
    page = visit(path)
    control = page.get_by_role("switch", name=switch)
    control.click()
    page.reload()
    expect(control).to_be_checked()

    page.get_by_label("返回").click()
    page.locator(f"a[href='{path}']").click()
    expect(control).not_to_be_checked()


def test_a_guest_can_enlarge_the_text_before_the_first_deal(visit):
    guest = visit(open_room(visit).url, SMALL)
    button(guest, "设置").tap()
    dialog(guest, "设置").get_by_text("大字").tap()
    button(guest, "关闭").tap()
    expect(guest.locator("html")).to_contain_class("large-text")
    assert layout_faults(guest) == []


def test_the_owner_arranges_seats_bots_and_options(visit):
    owner = open_room(visit)
    friend = visit(owner.url, nickname="小满")
    button(seats(friend).nth(3), "坐这里").click()
    owner.get_by_role("radio", name="新手").check()
    button(seats(owner).nth(1), "加电脑").click()
    expect(seats(friend)).to_contain_text(["王阿姨", "电脑 · 新手", "空位", "小满"])
    expect(button(friend, "修改玩法")).to_have_count(0)

    button(friend, "准备").click()
    expect(seats(owner).nth(3)).to_contain_text("已准备")
    button(owner, "修改玩法").click()
    for choice in "温岭麻将", "4", "5", "30 秒":
        owner.get_by_role("radio", name=choice, exact=True).check()
    button(owner, "保存").click()
    expect(friend.get_by_text("4 局 · 底分 5 · 30 秒")).to_be_visible()
    expect(friend.get_by_role("heading", level=1)).to_have_text("温岭麻将")
    expect(button(friend, "准备")).to_be_visible()

    button(owner, "请小满离座").click()
    button(owner, "空出座位").click()
    button(friend, "重新入座").click()
    button(owner, "请小满离座").click()
    owner.get_by_role("switch", name="不让对方再进这个房间").click()
    button(owner, "请离并禁入").click()
    expect(friend.get_by_text("房主已请你离开")).to_be_visible()
    button(owner, "允许小满回来").click()
    expect(button(owner, "允许小满回来")).to_be_hidden()
    friend.reload()
    expect(button(friend, "准备")).to_be_visible()


def test_a_nickname_that_holds_markup_stays_text_everywhere(visit, hall):
    deal_short_hands(hall)
    owner = open_room(visit, public=True, hands=1)
    button(owner, "改昵称").click()
    owner.get_by_label("昵称", exact=True).fill(MARKUP)
    button(owner, "就叫这个").click()

    friend = visit()
    expect(friend.get_by_role("listitem")).to_contain_text(MARKUP)
    link(friend, "入座").click()
    expect(seats(friend).first).to_contain_text(MARKUP)
    start_with_bots(owner, friend)
    finish_hand(owner, friend)
    expect(dialog(friend, "结算")).to_contain_text(MARKUP)
    button(friend, "看总成绩").click()
    expect(dialog(friend, "总成绩")).to_contain_text(MARKUP)
    assert friend.locator("img[src=x]").count() == 0
    friend.goto("/history")
    expect(friend.locator("[data-match]")).to_contain_text(MARKUP)


def test_a_guest_is_asked_for_a_name_and_can_change_it_during_play(visit, hall):
    deal_short_hands(hall)
    owner = open_room(visit)
    guest = visit(owner.url, SMALL, stored={"large-text": True})
    button(guest, "起个名字").wait_for()
    expect(button(guest, "准备")).to_be_in_viewport(ratio=1)
    assert layout_faults(guest) == []
    button(guest, "起个名字").tap()
    guest.keyboard.type("外婆")
    button(guest, "就叫这个").tap()
    expect(seats(guest).nth(1)).to_contain_text("外婆")

    start_with_bots(owner, guest)
    from_menu(guest, "改昵称")
    guest.get_by_label("昵称", exact=True).fill("阿婆")
    button(guest, "就叫这个").tap()
    expect(owner.get_by_role("group", name="阿婆", exact=True)).to_be_visible()


def test_players_chat_pause_and_vote_to_end(visit, hall):
    deal_short_hands(hall, 2)
    owner = open_room(visit)
    friend = visit(owner.url, UPRIGHT, nickname="小满")
    expect(seats(owner).nth(1)).to_contain_text("小满")
    start_with_bots(owner, friend)

    button(friend, "说句话").tap()
    button(friend, "大家好！").tap()
    expect(owner.get_by_text("大家好！").first).to_be_visible()

    from_menu(owner, "暂停")
    expect(dialog(friend, "暂停中")).to_contain_text("王阿姨暂停了牌局")
    button(dialog(friend, "暂停中"), "继续打").tap()
    expect(dialog(owner, "暂停中")).to_be_hidden()
    from_menu(friend, "暂停")
    expect(dialog(owner, "暂停中")).to_contain_text("小满暂停了牌局")
    button(dialog(owner, "暂停中"), "继续打").click()

    from_menu(friend, "提议散场")
    confirm(friend, "提议散场")
    expect(friend.get_by_text("等大家表态")).to_be_visible()
    expect(owner.get_by_text("小满提议散场")).to_be_visible()
    button(owner, "同意").click()
    expect(dialog(friend, "总成绩")).to_be_visible()
    friend.reload()
    expect(dialog(friend, "总成绩")).to_be_visible()
    button(dialog(owner, "总成绩"), "再来一场").click()
    expect(owner.get_by_text("等小满准备")).to_be_visible()
    button(dialog(friend, "总成绩"), "再来一场").tap()
    expect(button(owner, "托管")).to_be_visible()


def test_a_spectator_sees_no_hand_then_takes_a_bots_seat_and_leaves_it_to_another(visit, hall):
    deal_short_hands(hall, 2)
    owner = open_room(visit, spectators=True)
    start_with_bots(owner)
    late = visit(owner.url, nickname="小满")
    expect(late.get_by_text("你可以从下一局起接替电脑")).to_be_visible()
    button(late, "观战").click()
    expect(dialog(late, "座位")).to_contain_text("你可以从下一局起接替电脑")
    expect(hand(late)).to_have_count(0)
    button(seats(late).nth(2), "我来接替").click()
    expect(seats(late).nth(2)).to_contain_text("下局由小满接替")
    expect(dialog(late, "座位")).to_contain_text("这局打完就轮到你")

    finish_hand(owner)
    button(owner, "下一局").click()
    expect(owner.get_by_text("等小满准备")).to_be_visible()
    button(late, "下一局").click()
    expect(hand(late).nth(24)).to_be_visible()

    from_menu(late, "让出座位")
    confirm(late, "让出座位")
    expect(button(late, "开始温岭麻将")).to_be_visible()
    finish_hand(owner)
    button(owner, "看牌桌").click()
    from_menu(owner, "战况")
    standings = dialog(owner, "战况").get_by_role("listitem")
    expect(standings.filter(has_text="小满")).to_contain_text("打了 1 局")


def test_a_latecomer_waits_unseeing_and_is_not_billed_for_the_bots_hand(visit, hall):
    deal_short_hands(hall)
    owner = open_room(visit)
    start_with_bots(owner)
    late = visit(owner.url, nickname="小满")
    button(seats(late).nth(2), "我来接替").click()
    expect(late.get_by_text("1 人等座")).to_be_visible()
    expect(late.get_by_text("这局打完就轮到你")).to_be_visible()

    finish_hand(owner)
    for page in owner, late:
        expect(dialog(page, "结算")).to_contain_text("普洱")
        expect(dialog(page, "结算")).not_to_contain_text("小满")
    expect(dialog(owner, "结算")).to_contain_text("你输了")
    expect(dialog(late, "结算")).not_to_contain_text("你输了")


def test_bots_fill_a_quick_match_that_nobody_else_joins(visit, hall):
    hall.set_timing(quick_match=1)
    deal_short_hands(hall)
    page = visit("/", UPRIGHT)
    button(page, "快速匹配").first.tap()
    expect(hand(page)).to_have_count(25)
    expect(page.get_by_role("img", name="电脑玩家")).to_have_count(3)
    finish_hand(page)
    expect(button(page, "下一局")).to_be_visible()


def test_the_lobby_is_live_and_a_quick_match_seats_whoever_comes(visit, hall):
    hall.set_timing(quick_match=600)
    deal_short_hands(hall)
    page = visit()
    expect(button(page, "快速匹配").first).to_be_visible()
    expect(page.get_by_role("heading", name=words("home.lobby.title"))).to_be_hidden()
    others = [Visitor(hall, "老陈"), Visitor(hall, "小满"), Visitor(hall, "阿尔法", bot=True)]
    others[0].open(others[0].post("/api/tables", game="wenling", public=True)["id"])
    expect(page.get_by_role("listitem")).to_contain_text("老陈")

    button(page, "快速匹配").first.click()
    expect(page.get_by_role("timer")).to_contain_text("秒后由电脑补位")
    for other in others:
        other.open(other.post("/api/tables/quick", game="doudizhu")["id"])
    from_menu(page, "战况")
    standings = dialog(page, "战况").get_by_role("listitem")
    expect(standings.filter(has_text="电脑")).to_contain_text(["阿尔法"])
    for other in others:
        other.close()


def test_a_clock_counts_down_and_then_hands_the_seat_to_a_bot(visit, hall):
    hall.set_timing(clock_second=0.02, bank=0.2, allowance=0, bot_pause=60)
    deal_short_hands(hall)
    page = open_room(visit, clock=15)
    button(page, "电脑补满").click()
    button(page, "准备").click()
    button(page, "取消托管").click()
    expect(page.get_by_role("timer").first).to_be_visible()
    expect(button(page, "托管")).to_be_visible()
