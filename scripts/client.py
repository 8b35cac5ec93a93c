"""Runs the web client's tools: with Node where a suitable one is installed, and else with Deno.

    python scripts/client.py build    # or any other script of web/package.json

Deno is a Python package, so Python is all that a build needs. Either way the libraries are those
of package-lock.json, from the mirror that NPM_CONFIG_REGISTRY or ~/.npmrc names, if any.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

DENO = "deno==2.9.9"

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"

_MODULES = WEB / "node_modules"
_DENO_LOCK = WEB / "deno.lock"
_GENERATED = "deno.lock", "openapi.json", "schema.d.ts"
# Each holds a digest of what its folder was made from, and is deleted with the folder.
_INSTALLED = _MODULES / ".installed"
_BUILT = ROOT / "src/chaguan/hall/static/.built"


def requirements() -> list[str]:
    """What pip must install before the tools can run."""
    return [] if _npm() else [DENO]


def is_built() -> bool:
    return holds(_BUILT, digest(_sources()))


def build() -> None:
    if not is_built():
        run("build")
        _BUILT.write_text(digest(_sources()))


def run(script: str) -> None:
    _install()
    if npm := _npm():
        _call(npm, "run", script)
    else:
        _call(_deno(), "task", script)


def digest(files: Iterable[Path], *facts: object) -> str:
    """Of contents, as files that come out of an archive may be older than what they replace."""
    contents = [(file.relative_to(ROOT).as_posix(), file.read_bytes()) for file in files]
    return hashlib.sha256(repr((sorted(contents), facts)).encode()).hexdigest()


def holds(stamp: Path, expected: str) -> bool:
    return stamp.exists() and stamp.read_bytes() == expected.encode()


def suits(version: str, ranges: str) -> bool:
    """Whether Node's ``v22.13.1`` lies in ranges of the forms ``^22.13 || >=24``."""
    found = _numbers(version)
    return any(
        found >= _numbers(least) and (sign == ">=" or found[0] == _numbers(least)[0])
        for sign, least in re.findall(r"(\^|>=)([\d.]+)", ranges)
    )


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _sources() -> Iterable[Path]:
    for folder, folders, names in os.walk(WEB):
        folders[:] = [name for name in folders if name not in (_MODULES.name, "__pycache__")]
        yield from (Path(folder, name) for name in names if name not in _GENERATED)


def _install() -> None:
    wanted = digest([WEB / "package-lock.json"], requirements())
    if holds(_INSTALLED, wanted):
        return
    if npm := _npm():
        _call(npm, "ci", "--no-audit", "--no-fund")
    else:
        # Deno reads package-lock.json only when it finds no lock of its own in these two places.
        _DENO_LOCK.unlink(missing_ok=True)
        if _MODULES.exists():
            shutil.rmtree(_MODULES)
        _call(_deno(), "install", "--quiet")
    _INSTALLED.write_text(wanted)


@cache
def _npm() -> str | None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        return None
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    package = json.loads((WEB / "package.json").read_bytes())
    return npm if suits(version, package["engines"]["node"]) else None


def _deno() -> str:
    """The package's own way to find it misses the environment that pip builds in."""
    [program] = [file for file in metadata.files("deno") or [] if file.stem == "deno"]
    return str(program.locate())


def _call(*command: str) -> None:
    settings = {"DENO_NO_UPDATE_CHECK": "1"}
    if mirror := os.environ.get("npm_config_registry"):  # noqa: SIM112 (npm takes either case)
        settings["NPM_CONFIG_REGISTRY"] = mirror
    if status := subprocess.call(command, cwd=WEB, env=os.environ | settings):
        sys.exit(status)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        build() if name == "build" else run(name)
