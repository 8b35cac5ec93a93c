"""The fullest tables, bills and the rules page, at every size and in every language."""

import pytest
from playwright.sync_api import expect

import chaguan
from tests.web.browsing import LANGUAGES, SCREENS, SMALL, UPRIGHT, dialog, words
from tests.web.checks import accessibility_faults, layout_faults, settle
from tests.web.wenling.sitting import hand
from tests.wenling.arranging import position

LONG_NAMES = (
    "温岭老街第一雀神王家阿姨在此恭候",
    "Wolfeschlegelste",
    "隔壁家的二舅姥爷",
    "WWWWWWWWWWWWWWWW",
)
READERS = [*((language, False) for language in LANGUAGES), ("zh-Hans", True), ("en", True)]


def fullest():
    """Everyone claims all they can: nineteen melds, and eight bonus tiles before seat 3."""
    game = chaguan.new_game("wenling", 25959, rules={"nao": "always"})
    while game.view(None).live:
        seat = game.waiting[0]
        game.play(seat, min(game.legal_actions(seat), key=_reluctance))
    return game


def _reluctance(action):
    return action == "win", not action.startswith(("kong", "pung", "chow")), action[::-1][1:]


def faults_on_each_screen(page):
    faults = {}
    for screen in SCREENS:
        page.set_viewport_size(screen.size)
        faults[str(screen)] = layout_faults(page)
    return {screen: found for screen, found in faults.items() if found}


def reread(page, language, large):
    page.evaluate(
        """([language, large]) => {
            localStorage['chaguan.language'] = JSON.stringify(language);
            localStorage['chaguan.large-text'] = large;
        }""",
        [language, large],
    )
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".hand")).to_be_visible()


def test_the_fullest_table_fits(friends):
    game = fullest()
    assert [len(seat.melds) for seat in game.view(None).seats] == [5, 5, 4, 5]
    page = friends.reach(game, LONG_NAMES).page(3)
    for reader in READERS:
        reread(page, *reader)
        assert faults_on_each_screen(page) == {}, reader
    assert accessibility_faults(page) == []


def test_seventeen_tiles_every_call_and_a_bill_fit(friends):
    game = position("4m", "123444567m789p11z9s9s", moves="0 discard 4m")
    page = friends.reach(game, LONG_NAMES).page(1)
    for reader in READERS:
        reread(page, *reader)
        expect(page.locator(".call")).to_have_count(5)
        assert faults_on_each_screen(page) == {}, reader
    assert accessibility_faults(page) == []

    friends.play(1, "win")
    for language, large in READERS:
        reread(page, language, large)
        expect(dialog(page, words("table.settlement.title", language))).to_be_visible()
        assert faults_on_each_screen(page) == {}, (language, large)
    assert accessibility_faults(page) == []


def test_a_long_list_of_waits_folds_and_opens(friends):
    page = friends.reach(position("123456789m111222p9s4z")).page(0, SMALL)
    page.get_by_role("button", name="北风").tap()
    expect(page.get_by_role("button", name="种听牌")).to_be_visible()
    assert layout_faults(page) + accessibility_faults(page) == []
    page.get_by_role("button", name="种听牌").tap()
    expect(page.locator(".all .wait").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".all .wait").last).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", [UPRIGHT, SMALL], ids=str)
def test_an_upright_phone_has_two_rows_of_tiles_wide_enough_to_tap(friends, screen):
    page = friends.reach(position()).page(0, screen)
    settle(page)
    boxes = [tile.bounding_box() for tile in hand(page).get_by_role("button").all()]
    assert len(boxes) == 17
    assert len({box["y"] for box in boxes}) == 2
    assert min(box["width"] for box in boxes) >= 38


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_page_fits_and_its_worked_hands_come_out_as_it_says(visit, language):
    page = visit("/rules/wenling", language=language)
    scores = ["+240", "−105", "−45", "−90", "+600", "−640", "+140", "−100"]
    expect(page.locator(".account .score")).to_have_text(scores)
    assert faults_on_each_screen(page) == {}
    assert language != "zh-Hans" or accessibility_faults(page) == []
