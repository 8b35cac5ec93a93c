"""A contest's day in browsers: the director's on a PC, and a player's on a phone."""

import csv
import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.hall.contests.helpers import Contest
from tests.hall.pads.client import won
from tests.hall.visitor import Visitor
from tests.web.browsing import DESKTOP, TINY, UPRIGHT, button, dialog, link
from tests.web.checks import accessibility_faults, looks_faults
from tests.web.rooms import confirm, finish_hand

LONG = "弄堂口最会打牌的那位阿姨就是我呀"
SIGN_UP = f"#接龙\n周六比赛\n1. 张三\n2. 李 四 13800000000\n3. 张三\n4. {LONG}\n5. =1+甲\n6. <b>乙"


def faults(page, name, *screens):
    found = looks_faults(page, f"contest-{name}", screens or [TINY], ("zh-Hans", "en"))
    return found + accessibility_faults(page)


def choose(page, *options):
    for option in options:
        page.get_by_role("radio", name=option, exact=True).check()


def entry_path(director):
    button(director, "报名链接").click()
    line = dialog(director, "报名链接").get_by_text("报名点这里").inner_text()
    button(director, "关闭").click()
    return re.search("/enter/.+", line)[0]


def open_entrant(director, name, action):
    choose(director, "名单")
    director.get_by_role("button", name=name).click()
    button(director, action).click()


def standings(page):
    choose(page, "名次")
    expect(page.get_by_role("columnheader", name="总分")).to_be_visible()
    rows = page.locator("tbody tr").all()
    return [[cell.strip() for cell in row.locator("td, th").all_inner_texts()] for row in rows]


def test_a_director_runs_a_day_at_real_tables(visit, hall):
    director = visit("/", nickname="裁判")
    director.get_by_role("link", name="报名、办比赛").click()
    link(director, "办比赛").click()
    director.get_by_label("比赛名称").fill("东街周六赛")
    choose(director, "温岭麻将", "先到为准")
    for name in ("轮数", "每轮局数"):
        director.get_by_role("spinbutton", name=name).fill("1")
    director.get_by_role("switch", name="加打决赛").click()
    director.reload()  # the form is kept
    found = faults(director, "new")
    button(director, "创建比赛").click()

    expect(button(director, "请大家来报名")).to_be_visible()
    expect(button(director, "排第 1 轮座位")).to_have_count(0)
    button(director, "添加选手").click()
    director.get_by_label("名单").fill(SIGN_UP)
    button(director, "核对名字").click()
    director.get_by_role("switch", name="张三").last.click()  # another person of that name
    found += faults(director, "list")
    button(director, "添加这 6 人").click()
    expect(button(director, "张三 #3")).to_be_visible()

    player = visit(entry := entry_path(director), UPRIGHT)
    player.get_by_label("你的名字").fill("李四")
    button(player, "我要报名").tap()
    button(dialog(player, "这是我"), "取消").tap()
    expect(button(player, "只是同名，另报")).to_be_visible()
    found += faults(player, "enter")
    button(player, "李四").tap()
    confirm(player, "这是我")
    expect(player.get_by_text("报好名了")).to_be_visible()
    for name in ("小满", "Grandpa Chen"):
        late = Visitor(hall, name)
        late.post(entry.replace("/enter", "/api/contest-links"))
        late.close()

    expect(director.get_by_text("现在有 8 人可以排座位")).to_be_visible()
    button(director, "排第 1 轮座位").click()
    expect(player.get_by_role("status").first).to_contain_text(
        re.compile("第 [12] 桌 · [东南西北]")
    )
    address = director.url
    link(director, "座位条").click()
    expect(link(director, "打开本桌记分本")).to_have_count(2)
    pads = [each.get_attribute("href") for each in link(director, "打开本桌记分本").all()]
    found += faults(director, "slips", DESKTOP, TINY)
    director.emulate_media(media="print")
    expect(link(director, "打开本桌记分本")).to_have_count(0)
    director.emulate_media(media="screen")
    director.go_back()
    button(director, "开始第 1 轮").click()
    expect(player.get_by_role("timer")).to_contain_text("还剩 4")
    found += faults(player, "player") + faults(director, "desk", DESKTOP, TINY)

    board = visit(f"{address}/board")
    expect(board.get_by_role("row", name="Grandpa Chen")).to_be_visible()
    passer_by = visit(address, UPRIGHT)
    passer_by.get_by_label("找我的桌号").fill("ｇrandpa")
    expect(passer_by.get_by_role("region")).to_have_count(1)
    expect(button(passer_by, "现在结束本轮")).to_have_count(0)

    own_pad = link(player, "打开本桌记分本").get_attribute("href")
    [other_pad] = set(pads) - {own_pad}
    link(player, "打开本桌记分本").tap()
    expect(player.get_by_text("李四").first).to_be_visible()
    score_a_hand(hall, own_pad)
    player.go_back()
    expect(player.get_by_text("你这一桌已经打完本轮")).to_be_visible()

    # The other table kept its score on paper.
    director.get_by_role("region").nth(pads.index(other_pad)).get_by_role("button").click()
    button(director, "更正成绩").click()
    fields = dialog(director, "更正成绩").get_by_role("textbox").all()
    for field, typed in zip(fields, ["9000", "－3000", "−3000", "-3001", "纸上记的"], strict=True):
        field.fill(typed)
    button(director, "保存").click()
    expect(director.get_by_role("alert")).to_contain_text("-1")
    found += faults(director, "correction")
    fields[3].fill("-３０００")
    button(director, "保存").click()
    expect(director.get_by_role("dialog").get_by_text("0 → +9000")).to_be_visible()
    found += faults(director, "table")
    button(director, "关闭").click()
    expect(board.get_by_role("listitem").first).to_contain_text("+9000")
    found += faults(board, "board", DESKTOP, TINY)
    button(director, "确认第 1 轮成绩").click()

    expect(button(director, "排决赛座位")).to_be_visible()
    leader = standings(director)[0][1]
    open_entrant(director, leader, "退赛")
    expect(director.get_by_text("已退赛")).to_be_visible()
    button(director, "排决赛座位").click()
    button(director, "开始决赛").click()
    button(director, "现在结束本轮").click()
    confirm(director, "现在结束本轮")
    expect(director.get_by_text("比赛结束了")).to_be_visible()

    rows = standings(director)
    assert (rows[4][1].split("\n")[0], rows[4][3]) == (leader, "+9000")
    expect(player.get_by_text("纸上记的")).to_be_visible()
    found += faults(player, "standings") + faults(director, "results", DESKTOP)
    with director.expect_download() as download:
        director.locator("a[download]").click()
    saved = [*csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines())]
    assert {"'=1+甲", "<b>乙", "张三 #1"} <= {cell for row in saved for cell in row}
    button(player, "生成战绩图").tap()
    expect(player.get_by_role("img", name="东街周六赛 · 名次")).to_have_js_property(
        "naturalWidth", 1000
    )
    found += faults(player, "picture")
    link(director, "成绩单").click()
    expect(director.get_by_role("columnheader", name="对手分")).to_be_visible()
    director.emulate_media(media="print")
    expect(button(director, "打印")).to_be_hidden()
    assert found + faults(director, "sheet", DESKTOP) == []


