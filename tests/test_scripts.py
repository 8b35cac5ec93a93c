"""The starters, and the choice between Node and Deno. tests/installs.py runs them for real."""

import importlib
import io
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def start(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    module = importlib.import_module("start")
    module.client._npm.cache_clear()
    return module


def fake(folder, program, script):
    (folder / program).write_text(f"#!/bin/sh\n{script}\n")
    (folder / program).chmod(0o755)


@pytest.mark.parametrize(
    ("version", "suits"),
    [(version, True) for version in ("20.19.0", "22.13.1", "24.0.0", "100.1.0")]
    + [(version, False) for version in ("18.20.4", "20.18.3", "21.7.0", "22.12.0", "23.11.0", "")],
)
def test_deno_is_needed_unless_node_suits(start, tmp_path, monkeypatch, version, suits):
    fake(tmp_path, "node", f"echo v{version}")
    fake(tmp_path, "npm", "")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert start.client.requirements() == ([] if suits else [start.client.DENO])


def test_a_node_without_npm_does_not_suit(start, tmp_path, monkeypatch):
    fake(tmp_path, "node", "echo v24.0.0")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert start.client.requirements() == [start.client.DENO]


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("1\n", ["--lan"]),
        (" １ \n", ["--lan"]),
        ("\nyes\n2\n", []),
        ("https：//tea.example.org \n", ["--public-url=https://tea.example.org"]),
    ],
)
def test_a_starter_asks_until_it_knows_who_will_play(start, monkeypatch, typed, options):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert start.ask_who_plays() == options


@pytest.fixture
def double_click(tmp_path):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))

    def run(*options, starter=ROOT / "start-mac.command"):
        only_ours = {"PATH": str(tmp_path)}
        return subprocess.run([starter, *options], env=only_ours, capture_output=True, text=True)

    return run


def test_the_mac_starter_passes_over_an_old_python(double_click, tmp_path):
    fake(tmp_path, "python3.13", "exit 1")
    fake(tmp_path, "python3", '[ "$1" = -c ] || echo "$@"')
    assert double_click().stdout == "scripts/start.py --ask\n"
    assert double_click("--port", "9").stdout == "scripts/start.py --port 9\n"


def test_the_mac_starter_says_in_both_languages_what_is_missing(double_click, tmp_path):
    chinese, english = (done := double_click()).stdout.splitlines()
    assert done.returncode == 1
    assert chinese.startswith("还缺 Python")
    assert english.startswith("Python 3.11 or newer is missing")
    alone = shutil.copy(ROOT / "start-mac.command", tmp_path)
    assert "unpacked Chaguan folder" in double_click(starter=alone).stdout


def test_the_windows_starter_has_the_line_ends_that_its_labels_need():
    text = (ROOT / "start-windows.cmd").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n")
