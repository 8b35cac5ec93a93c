"""What can be asked of any page: is it accessible, and is it laid out cleanly?"""

from pathlib import Path

from playwright.sync_api import Page

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_LAYOUT = Path(__file__).with_name("layout.js")

_SETTLE = """async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    await new Promise(requestAnimationFrame);
}"""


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
    return page.evaluate(_LAYOUT.read_text(encoding="utf-8"))
