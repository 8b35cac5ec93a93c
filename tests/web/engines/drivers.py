"""Debian's Firefox and WebKitGTK, behind the few commands that both drivers have.

Playwright drives only its own builds of them. Debian has no geckodriver, so Firefox is driven by
Marionette, which is built into it.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.hall.harness import PATIENCE, free_port, wait_for


class Firefox:
    def __init__(self, folder, closing: ExitStack):
        self.downloads = folder / "downloads"
        # Marionette's own preferences switch off telemetry, updates and the checks for a network.
        preferences = {
            "network.dns.disabled": True,
            "network.proxy.type": 0,
            "media.navigator.streams.fake": True,
            "media.navigator.permission.disabled": True,
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False,
            "gfx.webrender.software": True,
        }
        self.driver = Marionette(
            bin=shutil.which("firefox-esr"),
            app="fxdesktop",
            port=free_port(),
            headless=True,
            prefs=preferences,
            workspace=str(folder),
            gecko_log=str(folder / "log.txt"),
            startup_timeout=PATIENCE,
        )
        closing.callback(self.driver.cleanup)
        self.driver.start_session()

    def open(self, url):
        self.driver.navigate(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def press(self, x, y, *, release=True):
        mouse = self._mouse().pointer_move(x, y, duration=0).pointer_down()
        (mouse.pointer_up() if release else mouse).perform()

    def release(self):
        self._mouse().pointer_up().perform()

    def write(self, text):
        self.driver.get_active_element().send_keys(text)

    def resize(self, width, height):
        self.driver.set_window_rect(width=width, height=height)

    def screenshot(self):
        return self.driver.screenshot(format="binary", full=False)

    def _mouse(self):
        return self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})


class WebKit:
    def __init__(self, folder, closing: ExitStack):
        self.downloads = folder  # its home
        options = webdriver.WebKitGTKOptions()
        [browser] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        options.binary_location = str(browser)
        options.add_argument("--automation")
        options.add_argument("--enable-mock-capture-devices=true")
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": closing.enter_context(_display()),
            "PULSE_SERVER": os.environ["PULSE_SERVER"],
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
        }
        # Given the driver's path, Selenium does not run its Manager, which would go online.
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"),
            log_output=str(folder / "log.txt"),
            env=environment,
        )
        self.driver = closing.enter_context(webdriver.WebKitGTK(options, service))

    def open(self, url):
        self.driver.get(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def press(self, x, y, *, release=True):
        actions = ActionBuilder(self.driver, duration=0)
        mouse = actions.pointer_action.move_to_location(x, y).pointer_down()
        if release:
            mouse.pointer_up()
        actions.perform()

    def release(self):
        actions = ActionBuilder(self.driver)
        actions.pointer_action.pointer_up()
        actions.perform()

    def write(self, text):
        self.driver.switch_to.active_element.send_keys(text)

    def resize(self, width, height):
        self.driver.set_window_size(width, height)

    def screenshot(self):
        return self.driver.get_screenshot_as_png()


@contextmanager
def sound_server():
    """A loudspeaker that leads nowhere. With none at all, Firefox runs no audio."""
    with TemporaryDirectory() as folder:  # a socket's path must be short
        socket = Path(folder, "socket")
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=error"]
        command += ["-L", "module-null-sink"]
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        environment = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=environment) as server:
            try:
                wait_for(socket.exists)
                yield f"unix:{socket}"
            finally:
                server.terminate()


@contextmanager
def _display():
    """An X server with no screen, which picks a free number and prints it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
