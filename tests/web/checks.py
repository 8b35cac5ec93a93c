"""What can be asked of any page: is it accessible, laid out cleanly, and legible?"""

import json
import os
from collections import defaultdict
from itertools import product
from pathlib import Path

from playwright.sync_api import Page

from tests.web.browsing import LANGUAGES, SCREENS, TINY

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
_LEGIBILITY = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")

_SETTLE = """async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    await new Promise(requestAnimationFrame);
}"""

# The page follows what another tab stores, so it needs no reload.
_READ_AS = """async (language, large) => {
    for (const [name, value] of [['language', language], ['large-text', large]]) {
        localStorage.setItem(`chaguan.${name}`, JSON.stringify(value));
        dispatchEvent(new StorageEvent('storage', {key: `chaguan.${name}`}));
    }
    do await new Promise(requestAnimationFrame);
    while (document.documentElement.lang !== language);
}"""

_READER = """[document.documentElement.lang, document.documentElement.matches('.large-text')]"""

_MEASURE = f"""async (reader) => {{
    await ({_READ_AS})(...reader);
    await ({_SETTLE})();
    const {{faults, sizes}} = ({_LEGIBILITY.rstrip().removesuffix(";")})();
    return JSON.stringify([faults.concat(({_LAYOUT.rstrip().removesuffix(";")})()), sizes]);
}}"""


def settle(page: Page) -> None:
    """Bring fonts, sizes and animations to rest."""
    page.evaluate(_SETTLE)


def accessibility_faults(page: Page) -> list[str]:
    """The serious and critical findings of axe-core."""
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false}).then(found => found.violations)"
    )
    return [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def layout_faults(page: Page) -> list[str]:
    """What overlaps, is clipped or scrolls sideways, in the top dialog or else the whole page."""
    settle(page)
    return page.evaluate(_LAYOUT)


def looks_faults(page: Page, name: str, screens=(*SCREENS, TINY), languages=LANGUAGES) -> list[str]:
    """Faults of layout and legibility on each screen, in each language, in usual and large text.

    The page ends as it began. Set SCREENSHOTS to a folder to keep the pictures.
    """
    viewport, reader = page.viewport_size, page.evaluate(_READER)
    places = defaultdict(list)
    for screen in screens:
        page.set_viewport_size(screen.size)
        usual = {}
        for large, language in product((False, True), languages):
            place = f"{screen}-{language}{'-large' * large}"
            faults, sizes = json.loads(page.evaluate(_MEASURE, [language, large]))
            for fault in faults + _shrunken(usual.setdefault(language, sizes), sizes):
                places[fault].append(place)
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{name}-{place}.png"))
    page.set_viewport_size(viewport)
    page.evaluate(_MEASURE, reader)
    return [f"{name}: {fault} at {', '.join(where)}" for fault, where in places.items()]


def _shrunken(usual, large):
    return [
        f"large text makes {thing} smaller"
        for thing, size in usual.items()
        if large.get(thing, size) < size * 0.98
    ]
