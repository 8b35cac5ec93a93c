import json

import numpy as np
import pytest

import chaguan
from chaguan.core.registry import NAMES
from tests.playing import finished


def lines_of(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "hands.jsonl"


@pytest.mark.parametrize("name", NAMES)
def test_rows_are_what_the_environment_would_have_given(name, file):
    players = [{"pseudonym": f"p{seat}", "bot": seat == 2} for seat in range(4)]
    records = [finished(each, 5).record() | {"players": players, "stake": 3} for each in NAMES]
    file.write_text(lines_of(*records), encoding="utf-8")
    hand = finished(name, 5)
    game = chaguan.replay(hand.record(), upto=0)
    for row, (seat, action) in zip(chaguan.training_rows(file, name), hand.actions, strict=True):
        seen = chaguan.encode(game.view(seat))
        assert np.array_equal(row.observation, seen["observation"])
        assert np.array_equal(row.action_mask, seen["action_mask"])
        assert chaguan.action_names(name)[row.action] == action
        assert row[3:] == (hand.scores[seat], seat, f"p{seat}", seat == 2, NAMES.index(name) + 1)
        game.play(seat, action)


def test_suits_a_byte_order_mark_and_blank_lines_change_no_row(file):
    def actions():
        return [row.action for row in chaguan.training_rows(file, "doudizhu")]

    record = finished("doudizhu", 5).record()
    file.write_text(lines_of(record))
    expected = actions()
    for move in record["actions"]:
        if len(move[1]) == len("play 3") and move[1][-1] not in "BR" and "play" in move[1]:
            move[1] += "♥"
    assert "♥" in lines_of(record)
    file.write_text(f"{lines_of(record)}\n", encoding="utf-8-sig", newline="\r\n")
    assert actions() == expected


@pytest.mark.parametrize(
    "line",
    [
        '{"game": "wenling", "form',
        "[]",
        '{"game": "chess"}',
        '{"game": "wenling"}',
        "0" * 300_000,
        lambda: lines_of(chaguan.new_game("wenling", 2).record()),
        lambda: lines_of(finished("wenling", 5).record() | {"players": [1, 2, 3, 4]}),
    ],
    ids=["cut", "a list", "no such game", "no deal", "huge", "unfinished", "odd players"],
)
def test_a_line_that_is_no_finished_hand_is_named(file, line):
    file.write_text("\n" + (line() if callable(line) else line))
    with pytest.raises(chaguan.ChaguanError, match=r"line 2 of .*hands\.jsonl"):
        list(chaguan.training_rows(file, "wenling"))
