"""People with browsers, visiting a hall the way friends on a home network do."""

import json
import shutil
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from playwright.sync_api import Page

LOCALES = Path(__file__).parents[2] / "web/src/locales"
_PACE = Path(__file__).with_name("pace.js")
TIMERS = Path(__file__).with_name("timers.js").read_text(encoding="utf-8")
PATIENCE_MS = 30_000  # only a failing test ever waits this long

# Under a name, the hall is no secure context, and pages lack what they lack on a home network.
HOST = "hall.test"


@dataclass(frozen=True)
class Screen:
    width: int
    height: int
    touch: bool = True

    @property
    def size(self):
        return {"width": self.width, "height": self.height}

    def __str__(self):
        return f"{self.width}x{self.height}"


DESKTOP = Screen(1280, 800, touch=False)
SIDEWAYS = Screen(844, 390)
UPRIGHT = Screen(390, 844)
SMALL = Screen(360, 640)
TINY = Screen(320, 568)
SCREENS = (DESKTOP, SIDEWAYS, UPRIGHT, SMALL)

_BROWSER_LOCALES = {"zh-Hans": "zh-CN", "zh-Hant": "zh-TW", "en": "en-GB"}
LANGUAGES = tuple(_BROWSER_LOCALES)


def launch(playwright):
    """Chromium's headless shell, which can look up no name but the hall's.

    It opens a new person's browser at about half the cost of the whole Chromium.
    """
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium-headless-shell"),
        args=[
            "--disable-background-networking",
            "--no-proxy-server",
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ],
    )


def words(key, language="zh-Hans"):
    """A message as the catalogue has it, with any arguments left unfilled."""
    area, *path = key.split(".")
    messages = json.loads((LOCALES / language / f"{area}.json").read_text(encoding="utf-8"))
    return reduce(dict.__getitem__, path, messages)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def double_tap(target, gap_ms=250):
    """Tap, and then tap the same spot again, whatever has come to be there."""
    target.hover()
    page, box = target.page, target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = page.evaluate("navigator.maxTouchPoints > 0")
    tap = page.touchscreen.tap if touch else page.mouse.click
    tap(*spot)
    press_next_after(page, gap_ms)
    tap(*spot)


def press_next_after(page, gap_ms):
    """Let the page draw, and have the next tap or key seem to come this long after the last."""
    page.evaluate(
        """async (gap) => {
            for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
            window.nextPressAfter = gap;
        }""",
        gap_ms,
    )


def call(page, method, path, body=None):
    """Call the hall as this page's person."""
    return page.evaluate(
        """async ([method, path, body]) => {
            const headers = {'Content-Type': 'application/json'};
            const reply = await fetch(path, {method, headers, body: body && JSON.stringify(body)});
            if (!reply.ok) throw new Error(await reply.text());
            return reply.json();
        }""",
        [method, path, body],
    )


def post(page, path, **body):
    return call(page, "POST", path, body)


class Visitors:
    """Each call is a new person in a browser of their own. Errors on any page are collected."""

    def __init__(self, browser, hall):
        self._browser = browser
        self._hall = hall
        self._contexts = []
        self.errors = []

    def __call__(
        self, path="/", screen=DESKTOP, language="zh-Hans", *, nickname=None, stored=None, **options
    ) -> Page:
        """``stored`` holds what the browser remembers, such as ``{"large-text": True}``.

        Motion is reduced unless the options, which are Playwright's for a context, say otherwise.
        """
        origin = f"http://{HOST}:{self._hall.port}"
        remembered = [
            {"name": f"chaguan.{name}", "value": json.dumps(value)}
            for name, value in ({"muted": True} | (stored or {})).items()
        ]
        usual = {
            "base_url": origin,
            "viewport": screen.size,
            "has_touch": screen.touch,
            "is_mobile": screen.touch,
            "locale": _BROWSER_LOCALES[language],
            "reduced_motion": "reduce",
            "storage_state": {"origins": [{"origin": origin, "localStorage": remembered}]},
        }
        context = self._browser.new_context(**usual | options)
        self._contexts.append(context)
        context.add_init_script(path=_PACE)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note_message)
        context.on("weberror", lambda event: self.errors.append(str(event.error.stack)))
        page = context.new_page()
        if nickname:
            self._become(page, nickname)
        if path:
            page.goto(path)
        return page

    def against_bots(self, game, *arguments, rules=None, level="normal", **options) -> Page:
        """A new person in seat 0 with three bots. The other arguments are those of a visit."""
        page = self(None, *arguments, **{"nickname": "阿姨"} | options)
        table = post(page, "/api/tables/solo", game=game, level=level, rules=rules or {})
        page.goto(f"/t/{table['id']}")
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _become(self, page, nickname):
        page.goto("/manifest.json")
        post(page, "/api/session", nickname=nickname)

    def _note_message(self, message):
        # Chromium logs every refusal and dropped socket, which the pages handle.
        network = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        if message.type == "error" and not network:
            self.errors.append(message.text)
