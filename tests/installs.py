"""Install the last commit as strangers would, and play both games against the expert.

Run by ``make installs``. Each install is in a new environment outside the checkout, with no
extras, on a path with a space and Chinese in it, read-only, and used by somebody who is not root.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx

from tests.hall.harness import free_port, wait_for
from tests.hall.visitor import Visitor

CHECKOUT = Path(__file__).resolve().parent.parent
GAMES = ("doudizhu", "wenling")
IS_ROOT = os.geteuid() == 0
# Root's own Python may lie where nobody else can read it.
PYTHON = "/usr/bin/python3" if IS_ROOT else sys.executable
AS_STRANGER = {"user": "nobody", "group": "nogroup", "extra_groups": []} if IS_ROOT else {}
PATIENCE = 600


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)
    return done.returncode, done.stdout + done.stderr


def succeed(*command, **options):
    status, output = run(*command, **options)
    assert status == 0, output
    return output


class Install:
    def __init__(self, folder):
        self.environment, self.home = folder / "程序 env", folder / "家 home"
        self.home.mkdir()
        self.home.chmod(0o777)
        self.command = self.environment / "bin" / "chaguan"
        self.stranger = {"env": {"HOME": str(self.home)}, "cwd": self.home, **AS_STRANGER}

    @contextmanager
    def of(self, source):
        succeed(PYTHON, "-m", "venv", "--without-pip", self.environment)
        python = self.environment / "bin" / "python"
        pinned = "--constraint", CHECKOUT / "requirements" / "run.txt"
        succeed(sys.executable, "-m", "pip", "--python", python, "install", *pinned, source)
        succeed("chmod", "-R", "a+rX,a-w", self.environment)
        try:
            yield
        finally:
            succeed("chmod", "-R", "u+w", self.environment)
            shutil.rmtree(self.environment)

    @contextmanager
    def serving(self):
        port, started = free_port(), time.monotonic()
        url = f"http://127.0.0.1:{port}"
        command = self.command, "serve", "--port", str(port), "--no-browser"
        with subprocess.Popen(command, **self.stranger) as server:
            try:
                wait_for(lambda: server.poll() is not None or is_healthy(url), PATIENCE)
                print(f"  open after {time.monotonic() - started:.1f} s", flush=True)
                yield SimpleNamespace(url=url)
            finally:
                server.terminate()

    def refusal(self, *arguments):
        status, output = run(self.command, *arguments, **self.stranger)
        assert status != 0, output
        assert len(output.splitlines()) == 1, output
        return output


def is_healthy(url):
    try:
        return httpx.get(f"{url}/healthz", trust_env=False, timeout=PATIENCE).is_success
    except httpx.TransportError:
        return False


def play_against_the_expert(install, hall, game):
    # The hall lets another bot stand in while the expert compiles; the arena does not.
    contest = "arena", game, "expert", "normal", "--deals", "2", "--workers", "1"
    assert "expert wins" in succeed(install.command, *contest, **install.stranger)

    visitor = Visitor(hall)
    assert "<script" in visitor.http.get("/").text
    tab = visitor.open(
        visitor.post("/api/tables/solo", game=game, level="expert", speed="fast")["id"]
    )
    while tab.until(lambda: tab.decision is not None or tab.room["results"]).decision is not None:
        tab.act_among_bots("pass" if "pass" in tab.view["legal_actions"] else None)
    assert [seat["level"] for seat in tab.room["seats"]] == [None, *["expert"] * 3]
    print(f"  {game}: {tab.room['results'][0]['scores']}", flush=True)
    visitor.close()


def check_helpful_refusals(install):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in install.refusal("serve", "--port", str(taken.getsockname()[1]))
    unwritable = install.environment / "data"
    assert "--data" in install.refusal("serve", "--port", str(free_port()), "--data", unwritable)


def check_missing_node(clone, folder):
    tools = folder / "tools"
    tools.mkdir()
    for tool in ("make", "find"):
        (tools / tool).symlink_to(shutil.which(tool))
    status, output = run("make", "run", cwd=clone, env={"PATH": str(tools)})
    assert status != 0, output
    assert output.startswith("Building Chaguan needs Node.js"), output


def main():
    with tempfile.TemporaryDirectory(prefix="茶馆 installs ") as name:
        folder = Path(name)
        folder.chmod(0o755)
        clone, install = folder / "茶馆 clone", Install(folder)
        succeed("git", "clone", CHECKOUT, clone)
        check_missing_node(clone, folder)
        succeed(sys.executable, "-m", "build", "--outdir", folder, clone)
        [wheel] = folder.glob("*.whl")

        for source in (wheel, f"git+{clone.as_uri()}"):
            print(f"Installing {source}", flush=True)
            with install.of(source):
                check_helpful_refusals(install)
                with install.serving() as hall, ThreadPoolExecutor() as pool:
                    list(pool.map(lambda g: play_against_the_expert(install, hall, g), GAMES))
    print("Both installs play both games.")


if __name__ == "__main__":
    main()
