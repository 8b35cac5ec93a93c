"""A hall of its own and a phone's browser, and what each spends on a page or a request."""

import shutil
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from nodes import Node
from playwright.async_api import BrowserContext, CDPSession, Page, async_playwright
from progress import until_idle
from sqlalchemy import Engine
from wire import Visitor

from chaguan.hall.common.settings import Settings
from chaguan.hall.store.engines import open_engine
from size_cases.costs import Cost

Action = Callable[[], Awaitable[object]]

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "locale": "en"}
# With no public address a hall draws no QR codes. Nothing connects to this one.
FLAGS = "--public-url=http://hall.invalid", "--door=open"

# These run in the page itself, since Playwright's own searches would count as the page's work.
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
READ_TO_THE_END = f"""async () => {{
    const painted = {PAINTED};
    const older = document.querySelector('section > ul + button');
    const listed = () => document.querySelectorAll('[data-match]').length;
    while (location.pathname === '/history' && older.isConnected) {{
        const known = listed();
        older.click();
        do await painted(); while (older.isConnected && listed() === known);
    }}
    await painted();
}}"""
EXPECT_A_CHANGE = """(selector) => {
    const part = document.querySelector(selector);
    const anything = { subtree: true, childList: true, characterData: true };
    window.changed = new Promise((done) => new MutationObserver(done).observe(part, anything));
}"""
API_BYTES = """performance.getEntriesByType('resource')
    .filter(({ name }) => name.includes('/api/'))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


class Tab:
    """An open page, and what it has spent so far."""

    def __init__(self, page: Page, meter: CDPSession) -> None:
        self.page, self._meter = page, meter
        self._socket_bytes = 0
        page.on("websocket", lambda socket: socket.on("framereceived", self._count))

    async def seconds(self) -> float:
        metrics = (await self._meter.send("Performance.getMetrics"))["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    async def received(self) -> int:
        return self._socket_bytes + await self.page.evaluate(API_BYTES)

    def _count(self, frame: str) -> None:
        self._socket_bytes += len(frame.encode())


@dataclass
class Stage:
    node: Node
    database: Engine
    browser: BrowserContext
    runs: int

    async def sign_in(self, visitor: Visitor | None = None) -> tuple[Visitor, str]:
        """The browser becomes this visitor, or a new one. Gives their id too."""
        visitor = visitor or await Visitor(self.node.port, 0).arrive()
        name, _, value = visitor.cookie.partition("=")
        await self.browser.add_cookies([{"name": name, "value": value, "url": self._url("/")}])
        return visitor, (await visitor.request("GET", "/api/me"))["id"]

    async def page(self, name: str, size: str, path: str, ready: str, once: bool = False) -> Cost:
        """Opening a page, until `ready` is there and all is painted."""
        runs = []
        for _ in range(1 if once else self.runs):
            before = self.node.cpu_seconds()
            async with self._opened(path, ready) as tab:
                spent = self.node.cpu_seconds() - before
                runs.append((spent, await tab.seconds(), await tab.received()))
        return _least(name, size, runs)

    async def change(self, name: str, size: str, path: str, ready: str, action: Action) -> Cost:
        """Something that another device does, until an open page has painted it in `ready`."""
        runs = []
        async with self._opened(path, ready) as tab:
            for _ in range(self.runs):
                await tab.page.evaluate(EXPECT_A_CHANGE, ready)
                received = await tab.received()
                hall, page = self.node.cpu_seconds(), await tab.seconds()
                await action()
                await tab.page.evaluate(f"() => window.changed.then({PAINTED})")
                hall, page = self.node.cpu_seconds() - hall, await tab.seconds() - page
                runs.append((hall, page, await tab.received() - received))
        return _least(name, size, runs)

    async def request(self, name: str, size: str, action: Action, once: bool = False) -> Cost:
        """The mean, as the system counts a process's time in hundredths of a second."""
        runs, before = 1 if once else self.runs, self.node.cpu_seconds()
        for _ in range(runs):
            await action()
        return Cost(name, size, (self.node.cpu_seconds() - before) / runs)

    async def download(self, name: str, size: str, path: str) -> Cost:
        url = self._url(path)
        return await self.request(
            name, size, lambda: self.browser.request.get(url, fail_on_status_code=True)
        )

    @asynccontextmanager
    async def _opened(self, path: str, ready: str) -> AsyncIterator[Tab]:
        async with await self.browser.new_page() as page:
            meter = await self.browser.new_cdp_session(page)
            await meter.send("Performance.enable", {"timeDomain": "threadTicks"})
            tab = Tab(page, meter)
            await page.goto(self._url(path))
            await page.wait_for_selector(ready, state="attached")
            await page.evaluate(READ_TO_THE_END)
            yield tab

    def _url(self, path: str) -> str:
        return f"http://127.0.0.1:{self.node.port}{path}"


@asynccontextmanager
async def new_stage(runs: int) -> AsyncIterator[Stage]:
    with tempfile.TemporaryDirectory() as data:
        async with Node(f"--data={data}", *FLAGS) as node, async_playwright() as playwright:
            chromium = await playwright.chromium.launch(
                executable_path=shutil.which("chromium-headless-shell"),
                args=["--disable-background-networking"],
            )
            browser = await chromium.new_context(**PHONE)
            browser.set_default_timeout(120_000)
            await until_idle(node)
            yield Stage(node, open_engine(Settings(data=data)), browser, runs)


def _least(name: str, size: str, runs: list[tuple[float, float, int]]) -> Cost:
    hall, page, received = zip(*runs, strict=True)
    return Cost(name, size, min(hall), min(page), min(received))
