"""What a first visit downloads."""

import pytest

from tests.web.browsing import LANGUAGES, UPRIGHT, post

BUDGET = 200_000  # bytes, compressed

FETCHED = """async () => {
    await document.fonts.ready;
    return performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0);
}"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_that_a_link_leads_to_are_light(visit, language):
    owner = visit("/manifest.json", nickname="阿姨")
    table = post(owner, "/api/tables", game="wenling")["id"]
    for path in "/", f"/t/{table}", "/rules/wenling":
        page = visit(path, UPRIGHT, language=language)
        page.get_by_role("heading", level=2).first.wait_for()
        page.wait_for_load_state("networkidle")
        assert BUDGET / 4 < page.evaluate(FETCHED) < BUDGET, path
