"""Bids, 摊打, 报到 and a hand that nobody wants, from fixed deals."""

from playwright.sync_api import expect

from tests.web.browsing import button, dialog
from tests.web.doudizhu.seating import (
    FIVE_SETS,
    ONE_SET,
    ORDINARY,
    deal,
    hand,
    of_rank,
    others_pass,
    say,
    verdict,
)


def stakes(page):
    return page.get_by_role("group", name="本局分数")


def test_each_call_says_what_it_costs_and_an_open_hand_doubles_the_unit(visit, hall):
    hall.deal_next(deal(ORDINARY.replace("R", "K")))
    page = visit.against_bots("doudizhu")
    expect(button(page, "不叫")).to_have_accessible_description("农民限1炸")
    expect(button(page, "2分")).to_have_accessible_description("农民限2炸 地主 +6/−6")
    say(page, "3分")
    expect(button(page, "不摊")).to_have_accessible_description("赢了 +12 输了 −9")
    expect(button(page, "摊打")).to_have_accessible_description("赢了 +24 输了 −18")
    say(page, "摊打")
    expect(stakes(page)).to_contain_text("每家8")
    expect(stakes(page).get_by_role("listitem")).to_have_text(["叫分 3", "头撂 ×4/3", "摊打 ×2"])


def test_farmers_see_an_open_hand_and_shown_sets_but_not_the_kitty(visit, hall):
    hall.deal_next(deal(ONE_SET, seat=3))
    hall.script((3, "bid 3"), (3, "tanda"), (3, "baodao play"), (3, "play R"))
    page = visit.against_bots("doudizhu")
    expect(button(page, "不出")).to_be_visible()
    open_hand = "摊开的手牌：2张2，3张A，2张K，2张Q，2张J，2张10，2张9，7张8"
    expect(page.get_by_role("img", name=open_hand)).to_be_visible()
    expect(page.get_by_role("img", name="报到亮出的牌：7张8")).to_be_visible()
    expect(page.get_by_role("img", name="底牌")).to_have_count(0)


def test_a_shown_set_goes_only_whole(visit, hall):
    hall.deal_next(deal(ONE_SET))
    hall.script(*others_pass(1))
    page = visit.against_bots("doudizhu")
    say(page, "3分", "不摊", "报到·打")
    expect(page.get_by_role("button", name="已报到")).to_have_count(7)

    *most, last = of_rank(page, "8").all()
    for card in most:
        card.click()
    expect(verdict(page)).to_contain_text("不能拆")
    expect(button(page, "出牌")).to_be_disabled()
    last.click()
    say(page, "出牌")
    expect(hand(page)).to_have_count(26)


def test_collecting_on_five_sets_wins_at_once(visit, hall):
    hall.deal_next(deal(FIVE_SETS))
    page = visit.against_bots("doudizhu")
    say(page, "3分", "摊打")
    expect(button(page, "报到·不打")).to_have_accessible_description("直接赢 120 分")
    say(page, "报到·不打")
    settlement = dialog(page, "结算")
    expect(settlement.get_by_role("definition")).to_have_text(["3", "×4/3", "×2", "×5", "40"])
    expect(settlement).to_contain_text("三家农民各付 40 分给阿姨，共 120 分。")


def test_when_all_pass_the_marked_card_makes_the_landlord(visit, hall):
    hall.deal_next(deal(ORDINARY))
    hall.script(*others_pass(1))
    page = visit.against_bots("doudizhu")
    say(page, "不叫")
    expect(hand(page)).to_have_count(33)
    expect(stakes(page).get_by_role("listitem")).to_have_text(["叫分 1", "明王 ×2"])
    expect(page.get_by_role("img", name="还能出 1 个炸弹")).to_have_count(3)


def test_under_huangfan_all_passing_voids_the_hand_and_doubles_the_next(visit, hall):
    hall.deal_next(deal(ORDINARY), deal(ORDINARY))
    hall.script(*others_pass(1))
    page = visit.against_bots("doudizhu", rules={"huangfan": True})
    say(page, "不叫")
    expect(dialog(page, "结算")).to_contain_text("这局不计分")
    say(page, "下一局")
    expect(stakes(page)).to_contain_text("底分 2")
