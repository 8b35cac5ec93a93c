"""The score pad, by touch on one phone and on two."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from chaguan.hall.common.settings import Settings
from chaguan.hall.store.backups import back_up
from chaguan.hall.store.restoring import restore
from tests.hall.pads.client import landlord_won, won
from tests.web.browsing import SMALL, UPRIGHT, button, dialog, double_tap, link, post, words
from tests.web.checks import accessibility_faults
from tests.web.thumb import Thumb

NAMES = ["阿婆", "二舅", "小敏", "<b>伟</b>"]
KEEP_BOTH = words("pad.conflict.append")
TERMS = words("pad.terms")
JSON = {"Content-Type": "application/json"}


def expect_totals(page, *totals):
    expect(page.get_by_role("list", name="总分").locator("b")).to_have_text(list(totals))


@pytest.fixture
def phones(visit):
    """Opens one new pad, with these hands on it, on each of so many phones."""

    def open_pad(game, count=2, hands=(), **terms):
        thumbs = [Thumb(visit("/manifest.json", UPRIGHT)) for _ in range(count)]
        key = post(thumbs[0].page, "/api/pads", game=game, names=NAMES, **terms)["key"]
        for number, facts in enumerate(hands, 1):
            thumbs[0].page.evaluate(
                "([path, body]) => fetch(path, {method: 'PUT', body: JSON.stringify(body),"
                " headers: {'Content-Type': 'application/json'}}).then((reply) => reply.text())",
                [f"/api/pads/{key}/hands/{number}", {"facts": facts, "revision": 0}],
            )
        for thumb in thumbs:
            thumb.page.goto(f"/pad/{key}")
        return thumbs

    return open_pad


def begin(thumb, number):
    thumb.tap(link(thumb.page, f"记第 {number} 局"))


def enter(thumb, number, landlord):
    begin(thumb, number)
    thumb.enter_doudizhu("地主胜", landlord, "2分")


def lose_replies(page):
    """The hall gets each entry, and the page hears nothing, until the returned call."""

    def lose(route):
        route.fetch(url=route.request.url.replace("hall.test", "127.0.0.1"), headers=JSON)
        route.abort()

    page.route("**/entries/*", lose)
    return lambda: page.unroute("**/entries/*")


def expect_failure(page):
    expect(page.get_by_text(words("common.unreachable")).first).to_be_visible()


def test_a_pad_keeps_eight_hands_and_a_correction_while_another_phone_follows(visit):
    thumb = Thumb(page := visit("/pad", UPRIGHT))
    for number, name in enumerate(NAMES, 1):
        page.get_by_role("textbox", name=f"第 {number} 位").fill(name)
    thumb.press("开始记分", "分享")
    follower = visit(dialog(page, "分享").get_by_text("http://").inner_text(), SMALL)
    thumb.press("关闭")

    for number, winner in enumerate([0, 1, 1, 3, None, 2, 0, 1], 1):
        thumb.tap(link(page, f"记第 {number} 局"))
        if winner is None:
            thumb.press("没人胡，记荒牌")
        else:
            thumb.enter_self_draw(NAMES[winner], 10 * number + 20)
            button(page, "记上").dblclick()
    expect_totals(page, "+30", "+310", "−130", "−210")

    thumb.tap(page.get_by_role("button", name="第 4 局"))
    thumb.tap(link(page, "修改"))
    thumb.press("下一步：点牌", "160", "结算", "保存修改")
    for each in page, follower:
        expect_totals(each, "−70", "+210", "−230", "+90")
    page.reload()
    expect(page.get_by_role("list", name="总分").get_by_role("listitem").nth(1)).to_contain_text(
        "庄"
    )
    expect(page.get_by_role("img", name="8 局的总分走势")).to_be_visible()
    expect(link(follower, "记第 9 局")).to_have_count(0)
    assert accessibility_faults(page) == []

    thumb.tap(page.get_by_role("button", name="第 8 局"))
    thumb.press("撤销这局")
    expect_totals(page, "+30", "−90", "−130", "+190")
    with page.expect_download() as download:
        thumb.tap(link(page, "导出 Excel 表格（CSV）"))
    assert "阿婆" in download.value.path().read_text(encoding="utf-8-sig")


def test_a_long_pad_lists_its_latest_hands_and_is_fetched_whole_only_once(phones):
    thumbs = phones("doudizhu", hands=[landlord_won(0)] * 51)
    rows = {thumb: thumb.page.get_by_role("list", name="每一局").locator("li") for thumb in thumbs}
    replies = []
    for thumb, own in rows.items():
        expect(own).to_have_count(50)
        thumb.page.on("response", lambda reply: "/api/pads/" in reply.url and replies.append(reply))
    enter(thumbs[0], 52, NAMES[1])
    thumbs[0].press("记上")
    for thumb, own in rows.items():
        expect_totals(thumb.page, "+151", "−45", "−53", "−53")
        thumb.tap(button(thumb.page, words("history.older")))
        expect(own).to_have_count(52)
    assert {len(reply.json()["hands"]) for reply in replies if reply.status == 200} == {1}


def test_a_pad_left_open_follows_a_backup_that_is_restored(phones, hall, tmp_path):
    pages = [thumb.page for thumb in phones("doudizhu", hands=[landlord_won(0)])]
    key, settings = pages[0].url.rpartition("/")[2], Settings(**hall.settings)
    back_up(settings, backup := tmp_path / "backup")

    def save(number, landlord):
        change = {"facts": landlord_won(landlord), "revision": 0}
        url = f"{hall.url}/api/pads/{key}/hands/{number}"
        httpx.put(url, json=change, trust_env=False).raise_for_status()

    save(2, landlord=1)
    for page in pages:
        expect_totals(page, "+2", "+2", "−2", "−2")
    pages[1].route("**/api/pads/*", lambda route: route.abort())
    hall.stop()
    restore(backup, settings, replace=True)
    hall.start()
    expect_totals(pages[0], "+3", "−1", "−1", "−1")

    save(2, landlord=2)  # the version that the second page has, with another hand
    pages[1].unroute_all()
    for page in pages:
        latest = page.get_by_role("button", name="第 2 局").locator("b")
        expect(latest).to_have_text(["−1", "−1", "+3", "−1"])


def test_the_back_button_leads_from_a_pad_all_the_way_home(visit):
    thumb = Thumb(page := visit("/", UPRIGHT))
    thumb.tap(page.get_by_role("link", name="记分本"))
    for number, name in enumerate(NAMES, 1):
        page.get_by_role("textbox", name=f"第 {number} 位").fill(name)
    page.reload()  # the form is kept
    thumb.press("开始记分")
    for landmark in link(page, "记第 1 局"), button(page, "开始记分"):
        expect(landmark).to_be_visible()
        thumb.tap(page.get_by_label("返回", exact=True))
    expect(button(page, "开始温岭麻将")).to_be_visible()


def test_a_conflict_shows_both_hands_and_keeping_both_survives_a_lost_reply(phones):
    first, second = phones("doudizhu")
    enter(first, 1, "阿婆")
    enter(second, 1, "二舅")
    first.press("记上")
    expect_totals(first.page, "+6", "−2", "−2", "−2")
    second.page.reload()
    second.press("记上")
    shown = dialog(second.page, words("pad.conflict.title")).locator("summary b")
    expect(shown).to_have_text(["+6", "−2", "−2", "−2", "−2", "+6", "−2", "−2"])
    assert accessibility_faults(second.page) == []
    mend = lose_replies(second.page)
    second.press(KEEP_BOTH)
    expect_failure(second.page)
    expect_totals(first.page, "+4", "+4", "−4", "−4")
    mend()
    second.press("记上")
    expect_totals(second.page, "+4", "+4", "−4", "−4")
    expect(link(second.page, "记第 3 局")).to_be_visible()


def test_a_hand_whose_reply_was_lost_is_no_draft_after_a_reload(phones):
    [thumb] = phones("wenling", 1)
    begin(thumb, 1)
    lose_replies(thumb.page)
    thumb.press("没人胡，记荒牌")
    expect_failure(thumb.page)
    thumb.page.reload()
    expect(link(thumb.page, "记第 2 局")).to_be_visible()


def test_held_requests_end_with_a_notice_and_the_pad_carries_on(phones):
    editor, follower = phones("doudizhu")
    enter(editor, 1, "阿婆")
    held = []
    for thumb in editor, follower:
        thumb.page.clock.install()
    follower.page.route("**/api/pads/*", lambda route: held.append(route), times=1)
    while not held:
        follower.page.clock.run_for(100)
    editor.page.route("**/entries/*", lambda route: held.append(route), times=1)
    with editor.page.expect_request("**/entries/*"):  # only then does its timer run
        editor.press("记上")
    for thumb in editor, follower:
        thumb.page.clock.pause_at(thumb.page.evaluate("Date.now() / 1000 + 9"))
        expect(thumb.page.get_by_text(words("common.retrying"))).to_be_visible()
        thumb.page.clock.resume()
        expect_totals(thumb.page, "+6", "−2", "−2", "−2")


def test_keeping_both_after_the_deal_has_passed_asks_who_dealt(phones):
    first, second = phones("wenling")
    for thumb in first, second:
        begin(thumb, 1)
    first.enter_self_draw("<b>伟</b>", 100)
    second.enter_self_draw("小敏", 100, next_total=40)
    first.press("记上")
    expect_totals(first.page, "−100", "−100", "−100", "+300")
    second.press("记上", KEEP_BOTH)
    second.tap(button(dialog(second.page, words("pad.dealt.title")), "二舅"))
    expect_totals(second.page, "−220", "−240", "+200", "+260")  # the dealer pays 40, not 20


def test_a_hand_counts_if_the_other_editors_was_undone(phones):
    first, second = phones("doudizhu")
    for thumb in first, second:
        enter(thumb, 1, "阿婆")
    first.press("记上")
    first.tap(first.page.get_by_role("button", name="第 1 局"))
    first.press("撤销这局")
    expect_totals(first.page, "0", "0", "0", "0")
    second.press("记上")
    expect_totals(second.page, "+6", "−2", "−2", "−2")


def test_a_hand_counts_if_the_other_editors_is_undone_while_both_are_shown(phones):
    first, second = phones("doudizhu")
    for thumb in first, second:
        enter(thumb, 1, "阿婆")
    first.press("记上")
    first.tap(first.page.get_by_role("button", name="第 1 局"))
    second.press("记上")
    expect(once := button(second.page, words("pad.conflict.once"))).to_be_visible()
    first.press("撤销这局")
    expect_totals(first.page, "0", "0", "0", "0")
    double_tap(once)
    expect_totals(second.page, "+6", "−2", "−2", "−2")


def test_the_same_hand_counts_once_unless_its_editor_says_that_it_is_another(phones):
    first, second, third = phones("doudizhu", 3)
    for thumb in first, second, third:
        enter(thumb, 1, "阿婆")
    first.press("记上")
    expect_totals(first.page, "+6", "−2", "−2", "−2")
    second.press("记上", words("pad.conflict.once"))
    expect_totals(second.page, "+6", "−2", "−2", "−2")
    enter(second, 2, "二舅")
    second.press("记上")
    expect_totals(second.page, "+4", "+4", "−4", "−4")
    third.press("记上")
    expect(third.page.get_by_text("有人记了第 1 局，和你的一模一样")).to_be_visible()
    double_tap(button(third.page, KEEP_BOTH))
    expect_totals(third.page, "+10", "+2", "−6", "−6")


def test_of_two_corrections_the_second_is_asked(phones):
    first, second = phones("doudizhu", hands=[landlord_won(0)])
    for thumb, bid in (first, "2分"), (second, "3分"):
        thumb.tap(thumb.page.get_by_role("button", name="第 1 局"))
        thumb.tap(link(thumb.page, "修改"))
        thumb.choose("叫分", bid)
    first.press("保存修改")
    expect_totals(first.page, "+6", "−2", "−2", "−2")
    second.press("保存修改", words("pad.conflict.replace"))
    expect_totals(second.page, "+9", "−3", "−3", "−3")


def test_a_stale_form_of_terms_keeps_the_other_editors_stake(phones):
    first, second, third = phones("doudizhu", 3, hands=[landlord_won(0)])
    for thumb in first, second, third:
        thumb.press(TERMS)
    first.page.get_by_role("spinbutton").fill("5")
    first.press("保存")
    expect(first.page.get_by_text("底分 5")).to_be_visible()
    second.page.get_by_role("textbox", name="第 1 位").fill("外婆")
    double_tap(button(second.page, "保存"))
    expect(first.page.get_by_role("list", name="总分")).to_contain_text("外婆")
    expect(first.page.get_by_text("底分 5")).to_be_visible()
    expect_totals(first.page, "+3", "−1", "−1", "−1")

    third.press("底分加一", "保存")
    expect(third.page.get_by_role("alert")).to_have_text(words("pad.errors.changed"))
    expect(third.page.get_by_role("spinbutton")).to_have_value("5")
    third.tap(third.page.get_by_role("switch", name=words("pad.all_hands.stake")))
    assert accessibility_faults(third.page) == []
    third.press("保存")
    expect_totals(third.page, "+15", "−5", "−5", "−5")


def test_huangfan_can_be_turned_on_while_a_hand_is_being_entered(phones):
    [thumb] = phones("doudizhu", 1, hands=[landlord_won(0)])
    begin(thumb, 2)
    thumb.press(TERMS)
    thumb.tap(thumb.page.get_by_text("逐条调整"))
    thumb.tap(thumb.page.get_by_role("switch", name="荒番"))
    thumb.press("保存")
    thumb.choose("谁赢了？", "荒番")
    thumb.press("记上")
    expect(thumb.page.get_by_text(words("pad.doubled"))).to_be_visible()


def test_a_draft_follows_its_players_when_they_change_places(phones):
    first, second = phones("wenling", hands=[won(0, dealer=0)])
    begin(second, 2)
    second.enter_self_draw("二舅", 100)
    first.press(TERMS, "二舅和下一位换座", "保存")
    names = first.page.get_by_role("list", name="总分").locator(".name")
    expect(names).to_have_text(["阿婆", "小敏", "二舅", "<b>伟</b>"])
    second.page.reload()
    second.press("记上")
    expect_totals(second.page, "+200", "−200", "+200", "−200")


def test_a_draft_outlives_both_ways_back_and_a_reload_until_it_is_cleared(phones):
    [thumb] = phones("wenling", 1)
    page = thumb.page
    begin(thumb, 1)
    thumb.press("九条")
    thumb.choose("谁胡了？", "二舅")
    thumb.choose("怎么胡的？", "自摸")
    thumb.press("下一步：点牌", "一万", "二万")
    for leave in page.go_back, lambda: thumb.tap(page.get_by_label("返回", exact=True)):
        leave()
        thumb.tap(link(page, words("pad.draft.resume")))
        expect(button(page, "拿掉二万")).to_be_visible()
    page.reload()
    expect(button(page, "拿掉二万")).to_be_visible()
    thumb.press(words("pad.draft.restart"))
    expect(button(page, "没人胡，记荒牌")).to_be_visible()


def test_the_list_gives_dates_and_fresh_totals_and_deletes_a_pad_for_everyone(phones):
    first, second = phones("doudizhu")
    first.tap(first.page.get_by_label("返回", exact=True))
    enter(second, 1, "阿婆")
    second.press("记上")
    expect_totals(second.page, "+6", "−2", "−2", "−2")
    first.page.reload()
    listed = first.page.get_by_role("listitem")
    expect(listed.locator("b")).to_have_text(["+6", "−2", "−2", "−2"])
    expect(listed).to_contain_text(re.compile(r"\d+年\d+月\d+日.*1 局"))
    assert accessibility_faults(first.page) == []
    first.press(words("pad.remove.title"), words("pad.remove.erase"))
    expect(listed).to_have_count(0)
    expect(second.page.get_by_text(words("pad.errors.no_such_pad"))).to_be_visible()


def test_the_list_that_the_first_release_remembered_still_opens(visit):
    key = post(visit("/manifest.json"), "/api/pads", game="wenling", names=NAMES)["key"]
    known = {"key": key, "editable": True, "game": "wenling", "names": NAMES}
    page = visit("/pad", SMALL, stored={"pads": [known]})
    expect(page.get_by_role("listitem")).to_contain_text("0 局")


def test_the_doudizhu_scorer_doubles_the_hand_after_all_have_passed(visit):
    thumb = Thumb(visit("/score/doudizhu?stake=1&huangfan=true&result=void", UPRIGHT))
    for amount in "+12", "+6":
        thumb.press(words("scorer.another"))
        thumb.enter_doudizhu("地主胜", "自己", "2分")
        for page in thumb.page, visit(thumb.page.url, UPRIGHT):
            expect(page.get_by_role("definition").filter(has_text=amount)).to_be_visible()
