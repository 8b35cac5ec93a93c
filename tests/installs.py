"""Install the last commit as strangers would, with no Node, and play against the expert.

Run by ``make installs``. First comes ``make run`` in a fresh clone. A wheel then goes in by
``uv tool install``, and a git URL by pip. These two lie outside the checkout, have no extras, are
read-only, and are used by somebody who is not root; the second has no home either, but the
Dockerfile's settings. Every path has a space and Chinese in it.
"""

import json
import os
import re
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
DOCKERFILE = (CHECKOUT / "Dockerfile").read_text()
PINNED = "--constraint", CHECKOUT / "requirements" / "run.txt"
GAMES = ("doudizhu", "wenling")
IS_ROOT = os.geteuid() == 0
# Root's own Python may lie where nobody else can read it.
PYTHON = "/usr/bin/python3" if IS_ROOT else sys.executable
AS_STRANGER = {"user": "nobody", "group": "nogroup", "extra_groups": []} if IS_ROOT else {}
PIP, UV = [(sys.executable, "-m", tool) for tool in ("pip", "uv")]
PATIENCE = 600


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)
    return done.returncode, done.stdout + done.stderr


def succeed(*command, **options):
    status, output = run(*command, **options)
    assert status == 0, output
    return output


def keep_only_these_programs(folder, *names):
    folder.mkdir()
    for name in names:
        (folder / name).symlink_to(shutil.which(name))
    os.environ["PATH"] = str(folder)
    # A stranger's make is not run by ours.
    for inherited in ("PYTHONPATH", "MAKEFLAGS", "MAKELEVEL", "MFLAGS"):
        os.environ.pop(inherited, None)


@contextmanager
def read_only(folder):
    succeed("chmod", "-R", "a+rX,a-w", folder)
    try:
        yield
    finally:
        succeed("chmod", "-R", "u+w", folder)


@contextmanager
def serving(*command, env, **options):
    port, started = free_port(), time.monotonic()
    url, env = f"http://127.0.0.1:{port}", env | {"CHAGUAN_PORT": str(port)}
    with subprocess.Popen(command, env=env, **options) as server:
        try:
            wait_for(lambda: server.poll() is not None or is_healthy(url), PATIENCE)
            print(f"  open after {time.monotonic() - started:.1f} s", flush=True)
            yield SimpleNamespace(url=url, env=env)
        finally:
            server.terminate()


def is_healthy(url):
    try:
        return httpx.get(f"{url}/healthz", trust_env=False, timeout=PATIENCE).is_success
    except httpx.TransportError:
        return False


def play(hall, game):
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


@contextmanager
def playing_both_games(chaguan, **stranger):
    def play_the_expert(game):
        # The hall lets another bot stand in while the expert compiles; the arena does not.
        contest = "arena", game, "expert", "normal", "--deals", "2", "--workers", "1"
        assert "expert wins" in succeed(chaguan, *contest, **stranger)
        play(hall, game)

    with serving(chaguan, "serve", "--no-browser", **stranger) as hall:
        with ThreadPoolExecutor() as pool:
            list(pool.map(play_the_expert, GAMES))
        yield hall


def check_helpful_refusals(chaguan, **stranger):
    def refusal(*options):
        status, output = run(chaguan, "serve", *options, **stranger)
        assert status != 0, output
        assert len(output.splitlines()) == 1, output
        return output

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in refusal("--port", str(taken.getsockname()[1]))
    assert "--data" in refusal("--port", str(free_port()), "--data", chaguan.parent / "data")


def check_make_run(clone, home):
    print("make run", flush=True)
    own = {"CHAGUAN_DATA": str(clone.with_name("data")), "NUMBA_CACHE_DIR": str(cache_in(home))}
    command = "make", "run", f"PYTHON={PYTHON}", "ARGS=--no-browser"
    with serving(*command, cwd=clone, env=os.environ | own) as hall:
        assert "<script" in httpx.get(hall.url, trust_env=False).text
    succeed("chmod", "-R", "a+rwX", home)

    assert succeed("git", "status", "--porcelain", cwd=clone) == ""
    assert versions_installed_by_deno(clone / "web") == versions_locked_for_npm(clone / "web")
    assert succeed("make", "--silent", "setup", f"PYTHON={PYTHON}", cwd=clone) == ""
    # The half of `make test` that needs Node or Deno.
    succeed(clone / ".venv/bin/python", "scripts/client.py", "test", cwd=clone)


def versions_installed_by_deno(web):
    packages = json.loads((web / "deno.lock").read_text())["npm"]
    return {re.match(r"(@?[^@]+)@([^_]+)", package).groups() for package in packages}


def versions_locked_for_npm(web):
    packages = json.loads((web / "package-lock.json").read_text())["packages"]
    del packages[""]
    return {(path.split("node_modules/")[-1], each["version"]) for path, each in packages.items()}


def check_wheel(clone, tools, home):
    print("uv tool install, of a wheel", flush=True)
    succeed(*UV, "build", "--python", PYTHON, clone)  # by way of a source archive
    [wheel] = clone.glob("dist/*.whl")
    places = {"UV_TOOL_DIR": str(tools), "UV_TOOL_BIN_DIR": str(tools / "bin")}
    options = "--python", PYTHON, "--compile-bytecode", "--link-mode=copy", *PINNED
    succeed(*UV, "tool", "install", *options, wheel, env=os.environ | places)
    stranger = {"env": {"HOME": str(home)}, "cwd": home, **AS_STRANGER}
    with read_only(tools), playing_both_games(tools / "bin/chaguan", **stranger):
        check_helpful_refusals(tools / "bin/chaguan", **stranger)


def check_git_url(clone, tools, home):
    """In place of the wheel, whose libraries it keeps."""
    print("pip install, of a git URL", flush=True)
    python, chaguan = (tools / "chaguan/bin" / name for name in ("python", "chaguan"))
    succeed(*PIP, "--python", python, "uninstall", "--yes", "chaguan")
    succeed(*PIP, "--python", python, "install", *PINNED, f"git+{clone.as_uri()}")
    settings = dict(re.findall(r"\b((?:CHAGUAN|NUMBA)_\w+)=(\S+)", DOCKERFILE))
    env = {name: value.replace("/data", str(home)) for name, value in settings.items()}
    env |= {"CHAGUAN_HOST": "127.0.0.1", "NUMBA_CACHE_DIR": str(cache_in(home))}
    _, *health_check = json.loads(
        re.search(r"HEALTHCHECK.*?(\[.*?\])$", DOCKERFILE, re.DOTALL | re.MULTILINE)[1]
    )
    with read_only(tools), playing_both_games(chaguan, env=env, cwd="/", **AS_STRANGER) as hall:
        succeed(python, *health_check, env=hall.env)
    assert run(python, *health_check, env=hall.env)[0] != 0


def cache_in(home):
    """All three share the kernels, as compiling them is most of the cost."""
    return home / ".cache/chaguan"


def main():
    with tempfile.TemporaryDirectory(prefix="茶馆 installs ") as name:
        folder = Path(name)
        folder.chmod(0o755)
        clone, tools, home = (folder / each for each in ("茶馆 clone", "程序 tools", "家 home"))
        home.mkdir()
        succeed("git", "clone", CHECKOUT, clone)
        keep_only_these_programs(folder / "path", "chmod", "git", "make", "uname")
        check_make_run(clone, home)
        check_wheel(clone, tools, home)
        check_git_url(clone, tools, home)
    print("Every install plays.")


if __name__ == "__main__":
    main()
