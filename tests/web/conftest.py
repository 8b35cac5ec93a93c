"""One Chromium for the whole run, and a hall of its own for each test."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import chaguan.hall
from tests.hall.harness import ThreadHall
from tests.web.browsing import PATIENCE_MS, Visitors, launch
from tests.web.wenling.sitting import Friends

expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    def browses(item):
        return "browser" in item.fixturenames

    for item in filter(browses, items):
        item.add_marker(pytest.mark.browser)
    # Playwright keeps an event loop running, under which no other test could start its own.
    items.sort(key=browses)


@pytest.fixture(scope="session")
def browser():
    client = Path(chaguan.hall.__file__).with_name("static") / "index.html"
    assert client.exists(), "build the client first: npm --prefix web run build"
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def hall(tmp_path):
    with ThreadHall(tmp_path) as started:
        yield started


@pytest.fixture
def visit(browser, hall):
    visitors = Visitors(browser, hall)
    yield visitors
    visitors.close()
    assert visitors.errors == []


@pytest.fixture
def friends(hall, visit):
    party = Friends(hall, visit)
    yield party
    party.leave()
