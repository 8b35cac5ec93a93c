import gzip
from collections import Counter
from datetime import date, timedelta

import pytest

from chaguan.bots.review import habit_names
from chaguan.core.registry import NAMES, game_spec
from chaguan.puzzles import bank, daily
from chaguan.puzzles.bank import bank_file, write_bank


@pytest.mark.parametrize("game", NAMES)
def test_every_puzzle_is_a_real_decision_with_one_or_two_right_answers(game):
    for puzzle in bank(game).values():
        legal = puzzle.position().legal_actions(puzzle.seat)
        assert sorted(each.action for each in puzzle.candidates) == sorted(legal)
        right = [each.expected for each in puzzle.candidates if each.close]
        wrong = [each.expected for each in puzzle.candidates if not each.close]
        assert puzzle.candidates[0].close
        assert len(right) <= 2
        assert min(right) > max(wrong)
        assert puzzle.habit in (None, *habit_names(game))


@pytest.mark.parametrize("game", NAMES)
def test_there_are_many_of_each_kind_and_difficulty(game):
    kinds = Counter(puzzle.kind for puzzle in bank(game).values())
    levels = Counter(puzzle.difficulty for puzzle in bank(game).values())
    assert kinds.keys() == game_spec(game).puzzle_finders.keys()
    assert levels.keys() == {1, 2, 3}
    assert min(*kinds.values(), *levels.values()) >= 10


@pytest.mark.parametrize("game", NAMES)
def test_no_daily_puzzle_comes_twice_in_a_year(game):
    year = [date(2027, 7, 1) + timedelta(days) for days in range(366)]
    assert len({daily(game, day).id for day in year}) == len(year)


def test_a_bank_is_written_as_it_was_read(tmp_path):
    write_bank(copy := tmp_path / "bank", reversed(list(bank("wenling").values())))
    assert gzip.decompress(copy.read_bytes()) == gzip.decompress(bank_file("wenling").read_bytes())
