"""Discarding, claiming, and the aids to both."""

import re

from playwright.sync_api import expect
from sqlalchemy import select

from chaguan.hall.store.schema import entries
from tests.web.browsing import DESKTOP, SIDEWAYS, UPRIGHT, button, dialog, words
from tests.web.wenling.sitting import actions, discards, group, hand, held, middle
from tests.wenling.arranging import position

ONE_FROM_READY = "123456789m111p23s22z4z"

CLASSES_IN_THE_NEXT_FRAME = """async (control) => {
    control.click();
    await new Promise(requestAnimationFrame);
    return [...control.classList];
}"""

# The deal shows for a moment only, which a busy machine could miss.
NOTE_THE_DEAL = """new MutationObserver(() => {
    const caption = document.querySelector('.throws p');
    if (caption) document.documentElement.dataset.deal = caption.textContent;
}).observe(document, {childList: true, subtree: true})"""


def test_a_chow_is_chosen_among_three_and_its_tile_is_then_barred(friends):
    page = friends.reach(position("4m", "23456m", moves="0 discard 4m")).page(1, UPRIGHT)
    expect(actions(page)).to_have_text(["吃", "过"])
    button(page, "吃").tap()
    expect(actions(page)).to_have_count(4)
    button(page, "返回").tap()
    button(page, "吃").tap()
    button(page, "吃 三万 四万 五万").tap()

    expect(group(page, "顺子，来自王阿姨").locator(".sideways")).to_have_accessible_name("四万")
    expect(discards(page, 0)).to_have_count(0)
    expect(held(page, "四万")).to_be_disabled()
    page.touchscreen.tap(*middle(held(page, "四万")))
    expect(page.get_by_text(words("wenling_play.errors.just_chowed"))).to_be_visible()


def test_one_of_two_kongs_is_chosen_and_the_others_see_only_backs(friends):
    page = friends.reach(position("1111m2222m")).page(0)
    button(page, "杠").click()
    button(page, "杠 二万").click()
    expect(group(page, "暗杠").get_by_role("img", name="二万")).to_have_count(2)
    expect(group(friends.page(2), "暗杠").get_by_role("img", name="扣着的牌")).to_have_count(4)


def test_a_tile_is_discarded_only_if_it_is_dragged_clear_of_the_hand(friends):
    page = friends.reach(position("159m9s")).page(0, reduced_motion="no-preference")

    def drag(name, rise):
        x, y = middle(held(page, name))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 30, y - rise, steps=3)
        page.mouse.up()

    drag("财神（九条）", 200)
    expect(page.get_by_text(words("wenling_play.errors.wild"))).to_be_visible()
    drag("一万", 10)
    expect(held(page, "一万")).to_have_attribute("aria-pressed", "true")
    drag("五万", 200)
    expect(discards(page, 0)).to_have_accessible_name("五万")


def test_one_touch_only_raises_a_tile_and_the_next_discards_it(friends):
    page = friends.reach(position("159m9s")).page(0, SIDEWAYS)
    for name in "一万", "五万":
        held(page, name).tap()
        expect(button(page, "打出")).to_be_visible()
        expect(held(page, name)).to_have_attribute("aria-pressed", "true")
    expect(discards(page, 0)).to_have_count(0)
    held(page, "五万").tap()
    expect(discards(page, 0)).to_have_accessible_name("五万")


def test_the_hint_raises_a_tile_whose_waits_show_and_stay(friends):
    page = friends.reach(position(ONE_FROM_READY)).page(0, SIDEWAYS)
    expect(page.get_by_text("8胡", exact=True)).to_be_visible()
    expect(held(page, "北风")).to_have_accessible_description("打出这张就听牌")
    button(page, "提示").tap()
    expect(held(page, "北风")).to_have_attribute("aria-pressed", "true")

    # 20 for winning and 8 for the 1 Dots, doubled for no wilds; a self-draw adds 2.
    wait = group(page, "听牌").get_by_role("img", name="四条，还有4张，捉冲60胡，自摸60胡")
    expect(wait).to_be_visible()
    button(page, "打出").tap()
    expect(discards(page, 0)).to_have_accessible_name("北风")
    expect(wait).to_be_visible()


def test_moves_are_announced_and_copies_of_a_raised_tile_light_up(friends):
    page = friends.reach(position("5m", "1m", "5m")).page(2, UPRIGHT)
    friends.play(0, "discard 5m")
    expect(page.get_by_role("log").get_by_text("王阿姨打出五万。")).to_be_attached()
    expect(page.locator(".river [aria-current] [role=img]")).to_have_accessible_name("五万")

    expect(page.locator(".lit")).to_have_count(0)
    page.touchscreen.tap(*middle(held(page, "五万")))
    expect(discards(page, 0)).to_have_class(re.compile(r"\blit\b"))


