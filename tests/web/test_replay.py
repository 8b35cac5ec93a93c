import json

import pytest
from playwright.sync_api import expect

import chaguan
from chaguan.core.registry import NAMES
from chaguan.verification import verify
from tests.records import hall_record
from tests.web.browsing import LANGUAGES, SCREENS, SMALL, button, dialog, link, words
from tests.web.checks import accessibility_faults, layout_faults
from tests.web.studying import expect_move, expect_verdict, pick_file, short_hand


def switch_on(page, name):
    button(page, "视角").click()
    page.get_by_role("switch", name=name).click()
    page.keyboard.press("Escape")


def test_a_replay_steps_scrubs_and_plays_itself_to_the_settlement(visit):
    record = hall_record("doudizhu")
    end = len(record["actions"]) + 1
    page = visit("/replay/file", stored={"record": record, "replay-speed": "fast"})
    expect_move(page, 1)
    button(page, "下一步").click()
    page.keyboard.press("ArrowRight")
    expect_move(page, 3)
    button(page, "上一步").click()
    expect_move(page, 2)

    page.get_by_role("slider").fill(str(end - 2))
    button(page, "播放").click()
    button(page, "结算").click()
    expect(dialog(page, "结算")).to_contain_text(f"+{max(record['scores'])}")
    page.keyboard.press("Escape")
    expect_move(page, end)
    expect(button(page, "播放")).to_be_visible()


def test_a_replay_shows_one_seats_tiles_or_all(visit):
    record = hall_record("wenling")
    game = chaguan.replay(record, 0)

    def tiles_of(*seats):
        own = [game.view(seat).seats[seat] for seat in seats]
        public = [tile for seat in game.view(None).seats for tile in seat.aside]
        return {game.view(None).indicator, *public, *(t for s in own for t in (*s.hand, s.drawn))}

    def expect_only(tiles):
        shown = "new Set([...document.querySelectorAll('[data-tile]')].map((e) => e.dataset.tile))"
        page.wait_for_function(
            f"(tiles) => [...{shown}].sort().join() === tiles", arg=",".join(sorted(tiles - {None}))
        )

    page = visit("/replay/file", stored={"record": record})
    expect_only(tiles_of(0))
    button(page, "视角").click()
    page.get_by_role("radio", name="Uncle Wang").check()
    expect_only(tiles_of(2))
    page.get_by_role("switch", name="四家明牌").click()
    expect_only(tiles_of(0, 1, 2, 3))


def test_a_player_shares_a_move_downloads_the_record_and_opens_it_again(visit, hall):
    settlement = short_hand(visit, hall)
    page = settlement.page
    link(settlement, "回放").click()
    page.get_by_role("slider").fill("2")
    switch_on(page, "四家明牌")
    page.evaluate("addEventListener('copy', ({target}) => (window.copied = target.value))")
    button(page, "菜单").click()
    with page.expect_download() as download:
        link(page, "下载牌谱").click()
    button(page, "复制这一步的链接").click()

    friend = visit(page.evaluate("copied"), SMALL)
    expect_move(friend, 2)
    button(friend, "视角").click()
    expect(friend.get_by_role("switch", name="四家明牌")).to_be_checked()
    friend.keyboard.press("Escape")
    for reader, verdict in (page, "confirmed"), (friend, "consistent"):
        button(reader, "发牌验证").click()
        expect_verdict(reader, verdict)

    record = json.loads(download.value.path().read_bytes())
    assert verify(record).contributions[0]
    page.goto("/history")
    link(page, "打开牌谱").click()
    pick_file(page, record | {"format": 2})
    expect(page.get_by_role("alert").filter(has_text="hand.json")).to_contain_text("更新")
    pick_file(page, record | {"fairness": {"method": "chaguan-deal-2"}})
    expect(page.get_by_role("alert").filter(has_text="洗牌法")).to_contain_text("更新")
    pick_file(page, json.dumps(record)[:300])
    expect(page.get_by_role("alert").filter(has_text="hand.json")).to_contain_text("JSON")
    pick_file(page, record)
    expect_move(page, 1)


def test_each_file_is_itself_and_a_stranger_is_told_where_it_is(visit):
    first, second = hall_record("doudizhu"), hall_record("wenling")
    page = visit("/replay")
    pick_file(page, first)
    page.get_by_role("slider").fill("5")
    page.wait_for_url("**/file-*?move=5*")
    address = page.url
    button(page, "菜单").click()
    link(page, "打开牌谱").click()
    pick_file(page, second)
    expect(page.get_by_role("slider")).to_have_attribute("max", str(len(second["actions"]) + 1))

    page.go_back()
    expect(button(page, "选择文件")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("slider")).to_have_attribute("max", str(len(first["actions"]) + 1))
    expect_move(page, 5)

    for shared in address, "/replay/file", "/review/file":
        expect(visit(shared).get_by_text(words("replay.file.elsewhere"))).to_be_visible()


def test_an_altered_record_shows_that_it_fails_without_a_tap(visit):
    record = hall_record("doudizhu")
    warning = words("fairness.verdicts.failed")
    sound = visit("/replay/file", stored={"record": record})
    shield = button(sound, "发牌验证").inner_html()
    expect(sound.get_by_text(warning)).to_have_count(0)

    record["fairness"]["secret"] = "ab" * 32
    altered = visit("/replay/file", SMALL, stored={"record": record})
    expect(altered.get_by_role("alert")).to_have_text(warning)
    assert button(altered, "发牌验证").inner_html() != shield
    assert layout_faults(altered) == []


def test_a_link_to_no_finished_hand_says_so(visit):
    page = visit("/replay/nosuchhand")
    expect(page.get_by_text(words("hall.errors.no_such_hand"))).to_be_visible()


@pytest.mark.parametrize("name", NAMES)
def test_a_replay_fits_every_screen_in_every_language(visit, name):
    record = hall_record(name)
    record["players"][0]["name"] = "一位名字特别特别长的老阿姨在打牌"
    address = f"/replay/file?move={len(record['actions']) // 2}&open=1"
    for language in LANGUAGES:
        page = visit(address, language=language, stored={"record": record})
        expect(page.locator("[data-shape]")).to_be_visible()
        for screen in SCREENS:
            page.set_viewport_size(screen.size)
            assert layout_faults(page) == [], f"{language} at {screen}"
    assert accessibility_faults(page) == []
