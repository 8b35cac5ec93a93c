"""The manual's examples run, its links lead somewhere, and its tables match the code."""

import re
from pathlib import Path

import pytest

import chaguan
from chaguan.core.registry import NAMES
from tests.examples import EXAMPLE, run_examples

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(text_of(page))], ids=lambda page: page.name
)
def test_the_examples_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run_examples(text_of(page), page.name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', text_of(page))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_source_file_that_a_page_names_exists():
    folders = ("src", "web/src", "web/scripts", "tests", "benchmarks", "examples", "scripts")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.*")]
    for page in ROOT.glob("docs/**/*.md"):
        for path in re.findall(r"`([\w/<>.]+\.(?:py|ts|svelte))`", text_of(page)):
            pattern = re.sub(r"<\w+>", "*", path)
            assert any(file.match(pattern) for file in files), f"{page.name}: {path}"


@pytest.mark.parametrize("name", NAMES)
def test_each_part_of_an_observation_is_documented_in_order(name):
    layout = chaguan.BatchEnv(name, 1).layout
    rows = [
        rf"\| `{part}` \| {' × '.join(map(str, layout[part].shape or [1]))} \|.*\n"
        for part in layout.names
    ]
    assert re.search("".join(rows), text_of(ROOT / "docs/bot-writers/environments.md"))


def test_the_service_never_restarts_often_enough_for_systemd_to_give_up():
    page = text_of(ROOT / "deploy/chaguan.service")
    [pause] = re.findall(r"^RestartSec=(\d+)$", page, re.MULTILINE)
    assert int(pause) * 5 > 10, "by default it allows 5 starts in 10 s"