def test_a_raised_tile_is_named_whether_or_not_it_can_go(friends):
    page = friends.reach(position("5m", "7m")).page(1, UPRIGHT)
    page.touchscreen.tap(*middle(held(page, "七万")))
    expect(page.locator(".advice")).to_contain_text("七万")
    friends.play(0, "discard 5m")
    held(page, "七万").tap()
    expect(button(page, "打出")).to_contain_text("七万")


def test_corner_digits_follow_the_language_until_the_player_chooses(friends):
    released = {"wenling.show-waits": False, "wenling.auto-win": True}
    page = friends.reach(position("5m7z", indicator="1z")).page(0, DESKTOP, "en", stored=released)
    corner = "tile => getComputedStyle(tile, '::after').content"
    marks = [page.locator(f".board [data-tile='{tile}']").first for tile in ("5m", "1z")]
    expect(marks[1]).to_be_visible()
    assert [mark.evaluate(corner) for mark in marks] == ['"5"', '"E"']
    expect(friends.page(1).locator("[data-corner]")).to_have_count(0)

    button(page, "Menu").click()
    expect(page.get_by_role("switch", name="Show waits")).not_to_be_checked()
    expect(page.get_by_role("switch", name="Auto-win")).to_be_checked()
    page.get_by_role("switch", name="Digits on tiles").click()
    page.reload()
    expect(marks[0]).to_be_visible()
    assert marks[0].evaluate(corner) == "none"


def test_the_focus_is_wherever_the_next_choice_is_made(friends):
    game = position("4m", "2356m7777m", moves="0 discard 4m")
    page = friends.reach(game).page(1)
    button(page, "吃").press("Enter")
    expect(button(page, "吃 二万 三万 四万")).to_be_focused()
    page.keyboard.press("Enter")
    expect(hand(page).locator(":focus")).to_be_enabled()

    expect(page.locator(".advice")).to_contain_text("打出后")  # the aids have come
    button(page, "提示").press("Enter")
    expect(hand(page).locator(":focus")).to_have_attribute("aria-pressed", "true")


def test_the_hand_has_the_focus_on_arrival_even_beside_a_kong(friends):
    page = friends.reach(position("1111m")).page(0)
    expect(button(page, "杠")).to_be_visible()
    expect(hand(page).locator(":focus")).to_be_enabled()


def test_a_claim_and_a_discard_show_before_the_hall_answers(friends):
    page = friends.reach(position("4m", "44m9m", moves="0 discard 4m")).page(1, UPRIGHT)
    for target, mark in (button(page, "碰"), "pending"), (held(page, "九万"), "leaving"):
        expect(target).to_be_enabled()
        if mark == "leaving":
            target.tap()
        assert mark in target.evaluate(CLASSES_IN_THE_NEXT_FRAME)
    expect(discards(page, 1)).to_have_accessible_name("九万")


def test_standing_orders_pass_a_pung_and_take_a_win_and_count_for_no_grade(friends, hall):
    game = position("5m", "1m", "55m123789p111z23s333z", "4s", front="9m9m9m")
    page = friends.reach(game).page(2)
    button(page, "菜单").click()
    page.get_by_role("switch", name="不吃碰杠").click()
    page.get_by_role("switch", name="自动胡牌").click()
    button(page, "关闭").click()

    friends.play(0, "discard 5m")
    friends.play(1, "discard 1m")
    expect(discards(page, 0)).to_have_accessible_name("五万")
    drawn = hand(page).get_by_role("button", disabled=False).last
    drawn.dblclick()
    friends.play(3, "discard 4s")
    expect(dialog(page, "结算")).to_contain_text("小满 胡牌，老陈 放冲")
    with hall.engine.connect() as connection:
        own_moves = connection.scalar(select(entries.c.own_moves).filter_by(seat=2))
    assert len(own_moves.split()) == 1  # the discard


def test_the_deal_shows_the_break_and_then_the_indicator(friends):
    page = friends.reach(position(indicator="7z")).page(1)
    page.add_init_script(NOTE_THE_DEAL)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-deal", "共7点，数7墩开牌")
    friends.play(0, position(indicator="7z").legal_actions(0)[0])
    expect(page.locator(".centre").get_by_role("img", name="红中")).to_be_visible()
    expect(page.get_by_text("闹", exact=True)).to_be_visible()


def test_a_spectator_sees_no_hand_and_has_no_buttons(friends, visit):
    friends.reach(position("5m", moves="0 discard 5m"), spectators=True)
    page = visit(friends.path, nickname="看客")
    expect(discards(page, 0)).to_have_accessible_name("五万")
    expect(hand(page).get_by_role("img", name="扣着的牌")).to_have_count(16)
    expect(hand(page).get_by_role("button").or_(actions(page))).to_have_count(0)
