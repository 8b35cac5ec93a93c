"""What a first visit downloads."""

import pytest
from playwright.sync_api import expect

from chaguan.core.registry import NAMES
from tests.web.browsing import LANGUAGES, UPRIGHT, button, post, words

BUDGET = 200_000  # bytes, compressed

FETCHED = """async () => {
    await document.fonts.ready;
    const fetched = performance.getEntries().filter((each) => each.transferSize);
    return Object.fromEntries(fetched.map((each) => [each.name, each.transferSize]));
}"""


def check_weight(page):
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate(FETCHED)
    assert BUDGET / 4 < sum(fetched.values()) < BUDGET, fetched


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_that_a_link_leads_to_are_light(visit, language):
    owner = visit("/manifest.json", nickname="阿姨")
    table = post(owner, "/api/tables", game="wenling")["id"]
    for path in "/", f"/t/{table}", "/rules/wenling":
        page = visit(path, UPRIGHT, language=language)
        page.get_by_role("heading", level=2).first.wait_for()
        check_weight(page)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", NAMES)
def test_a_table_in_play_is_light_with_nothing_cached(visit, game, language):
    page = visit.against_bots(game, UPRIGHT, language, stored={"muted": False})
    expect(button(page, words("table.menu", language))).to_be_visible()
    page.locator("main button").first.wait_for()
    check_weight(page)
