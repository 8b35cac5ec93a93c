"""Real halls on a free port of 127.0.0.1: on a thread of the test, or in a process to kill.

    with ThreadHall(tmp_path, timing={"bot_pause": 0.05}) as hall:
        hall.deal_next(deal)                  # the next hand dealt at any table
        hall.script((1, "bid 3"), (1, "tanda"))  # what bots and autopilots do, by seat
        page.goto(hall.url)

Other hands all have one fixed deal, and bots one seed, so that no test passes by luck.
Keyword arguments are `Settings`; ``timing`` overrides fields of `Timing`, whose pauses are zero.
"""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from functools import cache
from pathlib import Path

import httpx
import psutil

from chaguan.hall.common.ports import listen
from chaguan.hall.common.settings import Settings
from chaguan.hall.hall import Hall
from chaguan.hall.runtime.server import Server
from chaguan.hall.runtime.warmup import Compilers, uncompiled
from chaguan.hall.store.engines import open_engine
from tests.hall import rigged

PATIENCE = 120  # seconds: only a failing test ever waits this long


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


class _Hall:
    def __init__(self, folder, timing=None, **settings):
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"port": self.port, "data": self.data, "browser": False} | settings
        self.rig = rigged.Rig(self.folder / "rig.json")
        self.set_timing(**timing or {})

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def set_timing(self, **timing):
        """For the tables that are opened or loaded from now on."""
        self.rig.change(timing=timing)

    def deal_next(self, *deals):
        self.rig.change(deals=deals)

    def deal_fairly(self):
        """Shuffle the next hand as a real hall does. The test must then hold for any deal."""
        self.deal_next(rigged.FAIR)

    def script(self, *moves):
        """Each is (seat, action). A seat's bot plays as usual until its next one is legal."""
        self.rig.change(script=moves)


class ThreadHall(_Hall):
    """Starts in a few hundredths of a second. Its parts are in ``hall``."""

    def start(self):
        _compile_once()
        settings = Settings(**self.settings)
        self.data.mkdir(exist_ok=True)
        self.engine = open_engine(settings)
        game_services = rigged.RiggedGameServices(self.rig)
        game_services.experts_are_ready = True
        self.hall = Hall(settings, self.port, self.engine, game_services)
        opened = threading.Event()
        self.server = Server(self.hall, opened.set)
        self.listener = listener = listen(settings.listen_on, self.port)
        self._thread = threading.Thread(target=self.server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert opened.wait(PATIENCE)

    def stop(self):
        self.server.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive(), "the hall did not stop"

    def restart(self):
        self.stop()
        self.start()


class ProcessHall(_Hall):
    """Goes through all that ``chaguan serve`` does. What it printed is in ``output``."""

    def start(self):
        settings = {f"CHAGUAN_{name.upper()}": str(value) for name, value in self.settings.items()}
        command = [sys.executable, "-P", rigged.__file__, self.rig.file]
        with (self.folder / "output.txt").open("ab") as output:
            self.process = subprocess.Popen(
                command, env=os.environ | settings, stdout=output, stderr=output
            )
        wait_for(self._is_healthy)

    @property
    def output(self):
        return (self.folder / "output.txt").read_text()

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        self.start()

    def limit_file_size(self, size):
        """With 0 every write fails, as on a full disk."""
        psutil.Process(self.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    def _is_healthy(self):
        assert self.process.poll() is None, self.output
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False


@cache
def _compile_once():
    with closing(Compilers()) as compilers:
        compilers.start(missing := uncompiled())
        for name in missing:
            compilers.load(name)
