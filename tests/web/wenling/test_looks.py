"""The fullest tables, bills and the rules page, at every size and in every language."""

import pytest
from playwright.sync_api import expect

import chaguan
from tests.records import hall_record
from tests.web.browsing import LANGUAGES, SCREENS, SIDEWAYS, SMALL, TINY, UPRIGHT, button, dialog
from tests.web.checks import accessibility_faults, layout_faults, looks_faults, settle
from tests.web.wenling.sitting import NAMES, group, hand, held
from tests.wenling.arranging import position

LONG_NAMES = (
    "温岭老街第一雀神王家阿姨在此恭候",
    "Wolfeschlegelste",
    "隔壁家的二舅姥爷",
    "WWWWWWWWWWWWWWWW",
)


def fullest():
    """Everyone claims all they can: nineteen melds, and eight bonus tiles before seat 3."""
    return _played_out(lambda action: not action.startswith(("kong", "pung", "chow")))


def longest():
    """Nobody claims anything, so that the hands stay whole and the discards run long."""
    return _played_out(lambda action: not action.startswith(("discard", "pass")))


def _played_out(avoided):
    game = chaguan.new_game("wenling", 25959, rules={"nao": "always"})
    while game.view(None).live:
        seat = game.waiting[0]
        legal = game.legal_actions(seat)
        game.play(seat, min(legal, key=lambda each: (each == "win", avoided(each), each[::-1][1:])))
    return game


def narrowest(tiles):
    """Of the shorter side, since some lie turned."""
    return tiles.evaluate_all(
        "tiles => Math.min(...tiles.flatMap(tile => [tile.offsetWidth, tile.offsetHeight]))"
    )


def test_the_fullest_table_fits(friends):
    game = fullest()
    assert [len(seat.melds) for seat in game.view(None).seats] == [5, 5, 4, 5]
    page = friends.reach(game, LONG_NAMES).page(3, TINY)
    expect(group(page, "听牌")).to_be_visible()
    assert narrowest(page.locator(".rack .tile")) >= 18
    assert looks_faults(page, "melds") + accessibility_faults(page) == []


def test_the_longest_discards_stay_readable_and_the_oldest_open_on_a_tap(friends):
    game = longest()
    seat = game.waiting[0]
    page = friends.reach(game).page(seat, TINY)
    hand(page).get_by_role("button", disabled=False).last.tap()
    expect(button(page, "打出")).to_be_visible()
    assert narrowest(page.locator(".river .tile")) >= 20
    assert looks_faults(page, "discards") == []

    river = group(page, f"{NAMES[seat]}打出的牌")
    discards = game.view(None).seats[seat].discards
    shown = river.locator(".tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")
    folded = len(discards) - len(shown)
    assert shown == list(discards[folded:])
    expect(river).to_contain_text(f"+{folded}")
    river.get_by_role("button").tap()
    in_full = dialog(page, NAMES[seat]).locator("section", has_text="打出的牌")
    expect(in_full.get_by_role("img")).to_have_count(len(discards))
    assert looks_faults(page, "seat", [TINY], ["en"]) + accessibility_faults(page) == []


def test_every_call_three_chows_the_bill_and_the_table_behind_it_fit(friends):
    game = position("4m", "2344456m11122233z9s", moves="0 discard 4m")
    page = friends.reach(game, LONG_NAMES).page(1, TINY)
    expect(page.locator(".call")).to_have_count(5)
    offer = page.locator(".centre").get_by_role("img", name="四万")
    assert narrowest(offer) > 1.3 * narrowest(hand(page).locator(".tile"))
    assert looks_faults(page, "calls") + accessibility_faults(page) == []

    button(page, "吃").tap()
    expect(page.locator(".form")).to_have_count(3)
    assert looks_faults(page, "chows", [SCREENS[1], TINY], ["zh-Hans", "en"]) == []

    friends.play(1, "win")
    expect(dialog(page, "结算")).to_be_visible()
    assert looks_faults(page, "bill") + accessibility_faults(page) == []
    button(page, "看牌桌").tap()
    assert looks_faults(page, "open-hands", languages=["zh-Hans", "en"]) == []


def test_a_long_list_of_waits_folds_and_opens(friends):
    page = friends.reach(position("123456789m111222p9s4z")).page(0, TINY)
    held(page, "北风").tap()
    unfold = page.get_by_role("button", name="种听牌")
    expect(group(page, "听牌")).to_contain_text("+32")
    assert looks_faults(page, "waits") + accessibility_faults(page) == []
    unfold.tap()
    expect(dialog(page, "全部33种听牌").locator(".wait")).to_have_count(33)
    assert looks_faults(page, "all-waits", [TINY], ["en"]) == []


def test_a_replay_with_every_hand_open_can_be_read_on_a_small_phone(visit):
    record = hall_record("wenling")
    page = visit(
        f"/replay/file?move={len(record['actions']) - 2}&open=1", stored={"record": record}
    )
    expect(hand(page).get_by_role("img").first).to_be_visible()
    assert looks_faults(page, "wenling-replay", [SIDEWAYS, SMALL, TINY], ["en"]) == []


def test_an_upright_phone_has_two_rows_of_tiles_wide_enough_to_tap(friends):
    page = friends.reach(position()).page(0, UPRIGHT)
    for screen, least in (UPRIGHT, 42), (SMALL, 38), (TINY, 34):
        page.set_viewport_size(screen.size)
        settle(page)
        boxes = [tile.bounding_box() for tile in hand(page).get_by_role("button").all()]
        assert len(boxes) == 17
        assert len({box["y"] for box in boxes}) == 2
        assert min(box["width"] for box in boxes) >= least


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_page_fits_and_its_worked_hands_come_out_as_it_says(visit, language):
    page = visit("/rules/wenling", language=language)
    scores = ["+240", "−105", "−45", "−90", "+600", "−640", "+140", "−100"]
    expect(page.locator(".account .score")).to_have_text(scores)
    for screen in SCREENS:
        page.set_viewport_size(screen.size)
        assert layout_faults(page) == [], screen
    assert language != "zh-Hans" or accessibility_faults(page) == []
