"""A circle's pages: founding, joining, sitting down, calling, and looking after it."""

import re
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.hall.circles.helpers import join, new_circle, sit
from tests.hall.visitor import Visitor
from tests.web.browsing import SIDEWAYS, UPRIGHT, Screen, button, dialog, link, words
from tests.web.checks import accessibility_faults, layout_faults
from tests.web.rooms import confirm, seats

TINY = Screen(320, 568)
BOTH_GAMES = [{"game": "wenling", "spectators": True}, {"game": "doudizhu"}]


@pytest.fixture
def person(hall):
    """Makes people who have no browser."""
    with ExitStack() as leaving:
        yield lambda name: leaving.enter_context(closing(Visitor(hall, name)))


def follow(visit, circle, name):
    page = visit(f"/j/{circle['link_key']}", UPRIGHT)
    page.get_by_role("textbox").fill(name)
    page.get_by_role("textbox").press("Enter")
    page.wait_for_url(f"**/c/{circle['id']}")
    return page


def test_a_circle_is_founded_joined_with_approval_and_looked_after(visit):
    owner = visit("/", UPRIGHT)
    link(owner, "建亲友圈").tap()
    owner.get_by_label("圈名").fill("陈家<b>")
    owner.get_by_label("大家怎么称呼你？").fill("王阿姨")
    owner.get_by_role("switch", name="上海斗地主").tap()
    button(owner, "修改玩法").tap()
    owner.get_by_role("group", name="底分").get_by_role("radio", name="5", exact=True).tap()
    button(owner, "好了").tap()
    owner.get_by_role("switch", name="进圈审核").tap()
    button(owner, "建好，去叫人").tap()
    expect(dialog(owner, "邀请亲友")).to_be_visible()
    owner.go_back()
    expect(owner.get_by_role("dialog")).to_have_count(0)
    owner.reload()
    expect(owner.get_by_role("list", name="牌桌")).to_contain_text("底分 5")
    expect(button(owner, "坐下")).to_have_count(1)
    home = owner.url

    button(owner, "邀请亲友").tap()
    line = owner.get_by_text("以后每次都点这个链接")
    path = re.search(r"/j/\w+", line.inner_text())[0]
    friend = visit(path, UPRIGHT, nickname="二舅")
    button(friend, "申请加入").tap()
    expect(friend.get_by_text("已申请加入“陈家<b>”")).to_be_visible()
    button(owner, "更换链接").tap()
    confirm(owner, "更换链接")
    expect(line).not_to_contain_text(path)
    expect(visit(path).get_by_text("这个链接已经失效")).to_be_visible()
    button(owner, "关闭").tap()

    expect(owner.get_by_text("有 1 人申请进圈")).to_be_visible()
    button(owner, "同意").tap()
    expect(friend.get_by_role("heading", name="陈家<b>")).to_be_visible()
    expect(friend.get_by_text("2 人在线")).to_be_visible()
    friend.get_by_role("button", name="二舅").tap()
    button(friend, "狐狸").tap()
    face = owner.get_by_role("button", name="二舅").locator("img")
    expect(face).to_have_attribute(
        "src", button(friend, "狐狸").locator("img").get_attribute("src")
    )
    button(friend, "关闭").tap()
    link(owner, "圈子设置").tap()
    owner.get_by_label("公告").fill("八点开打")
    button(owner, "保存").tap()
    expect(friend.get_by_text("八点开打")).to_be_visible()

    link(friend, "茶馆大厅").tap()
    expect(link(friend, "陈家<b>")).to_be_visible()
    friend.goto("/")
    expect(friend).to_have_url(home)
    button(friend, "坐下").tap()
    expect(button(friend, "叫人来打")).to_be_visible()
    owner.get_by_role("button", name="二舅").tap()
    button(owner, "移出亲友圈").tap()
    confirm(owner, "移出亲友圈")
    expect(friend.get_by_role("heading", name="进不了这张牌桌")).to_be_visible()
    friend.goto(home)
    expect(friend.get_by_text("你已被移出这个亲友圈")).to_be_visible()
    expect(owner.get_by_text("空桌")).to_be_visible()


def test_a_first_visit_asks_for_each_thing_before_it_is_needed(visit, person):
    page = visit(None)
    page.route("**/assets/words-*", lambda route: route.abort())
    with page.expect_request("**/api/session"):
        page.goto(f"/j/{new_circle(person('小敏'))['link_key']}")
    page.unroute_all()
    with page.expect_request("**/assets/CirclePage-*.js"):
        page.reload()
    with page.expect_request("**/assets/TablePage-*.js"):
        button(page, "加入亲友圈").click()


def test_a_page_whose_style_was_lost_in_advance_is_loaded_afresh(visit, person):
    page = visit(None)
    page.route("**/assets/CirclePage-*.css", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.goto(f"/j/{new_circle(person('小敏'))['link_key']}")
    with page.expect_response("**/assets/CirclePage-*.css"):
        button(page, "加入亲友圈").click()


def test_a_call_brings_a_member_from_any_page_and_two_start_with_bots(visit, person):
    circle = new_circle(person("陈伯"), games=BOTH_GAMES)
    caller, reader = (follow(visit, circle, name) for name in ("王阿姨", "二舅"))
    link(reader, "茶馆大厅").tap()
    button(caller, "坐下").first.tap()
    button(caller, "叫人来打").tap()
    expect(dialog(caller, "叫人来打")).to_contain_text(re.compile("1 位亲友.*还差 3 位.*/j/"))
    button(caller, "关闭").tap()
    button(reader, "我来").tap()
    expect(seats(caller).nth(1)).to_contain_text("二舅")
    button(caller, "电脑补位").tap()
    button(reader, "同意补位").tap()
    for page in caller, reader:
        expect(button(page, "托管")).to_be_visible()


@pytest.mark.parametrize(
    ("screen", "language"),
    [(TINY, "en"), (UPRIGHT, "zh-Hant"), (SIDEWAYS, "zh-Hans")],
    ids=str,
)
def test_a_newcomer_is_seated_in_two_taps_on_pages_that_fit(visit, person, screen, language):
    def press(key):
        assert layout_faults(page) == []
        if screen is UPRIGHT:
            assert accessibility_faults(page) == []
        target = button(page, words(key, language)).first
        expect(target).to_be_in_viewport()
        target.click()

    names = [
        "陈伯",
        "二舅",
        "王阿姨",
        "Christopher Wong",
        "小满",
        "外婆",
        "一个名字特别特别长的表哥",
        "阿福",
    ]
    owner, *others = map(person, names)
    notice = "每晚八点开打，周六下午加一场。外婆手慢，大家别催她。输了的人周日买早饭。"
    circle = new_circle(owner, name="陈家牌友", games=BOTH_GAMES, notice=notice)
    for member in others:
        join(member, circle)
        member.open(sit(member, circle))

    page = visit(f"/j/{circle['link_key']}", screen, language)
    expect(page.get_by_role("textbox")).to_be_visible()
    press("circle.join.submit")
    expect(page.get_by_text("Christopher Wong").first).to_be_visible()
    press("circle.tables.sit")
    expect(button(page, words("table.autopilot.start", language))).to_be_visible()
