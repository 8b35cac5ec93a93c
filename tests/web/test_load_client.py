"""The load benchmark's client sends what the page does."""

import asyncio
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from benchmarks import wire
from tests.hall.visitor import Visitor
from tests.web.browsing import button, dialog, post, words
from tests.web.rooms import deal_short_hands

PING = {"type": "ping"}


class Overheard:
    """What passes over a page's table socket."""

    def __init__(self, page):
        self.sent, self.heard = [], []
        page.on("websocket", self._listen)

    def _listen(self, socket):
        if "/api/tables/" in socket.url:
            self.url = socket.url
            socket.on("framesent", lambda text: self.sent.append(json.loads(text)))
            socket.on("framereceived", lambda text: self.heard.append(text))


async def imitate(frames):
    """What the benchmark's client sends for the same frames and taps."""
    sent = []
    client = wire.Page(lambda hand, text: None, lambda frame: None)
    client.send = lambda kind, **fields: sent.append({"type": kind, **fields})
    for frame in frames:
        client.hear(frame.encode())
    client.get_ready()
    client.act(0, "pass")
    return sent


def kinds(messages):
    return Counter((each["type"], *sorted(each)) for each in messages if each != PING)


@pytest.mark.parametrize("advice", [False, True])
def test_over_a_hand_both_send_the_same_messages(visit, hall, advice):
    deal_short_hands(hall)
    page, friend = visit(None, nickname="王阿姨"), Visitor(hall, "老陈")
    real = Overheard(page)
    page.clock.install(time=0)
    table = friend.post("/api/tables", game="doudizhu", advice=advice)["id"]
    tab = friend.open(table)
    tab.ask("sit", seat=1)
    page.goto(f"/t/{table}")
    button(page, "准备").click()
    tab.ask("add_bot")
    tab.ask("ready")
    button(page, "不叫").click()
    tab.until(lambda: tab.decision is not None).act("pass")
    expect(dialog(page, "结算")).to_be_visible()

    page.clock.pause_at(3600)
    for phrase in "hello", "thanks":  # any frame shows that the link lives
        tab.ask("say", phrase=phrase)
        expect(page.get_by_text(words(f"table.phrases.{phrase}")).first).to_be_attached()
        pings = real.sent.count(PING)
        page.clock.run_for(1000 * wire.HEARTBEAT_SECONDS - 1)
        assert real.sent.count(PING) == pings
    page.clock.run_for(1)
    post(page, "/api/session")  # by its answer, the ping has been reported
    assert real.sent.count(PING) == pings + 1
    friend.close()

    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        imitated = thread.submit(asyncio.run, imitate(real.heard)).result()
    assert real.url.endswith(f"/socket{wire.Page.query}")
    assert kinds(real.sent) == kinds(imitated)
    asked = Counter(each["type"] for each in real.sent)
    assert (asked["contribute"], asked["aids"]) == (2, advice)
