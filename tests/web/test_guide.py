"""The guided first hand, played by someone who does only what it points at."""

import pytest
from playwright.sync_api import expect

from chaguan.core.registry import NAMES
from tests.web.browsing import PATIENCE_MS, TINY, button, dialog, link, words
from tests.web.checks import accessibility_faults, looks_faults
from tests.web.rooms import open_room, start_with_bots

OFFER = words("guide.offer")

# One press a frame: raise the ringed pieces and no others, then press the ringed button, or else
# the tile again. Once the bill is there, it gives the strip's height at each step.
FOLLOW = """(strip) => {
    const find = (selector) => document.querySelector(`main ${selector}:not([inert], [inert] *)`);
    window.heights ??= {};
    if (document.querySelector('[role=dialog]')) return heights;
    if (!find('[data-pointed]')) return;
    heights[strip.textContent] = strip.offsetHeight;
    const target = find('[data-pointed=piece][aria-pressed=false]')
        ?? find('[data-card][aria-pressed=true]:not([data-pointed])')
        ?? find('[data-pointed=button]')
        ?? find('[data-pointed=piece]');
    target.click();
}"""

GROWTH_IN_LARGE_TEXT = """(strip) => {
    const height = (large) => {
        document.documentElement.classList.toggle('large-text', large);
        return strip.offsetHeight;
    };
    return -height(false) + height(true);
}"""


def strip(page):
    return page.get_by_role("status", name=words("guide.label"))


def ringed(page):
    return page.locator("[data-pointed]")


def begin(page):
    button(page, words("guide.begin")).tap()
    expect(ringed(page).first).to_be_visible()


@pytest.mark.parametrize("game", NAMES)
def test_a_learner_is_led_to_the_bill_and_nothing_is_counted(visit, game):
    page = visit(f"/rules/{game}", TINY, stored={"large-text": True})
    link(page, OFFER).tap()
    expect(page.get_by_text(words("guide.arranged"))).to_be_visible()
    assert looks_faults(page, f"guide-{game}-primer", [TINY], ["en"]) == []
    begin(page)
    first = strip(page).inner_text()
    page.reload()
    expect(strip(page)).to_have_text(first)
    assert accessibility_faults(page) == []
    assert strip(page).evaluate("(strip) => parseFloat(getComputedStyle(strip).fontSize)") >= 14
    assert strip(page).evaluate(GROWTH_IN_LARGE_TEXT) == 0  # which the pieces would lose

    whole_hand = {"arg": strip(page).element_handle(), "timeout": 3 * PATIENCE_MS}
    steps = page.wait_for_function(FOLLOW, **whole_hand).json_value()
    assert len(steps) >= 4
    assert len(set(steps.values())) == 1  # so the board never moved
    bill = dialog(page, words("table.settlement.title"))
    expect(bill.get_by_role("region", name=words("guide.reading"))).to_contain_text("算下来你是")
    expect(bill.get_by_text("发牌验证")).to_have_count(0)
    assert page.evaluate("fetch('/api/me/hands').then((reply) => reply.json())") == []

    button(page, words("table.practice.again")).tap()
    expect(strip(page)).to_have_text(first)
    page.go_back()
    expect(link(page, OFFER)).to_be_visible()


def test_a_waiting_room_offers_it_only_to_those_who_have_not_played(visit):
    page = open_room(visit)
    expect(link(page, OFFER)).to_have_attribute("href", "/learn/doudizhu")
    start_with_bots(page)
    expect(strip(page)).to_have_count(0)
    page.goto("/new")
    page.get_by_role("radio", name="上海斗地主").check()
    button(page, words("room.create")).click()
    expect(button(page, "准备")).to_be_visible()
    expect(link(page, OFFER)).to_have_count(0)
