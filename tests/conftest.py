"""Settings for the whole suite, and leaving out tests whose outside programs are missing."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    max_examples=50,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
os.environ["LANGUAGE"] = "en"  # of the commands' messages

# Debian keeps these servers off an ordinary user's PATH.
_SERVER_FOLDERS = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))), "/usr/sbin"]
os.environ["PATH"] = os.pathsep.join([os.environ["PATH"], *_SERVER_FOLDERS])

# marker: (program, Debian packages)
_PROGRAMS = {
    "browser": ("chromium-headless-shell", "chromium-headless-shell fonts-noto-cjk"),
    "firefox": ("firefox-esr", "firefox-esr pulseaudio"),
    "webkit": ("WebKitWebDriver", "webkit2gtk-driver xvfb pulseaudio"),
    "postgres": ("initdb", "postgresql"),
    "redis": ("redis-server", "redis-server"),
    "nginx": ("nginx", "nginx-light"),
    "caddy": ("caddy", "caddy"),
}
_LEFT_OUT = pytest.StashKey[list[str]]()


def pytest_addoption(parser):
    parser.addoption(
        "--reason-positions",
        type=int,
        default=500,
        help="on how many positions each kind of the coach's reasons is checked",
    )


def pytest_configure(config):
    for marker, (program, _) in _PROGRAMS.items():
        config.addinivalue_line("markers", f"{marker}: needs {program}")


def pytest_collection_modifyitems(config, items):
    config.stash[_LEFT_OUT] = notes = []
    for marker, (program, packages) in _PROGRAMS.items():
        needy = [item for item in items if item.get_closest_marker(marker)]
        if needy and shutil.which(program) is None:
            note = f"{len(needy)} tests need {program}: sudo apt-get install {packages}"
            if os.environ.get("CI"):
                raise pytest.UsageError(note)
            notes.append(note)
            config.hook.pytest_deselected(items=needy)
            items[:] = [item for item in items if item not in needy]


def pytest_terminal_summary(terminalreporter, config):
    for note in config.stash.get(_LEFT_OUT, []):
        terminalreporter.write_line(f"Left out: {note}", yellow=True)
