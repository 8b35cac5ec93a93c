"""How soon a circle's link is ready to tap, on a slow phone that has never seen the hall.

    python benchmarks/phone.py [--runs 3] [--waterfall]

It needs the built client, and Chromium on PATH. It fails if the median visit in any language takes
over 2.5 s. The last line is JSON.
"""

import argparse
import asyncio
import json
import statistics
import tempfile

from browsers import LOCALES, PHONE, launch
from nodes import Node
from playwright.async_api import Browser, Page, async_playwright
from timing import machine
from wire import Visitor

from chaguan.core.registry import NAMES

LIMIT_MS = 2500
SLOWDOWN = 4
READING = 2  # seconds, between seeing a button and tapping it
BYTES_A_SECOND = 1_500_000 / 8
NETWORK = {"latency": 150, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}

# What there is to tap once the link is open, after joining, and after sitting down.
STEPS = {"link": "form button.primary", "circle": ".ways button.primary", "table": ".start button"}

# The page's clock, once the frame that holds the control has been painted.
PAINTED = """async (selector) => {
    do await new Promise(requestAnimationFrame); while (!document.querySelector(selector));
    await new Promise((resume) => setTimeout(resume));
    return performance.now();
}"""
NOTE_TAPS = "addEventListener('click', (event) => (window.tappedAt = event.timeStamp), true)"
FETCHED = "performance.getEntries().filter((each) => each.transferSize).map((e) => e.toJSON())"


async def slow_phone(browser: Browser, locale: str) -> Page:
    page = await browser.new_page(locale=locale, **PHONE)
    await page.add_init_script(NOTE_TAPS)
    session = await page.context.new_cdp_session(page)
    await session.send("Network.enable")
    await session.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


async def new_link(port: int, number: int) -> str:
    owner = await Visitor(port, number).arrive()
    games = [{"game": name} for name in NAMES]
    settings = {"name": "陈家", "time_zone": "Asia/Shanghai", "games": games}
    circle = await owner.request("POST", "/api/circles", settings)
    return f"http://127.0.0.1:{port}/j/{circle['link_key']}"


async def visit(page: Page, link: str) -> dict[str, float]:
    """The milliseconds to each step, from opening the link or from the tap before it."""
    await page.goto(link, wait_until="commit")
    times, last = {}, None
    for step, control in STEPS.items():
        if last:
            await asyncio.sleep(READING)
            await page.tap(last)
        painted = await page.evaluate(PAINTED, control)
        times[step], last = painted - await page.evaluate("window.tappedAt ?? 0"), control
    return times


async def print_waterfall(page: Page) -> None:
    for each in await page.evaluate(FETCHED):
        span = f"{each['startTime']:5.0f} to {each['responseEnd']:5.0f} ms"
        print(f"{span} {each['transferSize'] / 1000:6.1f} kB  {each['name'].split('/', 3)[3]}")


async def measure(browser: Browser, port: int, options: argparse.Namespace) -> dict[str, int]:
    """For each step, the median of the language in which it is slowest."""
    slowest = dict.fromkeys(STEPS, 0)
    for locale in options.locales:
        visits = []
        for run in range(options.runs):
            page = await slow_phone(browser, locale)
            visits.append(await visit(page, await new_link(port, run)))
            if options.waterfall and not run:
                await print_waterfall(page)
            await page.close()
        for step in STEPS:
            times = [round(each[step]) for each in visits]
            print(f"{locale}, {step}: {times} ms")
            slowest[step] = max(slowest[step], statistics.median_high(times))
    return {f"{step}_ms": time for step, time in slowest.items()}


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=3, help="in each language")
    parser.add_argument("--locales", nargs="+", default=LOCALES)
    parser.add_argument("--waterfall", action="store_true", help="list a visit's requests")
    options = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as data:
        async with Node(f"--data={data}") as node, async_playwright() as playwright:
            browser = await launch(playwright)
            figures = await measure(browser, node.port, options)
    print(json.dumps(figures))
    if figures["link_ms"] > LIMIT_MS:
        raise SystemExit(f"the link took over {LIMIT_MS} ms")


if __name__ == "__main__":
    asyncio.run(main())
