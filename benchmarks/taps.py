"""Playing against bots by touch, and timing each tap until the screen shows a change."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections import defaultdict
from typing import ClassVar

from playwright.async_api import Locator, Page

BETWEEN_TAPS = 0.6  # seconds; a quicker tap would be taken for part of the last

# The later of two moments. One is the end of the frame that draws the page's first change, which
# may wait for the hall. The other is the browser's own measure of when the first frame after the
# tap's handlers was on the screen, which is to the nearest 8 ms and is not reported under 16 ms.
WATCH_A_TAP = """() => {
    let touched, drawn, shown = 0;
    addEventListener('pointerdown', ({timeStamp}) => (touched ??= timeStamp), {capture: true});
    const changes = new MutationObserver(() => {
        if (touched === undefined) return;
        changes.disconnect();
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => (drawn = performance.now());
        requestAnimationFrame(() => port2.postMessage(0));
    });
    const anything = {subtree: true, childList: true, attributes: true, characterData: true};
    changes.observe(document.body, anything);
    const frames = new PerformanceObserver((entries) => {
        for (const {interactionId, startTime, duration} of entries.getEntries()) {
            if (interactionId) shown = Math.max(shown, startTime + duration);
        }
    });
    frames.observe({type: 'event', durationThreshold: 16});
    window.tapTime = () => drawn && (frames.disconnect(), Math.max(drawn, shown) - touched);
}"""

# Cards overlap, so the middle of one may belong to the next.
FREE_SPOT = """(element) => {
    const {left, top, width, height} = element.getBoundingClientRect();
    return [0.5, 0.15]
        .flatMap((x) => [0.5, 0.15].map((y) => [left + x * width, top + y * height]))
        .find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""

TURN_OR_BILL = """() => document.querySelector('[role=dialog]')
    || (document.title.includes('轮到你了') && !document.querySelector('main [aria-busy=true]'))"""


class Player(ABC):
    game: ClassVar[str]
    kinds: ClassVar[tuple[str, ...]]
    """Of tap. The first comes only at the start of a hand."""

    def __init__(self, page: Page, slowdown: float) -> None:
        self._page = page
        self._slowdown = slowdown
        self.times: dict[str, list[int]] = defaultdict(list)

    async def collect(self, count: int) -> dict[str, list[int]]:
        """The milliseconds of at least so many taps of each kind."""

        def lacks(kinds: tuple[str, ...]) -> bool:
            return any(len(self.times[kind]) < count for kind in kinds)

        while lacks(self.kinds):
            request = {"game": self.game, "speed": "fast"}
            reply = await self._page.request.post("/api/tables/solo", data=request)
            table = (await reply.json())["id"]
            await self._page.goto(f"/t/{table}")
            processor = await self._page.context.new_cdp_session(self._page)
            await processor.send("Emulation.setCPUThrottlingRate", {"rate": self._slowdown})
            while await self._has_a_turn():
                if len(self.times["menu"]) < count:
                    await self.tap("menu", self.button("菜单"))
                    await self.tap("close", self.button("关闭"))
                await self.take_a_turn()
                if not lacks(self.kinds[1:]):
                    break
            await processor.detach()
            await self._page.request.post(f"/api/tables/{table}/leave")
        return self.times

    @abstractmethod
    async def take_a_turn(self) -> None: ...

    def button(self, name: str) -> Locator:
        """The enabled buttons whose names begin with this pattern."""
        return self._page.get_by_role("button", name=re.compile(f"^({name})"), disabled=False)

    @property
    def hand(self) -> Locator:
        return self._page.get_by_role("group", name="手牌").last.get_by_role("button")

    async def tap(self, kind: str, target: Locator) -> None:
        element = await target.first.element_handle()
        spot = await (await self._page.wait_for_function(FREE_SPOT, arg=element)).json_value()
        await self._page.evaluate(WATCH_A_TAP)
        await self._page.touchscreen.tap(*spot)
        await asyncio.sleep(BETWEEN_TAPS)
        time = await self._page.wait_for_function("() => tapTime()")
        self.times[kind].append(round(await time.json_value()))

    async def _has_a_turn(self) -> bool:
        await self._page.wait_for_function(TURN_OR_BILL, polling=200, timeout=120_000)
        await asyncio.sleep(2 * BETWEEN_TAPS)  # for the pieces to land
        return not await self._page.get_by_role("dialog").count()


class DoudizhuPlayer(Player):
    game = "doudizhu"
    kinds = "bid", "raise", "hint", "play", "pass", "menu"

    async def take_a_turn(self) -> None:
        if await self.button("不叫").count():
            return await self.tap("bid", self.button("3分"))
        if await (decline := self.button("不摊|不报")).count():
            return await self.tap("declare", decline)
        may_pass = await self.button("不出").count()
        if may_pass and len(self.times["pass"]) < len(self.times["play"]):
            return await self.tap("pass", self.button("不出"))
        for kind in "raise", "lower":
            await self.tap(kind, self.hand.last)
        if await self.button("提示").count():
            await self.tap("hint", self.button("提示"))
        if await self.button("出牌").count():
            return await self.tap("play", self.button("出牌"))
        return await self.tap("pass", self.button("不出"))


class WenlingPlayer(Player):
    game = "wenling"
    kinds = "menu", "raise", "discard", "claim"

    async def take_a_turn(self) -> None:
        if await (claim := self.button("胡|碰|吃")).count():
            await self.tap("claim", claim)
            if await (run := self.button("吃 .+")).count():  # there is more than one chow
                await self.tap("claim", run)
        elif await self.button("过").count():
            await self.tap("pass", self.button("过"))
        else:
            tile = self.hand.and_(self._page.locator(":not(.barred)")).last
            for kind in "raise", "discard":
                await self.tap(kind, tile)


PLAYERS = DoudizhuPlayer, WenlingPlayer
