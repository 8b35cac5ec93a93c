"""The hosts' pages say the same in both languages, and keep each reader in their own."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
CHINESE = sorted(ROOT.glob("docs/hosts/*.zh.md"))
ENGLISH = sorted(set(ROOT.glob("docs/hosts/*.md")) - set(CHINESE))


def found(pattern, page):
    return set(re.findall(pattern, page.read_text(encoding="utf-8"), re.DOTALL))


@pytest.mark.parametrize("page", [ROOT / "README.zh.md", *CHINESE], ids=lambda page: page.name)
def test_a_chinese_page_leads_only_to_chinese_pages_on_hosting(page):
    links = found(r"(?<!\[English)\]\(([^)#]+\.md)", page)
    assert not {(page.parent / link).resolve() for link in links} & set(ENGLISH)


@pytest.mark.parametrize("page", ENGLISH, ids=lambda page: page.name)
def test_the_chinese_page_has_every_command_and_flag_of_the_english(page):
    def commands(page):
        blocks = "".join(found(r"```\w+\n(.*?)```", page))
        lines = {line.partition("#")[0].strip() for line in blocks.splitlines()}
        return {line for line in lines if "token" not in line} | found(r"\n\| `(--[\w-]+)`", page)

    assert commands(page) <= commands(page.with_suffix(".zh.md"))
