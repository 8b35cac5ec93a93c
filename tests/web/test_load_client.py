"""The load benchmark's client is no lighter than the page."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from benchmarks.wire import Page
from tests.web.browsing import SIDEWAYS, button


async def replies_to(frames):
    """What the benchmark's client sends when it hears these frames, and at a heartbeat."""
    sent = []
    client = Page(lambda hand, text: None, lambda frame: None)
    client.send = lambda kind, **fields: sent.append({"type": kind, **fields})
    for frame in frames:
        client.hear(frame.encode())
    client.beat()
    return sent


def test_both_send_the_same_messages_unasked(visit, hall):
    sent, heard = [], []

    def overhear(socket):
        if "/api/tables/" in socket.url:
            socket.on("framesent", lambda text: sent.append(json.loads(text)))
            socket.on("framereceived", lambda text: heard.append(text))

    page = visit("/", SIDEWAYS)
    page.on("websocket", overhear)
    button(page, "开始温岭麻将").tap()
    expect(button(page, "托管")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('online'))")  # a heartbeat, without the wait
    expect(button(page, "托管")).to_be_visible()

    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        imitated = thread.submit(asyncio.run, replies_to(heard)).result()
    kinds = [{(each["type"], *sorted(each)) for each in side} for side in (sent, imitated)]
    assert kinds[0] == kinds[1]
    assert {"aids", "ping", "contribute"} <= {each["type"] for each in sent}
