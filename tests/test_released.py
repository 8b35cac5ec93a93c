"""Programs written for the first release still run, and its rule-based bots choose as they did."""

import json
import re
from pathlib import Path

import pytest

import chaguan
from tests.examples import run_examples

FOLDER = Path(__file__).parent / "cases" / "released-library"
PAGES = dict(
    re.findall(
        r"^## (\S+)\n(.*?)(?=^## |\Z)",
        (FOLDER / "examples.md").read_text("utf-8"),
        re.MULTILINE | re.DOTALL,
    )
)
HANDS = [json.loads(line) for line in (FOLDER / "hands.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_of_its_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run_examples(PAGES[page], page)


def test_its_records_replay_to_the_same_scores_and_its_seeds_give_the_same_deals():
    for hand in HANDS:
        record = hand["record"]
        assert list(chaguan.replay(record).scores) == hand["scores"]
        dealt = chaguan.new_game(record["game"], hand["seed"], rules=record["rules"])
        assert dealt.deal == record["deal"]


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("name", ["doudizhu", "wenling"])
def test_each_level_chooses_as_it_did(name, level):
    bot, asked, changed = chaguan.new_bot(name, level), 0, {}
    for hand in (hand for hand in HANDS if hand["record"]["game"] == name):
        game = chaguan.replay(hand["record"], upto=0)
        for number, (seat, action) in enumerate(hand["record"]["actions"]):
            if choices := hand["choices"].get(str(number)):
                made = choices[["easy", "normal"].index(level)]
                asked += 1
                if (choice := bot.choose(game.view(seat))) != made:
                    changed[hand["seed"], number] = choice
            game.play(seat, action)
    assert asked == 500
    assert not changed
