"""What a first visit downloads, and how soon a tap shows on a slow phone.

    python benchmarks/web.py [--slowdown 4] [--taps 10]

It needs the built client, and Chromium on PATH. The last line is JSON.
"""

import argparse
import asyncio
import json
import statistics
import tempfile

from browsers import LOCALES, PHONE, launch
from nodes import Node
from playwright.async_api import Browser, async_playwright
from taps import PLAYERS
from timing import machine

SETTLING = 3  # seconds, for pictures and fonts to arrive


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


async def measure(browser: Browser, hall: str, slowdown: float, taps: int) -> dict[str, object]:
    loads = {f"home {locale}": await first_load(browser, hall, locale) for locale in LOCALES}
    times = {}
    for player in PLAYERS:
        page = await browser.new_page(base_url=hall, locale=LOCALES[0], **PHONE)
        await page.request.post("/api/session", data={"nickname": "阿姨"})
        room = await page.request.post("/api/tables", data={"game": player.game})
        invitation = f"{hall}/t/{(await room.json())['id']}"
        for locale in LOCALES:
            loads[f"{player.game} invitation {locale}"] = await first_load(
                browser, invitation, locale
            )
        for kind, each in (await player(page, slowdown).collect(taps)).items():
            times[f"{player.game} {kind}"] = each
        await page.close()
    for name, kilobytes in loads.items():
        print(f"first load, {name}: {kilobytes} kB")
    for name, each in times.items():
        median = statistics.median(each)
        print(f"tap, {name}: median {median:.0f} ms, slowest {max(each)} ms, of {len(each)}")
    return {
        "first_load_kb": max(loads.values()),
        "tap_median_ms": max(map(statistics.median, times.values())),
        "tap_slowest_ms": max(map(max, times.values())),
    }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--slowdown", type=float, default=4, help="of the browser's processor")
    parser.add_argument("--taps", type=int, default=10, help="at least, of each kind")
    options = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as data:
        async with Node(f"--data={data}") as node, async_playwright() as playwright:
            browser = await launch(playwright)
            hall = f"http://127.0.0.1:{node.port}"
            print(json.dumps(await measure(browser, hall, options.slowdown, options.taps)))


if __name__ == "__main__":
    asyncio.run(main())
