"""A person at a page in Firefox or WebKit. Every step waits until the page is ready for it."""

from pathlib import Path

from tests.hall.harness import wait_for
from tests.web.browsing import PATIENCE_MS

_PROBE = Path(__file__).with_name("page.js").read_text(encoding="utf-8")


def named(role, name):
    """One step of a path to an element. The name is a regular expression for all of it."""
    return role, f"^(?:{name})$"


class Tab:
    def __init__(self, engine, hall):
        self.engine, self._hall = engine, hall
        engine.open(f"{hall.url}/icon.svg")
        engine.run("""localStorage.setItem('chaguan.language', '"zh-Hans"')""")

    def open(self, path):
        assert self.errors() == []
        self.engine.open(self._hall.url + path)
        self.engine.run(_PROBE)

    def errors(self):
        return self.engine.run("return window.probe?.errors ?? []")

    def until(self, script, *arguments):
        return self._wait(lambda: self.engine.run(f"return {script}", *arguments))

    def count(self, *path):
        return self.engine.run("return probe.count(arguments[0])", path)

    def see(self, *path):
        self._wait(lambda: self.count(*path))

    def read(self, text):
        self.until("document.body.innerText.includes(arguments[0])", text)

    def tap(self, *path, release=True):
        def hits():
            self.engine.press(*self.until("probe.aim(arguments[0])", path), release=release)
            missed = self.engine.run("return probe.missed()")
            if missed and not release:
                self.engine.release()
            return not missed

        self._wait(hits)

    def press(self, *names):
        for name in names:
            self.tap(named("button", name))

    def fill(self, name, text):
        self.tap(named("textbox", name))
        self.engine.run("document.activeElement.select()")
        self.engine.write(text)

    def downloaded(self, pattern):
        """A browser writes under another name, and may leave an empty file under the right one."""
        files = self.engine.downloads.glob
        return self._wait(lambda: b"".join(file.read_bytes() for file in files(pattern)))

    def _wait(self, condition):
        return wait_for(condition, PATIENCE_MS / 1000)
