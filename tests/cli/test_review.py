import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from chaguan import ChaguanError
from chaguan.cli import app
from tests.blunders import BLUNDERS, refused_win


def review(record, *options):
    command, file = ["review", "-", *options], json.dumps(record)
    return CliRunner().invoke(app, command, input=file, catch_exceptions=False).stdout


@pytest.mark.parametrize("blunder", BLUNDERS.values())
def test_the_json_has_a_verdict_for_each_action_of_a_library_record(blunder):
    record = blunder().record()
    *earlier, last = moves = json.loads(review(record, "--json"))
    assert [[move["seat"], move["action"]] for move in moves] == record["actions"]
    assert all(move["cost"] >= 0 for move in earlier)
    assert last["cost"] > 0
    assert last["best"] != last["action"]


def test_the_readable_review_gives_the_better_choice_and_why():
    printed = review(refused_win().record(), "--seat", "0")
    assert "move 5, discard 5m: win gains" in printed
    assert "You could have won here, with a total of 500." in printed
    assert "Seat 1" not in printed


def test_there_is_no_fifth_seat():
    with pytest.raises(ChaguanError, match="seats are 0 to 3"):
        review(refused_win().record(), "--seat", "4")


def test_every_option_can_be_listed_with_its_outlook_and_reasons():
    record = refused_win().record()
    last = json.loads(review(record, "--seat", "0", "--json", "--explain"))[-1]
    best, *others = last["candidates"]
    assert (best["action"], best["reasons"], best["outlook"]["total"]) == ("win", [], 500)
    assert {each["reasons"][0]["code"] for each in others} == {"review.facts.win_refused"}
    assert " discard 5m (played): ready, useful " in review(record, "--seat", "0", "--explain")


def test_the_manual_shows_what_the_command_prints():
    root = Path(__file__).parents[2]
    page = (root / "docs/bot-writers/reviews.md").read_text(encoding="utf-8")
    file, options, shown = re.search(r"\$ chaguan review (\S+) (.*)\n([^`]*)", page).groups()
    printed = review(json.loads((root / file).read_bytes()), *options.split())
    points = re.compile(r"[\d.]+ points")  # their last digits may differ between processors
    assert points.sub("", printed) == points.sub("", shown)
