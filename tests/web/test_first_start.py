"""Whoever comes while the games are being compiled waits on a page, and is then let in."""

import socket

import httpx
from playwright.sync_api import expect

from chaguan.hall.runtime.waiting import waiting_page
from tests.hall import harness
from tests.hall.harness import ThreadHall
from tests.web.browsing import button


def test_the_waiting_page_shows_progress_and_then_the_page_that_was_asked_for(
    browser, tmp_path, monkeypatch
):
    hall, done = ThreadHall(tmp_path, public_url="https://nas.example/tea", door="open"), [10]
    listener = socket.create_server(("127.0.0.1", hall.port))
    monkeypatch.setattr(harness, "listen", lambda *_: listener)
    with browser.new_context(locale="zh-CN") as context:
        page = context.new_page()
        with waiting_page(listener, "/tea", lambda: done[-1]):
            assert page.goto(f"{hall.url}/tea/new").status == 503
            expect(page.get_by_role("progressbar")).to_have_js_property("value", 10)
            done.append(60)
            expect(page.get_by_role("progressbar")).to_have_js_property("value", 60)
            health = httpx.get(f"{hall.url}/healthz", trust_env=False)
            assert (health.status_code, health.json()["code"]) == (503, "hall.errors.starting")
        with hall:
            expect(button(page, "开房，去叫人")).to_be_visible()
