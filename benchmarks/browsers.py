"""The browser, screen and languages in which pages are measured."""

import shutil

from playwright.async_api import Browser, Playwright

PHONE = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
LOCALES = ("zh-CN", "zh-TW", "en")


async def launch(playwright: Playwright) -> Browser:
    return await playwright.chromium.launch(
        executable_path=shutil.which("chromium-headless-shell"),
        args=["--disable-background-networking"],
    )
