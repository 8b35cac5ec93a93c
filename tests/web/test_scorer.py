"""The scorers, the hand helper and the score pad, by touch on a phone."""

import pytest
from playwright.sync_api import expect

from tests.hall.harness import ThreadHall
from tests.web.browsing import SMALL, UPRIGHT, button, dialog, link, post, words
from tests.web.checks import accessibility_faults

NAMES = ["阿婆", "二舅", "小敏", "<b>伟</b>"]
EXAMPLE = (
    "indicator=9s&dealer=1&winner=0&giver=2&tile=3p&stake=1"
    "&seat0=12355m12p456s_pung7z-chow6p_5z1f&seat1=999m__5f&seat2=_pung5p"
)


class Thumb:
    """Taps a page, and counts its taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, target):
        target.tap()
        self.taps += 1

    def press(self, *names):
        for name in names:
            self.tap(button(self.page, name))

    def choose(self, question, answer):
        group = self.page.get_by_role("group", name=question, exact=True)
        self.tap(group.get_by_role("radio", name=answer, exact=True))

    def meld(self, mode, tile):
        self.choose("点牌方式", mode)
        self.press(tile)

    def enter_example(self):
        self.press("九条")
        self.choose("谁坐庄？", "下家")
        self.choose("谁胡了？", "自己")
        self.choose("谁放的冲？", "对家")
        self.press("下一步：点牌")
        self.meld("碰", "红中")
        self.meld("吃", "六筒")
        self.press("一万", "二万", "三万", "五万", "五万", "一筒", "二筒", "四条", "五条", "六条")
        self.press("三筒", "白板", "春", "下一家")
        self.meld("暗刻", "九万")
        self.press("梅", "下一家", "五筒", "下一家", "算账")

    def enter_self_draw(self, winner, total):
        self.press("一万")
        self.choose("谁胡了？", winner)
        self.choose("怎么胡的？", "自摸")
        self.press("下一步：点牌")
        self.choose("点牌方式", "报胡头")
        self.press(str(total), "结算")

    def enter_doudizhu(self, result, landlord, bid):
        self.choose("谁赢了？", result)
        self.choose("谁是地主？", landlord)
        self.choose("叫分", bid)


def expect_example_bill(page):
    for amount in "+780", "−210", "−275", "−295":
        expect(page.get_by_text(amount, exact=True).first).to_be_visible()


def expect_totals(page, *totals):
    expect(page.get_by_role("list", name="总分").locator("b")).to_have_text(list(totals))


def new_pad(page, game):
    page.goto("/manifest.json")
    return post(page, "/api/pads", game=game, names=NAMES)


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


def test_the_back_button_leads_from_a_pad_all_the_way_home(visit):
    thumb = Thumb(page := visit("/", UPRIGHT))
    thumb.tap(page.get_by_role("link", name="记分本"))
    for number, name in enumerate(NAMES, 1):
        page.get_by_role("textbox", name=f"第 {number} 位").fill(name)
    thumb.press("开始记分")
    for landmark in link(page, "记第 1 局"), button(page, "开始记分"):
        expect(landmark).to_be_visible()
        thumb.tap(page.get_by_label("返回", exact=True))
    expect(button(page, "开始温岭麻将")).to_be_visible()


def test_two_editors_who_enter_different_hands_at_once_can_keep_both(visit):
    first, second = Thumb(visit(None, UPRIGHT)), Thumb(visit(None, UPRIGHT))
    key = new_pad(first.page, "doudizhu")["key"]
    for thumb, landlord in (first, "阿婆"), (second, "二舅"):
        thumb.page.goto(f"/pad/{key}/1")
        thumb.enter_doudizhu("地主胜", landlord, "2分")
    first.press("记上")
    expect_totals(first.page, "+6", "−2", "−2", "−2")
    second.page.reload()
    second.press("记上", "我记的是另一局，两局都留")
    for thumb in first, second:
        expect_totals(thumb.page, "+4", "+4", "−4", "−4")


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
