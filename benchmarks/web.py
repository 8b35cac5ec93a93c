"""What a first visit downloads, and how soon a tap shows on a slow phone.

    python benchmarks/web.py [--slowdown 4] [--taps 30]

It needs the built client, and Chromium on PATH. The last line is JSON.
"""

import argparse
import asyncio
import json
import shutil
import statistics
import tempfile

from nodes import Node
from playwright.async_api import Browser, Locator, Page, async_playwright
from timing import machine

PHONE = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
LOCALES = ("zh-CN", "zh-TW", "en")
STARTS = {"doudizhu": "开始上海斗地主", "wenling": "开始温岭麻将"}

# The browser's own measure: from the input to the first frame painted after its handlers, to the
# nearest 8 ms. It reports nothing under 16 ms.
WATCH_TAPS = """() => {
    window.slowest = new Map();
    new PerformanceObserver((entries) => {
        for (const {interactionId: tap, duration} of entries.getEntries()) {
            if (tap) slowest.set(tap, Math.max(duration, slowest.get(tap) ?? 0));
        }
    }).observe({type: 'event', durationThreshold: 16});
}"""
TOO_QUICK_TO_REPORT = 16
BETWEEN_TAPS = 0.5  # seconds
SETTLING = 3  # seconds, for pictures and fonts to arrive, or a deal to be shown


async def first_load(browser: Browser, url: str, locale: str) -> float:
    """The kilobytes that come to a browser with nothing cached, headers included."""
    page = await browser.new_page(locale=locale, **PHONE)
    sizes: list[float] = []
    network = await page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    await network.send("Network.enable")
    await page.goto(url)
    await page.get_by_role("heading", level=2).first.wait_for()
    await asyncio.sleep(SETTLING)
    await page.close()
    return round(sum(sizes) / 1000, 1)


async def time_taps(page: Page, targets: list[Locator], slowdown: float) -> list[float]:
    """Milliseconds from each tap to its effect on the screen."""
    processor = await page.context.new_cdp_session(page)
    await processor.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    await page.evaluate(WATCH_TAPS)
    for target in targets:
        box = await target.bounding_box()
        assert box is not None
        await asyncio.sleep(BETWEEN_TAPS)
        # Near the corner, which is all that shows of a card in a fan.
        await page.touchscreen.tap(box["x"] + 12, box["y"] + box["height"] / 3)
        await asyncio.sleep(BETWEEN_TAPS)
    reported: list[float] = await page.evaluate("[...slowest.values()]")
    await processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return reported + [TOO_QUICK_TO_REPORT] * (len(targets) - len(reported))


async def take_a_turn(page: Page, game: str) -> Locator:
    """The pieces in hand, once the table waits for this player."""
    await page.get_by_role("button", name=STARTS[game]).tap()
    while "轮到你了" not in await page.title():
        if await (deal_again := page.get_by_role("button", name="下一局")).count():
            await deal_again.tap()  # a bot won at the deal
        await asyncio.sleep(0.2)
    await asyncio.sleep(SETTLING)
    return page.get_by_role("group", name="手牌").last.get_by_role("button")


async def measure(browser: Browser, hall: str, slowdown: float, taps: int) -> dict[str, object]:
    loads = {f"home {locale}": await first_load(browser, hall, locale) for locale in LOCALES}
    times = {}
    for game in STARTS:
        page = await browser.new_page(locale=LOCALES[0], **PHONE)
        await page.goto(hall)
        pieces = await take_a_turn(page, game)
        room = await page.request.post(f"{hall}/api/tables", data={"game": game})
        invitation = f"{hall}/t/{(await room.json())['id']}"
        for locale in LOCALES:
            loads[f"{game} invitation {locale}"] = await first_load(browser, invitation, locale)
        count = await pieces.count()
        targets = [pieces.nth(3 * tap % (count - 1)) for tap in range(taps)]
        times[game] = await time_taps(page, targets, slowdown)
        await page.close()
    for name, kilobytes in loads.items():
        print(f"first load, {name}: {kilobytes} kB")
    for name, each in times.items():
        print(f"tap, {name}: median {statistics.median(each)} ms, slowest {max(each)} ms")
    return {
        "first_load_kb": max(loads.values()),
        "tap_median_ms": max(map(statistics.median, times.values())),
        "tap_slowest_ms": max(map(max, times.values())),
    }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--slowdown", type=float, default=4, help="of the browser's processor")
    parser.add_argument("--taps", type=int, default=30, help="for each game")
    options = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as data:
        async with Node(f"--data={data}") as node, async_playwright() as playwright:
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
            )
            hall = f"http://127.0.0.1:{node.port}"
            print(json.dumps(await measure(browser, hall, options.slowdown, options.taps)))


if __name__ == "__main__":
    asyncio.run(main())
