"""Every refusal that can reach a page has its wording. The client's own tests compare languages."""

import json
import re
from functools import reduce
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import chaguan
from chaguan.core.errors import ChaguanError, Reason
from chaguan.core.registry import NAMES
from chaguan.hall.study.replays import read_record
from tests.records import hall_record

LOCALES = Path(__file__).parents[2] / "web/src/locales"
NEVER_ON_A_PAGE = {"arena", "client", "doctor", "extras", "host", "learn"}


def reasons():
    root = Path(chaguan.__file__).parent
    for file in root.rglob("*.py"):
        areas = set(re.findall(r'\(Reason, area="(\w+)"', file.read_text(encoding="utf-8")))
        if areas - NEVER_ON_A_PAGE:
            import_module(".".join(file.relative_to(root.parent).with_suffix("").parts))
    return [each for each in Reason.known() if each.code.split(".")[0] not in NEVER_ON_A_PAGE]


def wording(code, language="en"):
    area, *path = code.split(".")
    file = LOCALES / language / f"{area}.json"
    messages = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return reduce(lambda found, name: found.get(name, {}), path, messages) or ""


def test_every_reason_is_in_the_catalogues():
    codes = [reason.code for reason in reasons()]
    assert {"game.errors.hand_over", "hall.errors.late"} <= set(codes)
    assert [code for code in codes if not wording(code)] == []


def test_no_wording_needs_an_argument_that_its_reason_lacks():
    def lacking(reason):
        given = {name for _, name, _, _ in Formatter().parse(reason.value)}
        # A brace that follows a word opens one branch of a select, not an argument.
        needed = re.findall(r"\{(\w+), *(?:select|plural)|\{(\w+)\}", wording(reason.code))
        branches = set(re.findall(r"[,}] *=?\w+ *\{(\w+)\}", wording(reason.code)))
        return {a or b for a, b in needed} - given - branches

    assert {each.code: lacking(each) for each in reasons() if lacking(each)} == {}


def damaged(whole):
    """Copies of a document, each with one part missing or replaced."""
    yield from (None, True, -1, "坏", [], {"坏": 1})
    if isinstance(whole, dict):
        for name, part in whole.items():
            yield {other: kept for other, kept in whole.items() if other != name}
            yield from (whole | {name: broken} for broken in damaged(part))
    elif isinstance(whole, list) and whole:
        yield whole[1:]
        yield from ([broken, *whole[1:]] for broken in damaged(whole[0]))


@pytest.mark.parametrize("name", NAMES)
def test_a_damaged_record_is_refused_in_chinese_with_no_english_word(name):
    worded = set()
    for record in damaged(hall_record(name)):
        try:
            read_record(json.dumps(record).encode())
        except ChaguanError as error:
            for language in "zh-Hans", "zh-Hant":
                worded.add(wording(error.reason.code, language).format(**error.arguments))
    assert len(worded) > 20
    assert [text for text in worded if re.search("[A-Za-z]{3}", text)] == []
