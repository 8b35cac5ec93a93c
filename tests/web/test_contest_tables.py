"""A contest, as its online table and its pad show it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.hall.contests.helpers import Contest
from tests.hall.pads.client import landlord_won
from tests.hall.visitor import Visitor
from tests.web.browsing import UPRIGHT, button
from tests.web.doudizhu.seating import ONE_PLAY, deal


@pytest.fixture
def director(hall):
    with closing(Visitor(hall)) as visitor:
        yield visitor


def test_a_duplicate_round_has_no_aids_or_replay_and_leads_on_to_the_next(hall, visit, director):
    page = visit(None, UPRIGHT, nickname="王阿姨")
    contest = Contest(director, duplicate=True, leftovers="bots", hands=1)
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    contest.enter(player := Visitor(hall, cookies=cookies))
    for _ in range(4):
        with closing(Visitor(hall)) as other:
            contest.enter(other)
    round = contest.draw()
    [seat] = [each["seats"].index(1) for each in round["tables"] if 1 in each["seats"]]
    short = deal(ONE_PLAY, seat=seat)
    short["marked"] = {"seat": seat, "card": short["hands"][seat][0]}
    hall.deal_next(short, short)
    hall.set_timing(contest_start=0)
    contest.start(round)
    page.goto(f"/t/{(table := contest.table_of(player))}")

    button(page, "菜单").click()
    expect(page.get_by_role("link", name="回到比赛")).to_be_visible()
    expect(button(page, "暂停")).to_have_count(0)
    page.keyboard.press("Escape")
    with closing(player):
        tab = player.open(table).catch_up()
        for action in "bid 3", "pass":
            tab.act(action)
        expect(button(page, "出牌")).to_be_visible()
        expect(button(page, "提示")).to_have_count(0)
        tab.act(f"play {ONE_PLAY}")
    expect(page.get_by_text("各桌打的是同一副牌")).to_be_visible()
    expect(page.get_by_role("link", name="回放")).to_have_count(0)

    contest.end(round, force=True)
    hall.set_timing(contest_start=3600)
    contest.start()
    expect(page.get_by_role("heading", name="第 2 轮")).to_be_visible()
    expect(page.get_by_role("timer")).to_be_visible()


def test_a_pad_says_which_table_it_is_and_stops_at_the_rounds_end(visit, director):
    contest = Contest(director, venue="pads", hands=1)
    contest.send("POST", "/entrants", names=list("甲乙丙丁"))
    [slip] = contest.slips(round := contest.start())
    page = visit(f"/pad/{slip['pad']}", UPRIGHT)
    expect(page.get_by_role("heading", name="第 1 轮 1 号桌")).to_be_visible()
    expect(button(page, "名字、底分和规则")).to_have_count(0)
    form = visit(f"/pad/{slip['pad']}/new", UPRIGHT)
    expect(form.get_by_role("group", name="谁赢了？")).to_be_visible()
    expect(button(form, "名字、底分和规则")).to_have_count(0)
    director.put(f"/api/pads/{slip['pad']}/hands/1", facts=landlord_won(0), revision=0)
    page.reload()
    expect(page.get_by_text("本轮已记完")).to_be_visible()
    contest.end(round)
    page.reload()
    for each in page, form:
        expect(each.get_by_text("请找裁判长更正")).to_be_visible()