def score_a_hand(hall, path):
    entry = {"facts": won(0, dealer=0), "revision": 0}
    httpx.put(
        f"{hall.url}/api/pads/{path[5:]}/hands/1", json=entry, trust_env=False
    ).raise_for_status()


@pytest.fixture
def director(hall):
    visitor = Visitor(hall, "裁判")
    yield visitor
    visitor.close()


def test_a_player_enters_checks_in_and_is_taken_to_her_table(visit, hall, director):
    hall.set_timing(contest_start=0)
    contest = Contest(director, rounds=1, hands=1, check_in=True, leftovers="bots")
    player = visit(f"/enter/{contest.link}", UPRIGHT)
    player.get_by_label("你的名字").fill("王阿姨")
    button(player, "我要报名").tap()
    button(player, "签到").tap()
    expect(player.get_by_text("报好名了")).to_be_visible()

    player.goto(f"/enter/{contest.link}")  # the link in the chat now leads straight here
    drawn = contest.draw()
    expect(player.get_by_text("别关这一页")).to_be_visible()
    contest.start(drawn)
    player.wait_for_url("**/t/*")
    player.go_back()
    link(player, "去我的牌桌").tap()
    finish_hand(player)

    player.goto(f"/contest/{contest.id}")
    expect(player.get_by_text("你这一桌已经打完本轮")).to_be_visible()
    button(player, "明细").tap()
    expect(link(player, "回放")).to_be_visible()
    contest.end(drawn)
    expect(player.get_by_text("已结束")).to_be_visible()
    assert [row[:2] for row in standings(player)] == [["1", "王阿姨"]]


def test_open_settings_keep_what_another_device_changes(visit, hall):
    page = visit("/new-contest", nickname="裁判")
    page.get_by_label("比赛名称").fill("周六赛")
    button(page, "创建比赛").click()
    link(page, "比赛设置").click()
    page.get_by_role("switch", name="需要签到").click()

    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("spinbutton", name="轮数").fill("6")
    button(other, "保存").click()
    expect(page.get_by_role("spinbutton", name="轮数")).to_have_value("6")
    button(page, "保存").click()
    link(other, "比赛设置").click()
    expect(other.get_by_role("switch", name="需要签到")).to_be_checked()

    button(other, "删除比赛").click()
    confirm(other, "删除比赛")
    expect(link(page, "回到大厅")).to_be_visible()
