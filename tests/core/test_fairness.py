import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from chaguan.core.fairness import Fairness
from chaguan.core.game import Opening
from chaguan.core.registry import NAMES, game_class
from tests.records import hall_record

GUIDE = Path(__file__).parents[2] / "docs/players/fairness.md"
NOBODY = ("", "", "", "")


def deviation(counts):
    """How many standard deviations rows of counts are from even: chi-squared, normalised."""
    expected = counts.mean()
    freedom = counts.shape[0] * (counts.shape[1] - 1)
    return (((counts - expected) ** 2 / expected).sum() - freedom) / np.sqrt(2 * freedom)


def test_the_documented_method_gives_the_deals_with_the_standard_library_alone():
    [method] = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    driver = "print(json.dumps([derive(r['game'], r['fairness']) for r in json.load(sys.stdin)]))"
    records = [hall_record(name, number) for name in NAMES for number in range(4)]
    # Isolated, and without site-packages.
    command = [sys.executable, "-I", "-S", "-c", f"import json, sys\n{method}\n{driver}"]
    printed = subprocess.check_output(command, input=json.dumps(records), text=True)
    assert json.loads(printed) == [record["deal"] for record in records]


def test_100_000_shuffles_favour_no_place_for_any_card():
    size, shuffles = len(game_class("doudizhu").deck), 100_000

    class Numbered:
        """A deck in which twins can be told apart."""

        name, deck = "doudizhu", range(size)
        deal_from = staticmethod(lambda shuffled, *_: bytes(shuffled))

    decks = b"".join(Fairness(f"{n:064x}", NOBODY).deal(Numbered, None) for n in range(shuffles))
    places = np.frombuffer(decks, np.uint8).reshape(shuffles, size).T
    counts = np.array([np.bincount(cards, minlength=size) for cards in places])
    assert abs(deviation(counts)) < 4
    assert np.abs(counts - counts.mean()).max() < 5 * np.sqrt(counts.mean())


def test_the_dice_and_the_marked_card_favour_nothing():
    def deals(name):
        return [Fairness(f"{n:x}", NOBODY).deal(game_class(name), Opening(0)) for n in range(1200)]

    dice = np.array([deal["dice"] for deal in deals("wenling")]).reshape(-1, 4).T - 1
    assert deviation(np.array([np.bincount(die, minlength=6) for die in dice])) < 4
    holders = [deal["marked"]["seat"] for deal in deals("doudizhu")]
    assert deviation(np.bincount(holders, minlength=4)[None]) < 4


def test_each_contribution_changes_the_deal_and_counts_for_its_own_seat():
    given = [NOBODY, *(tuple("ab" * (seat == giver) for seat in range(4)) for giver in range(4))]
    walls = {Fairness("00", each).deal(game_class("wenling"), Opening(0))["wall"] for each in given}
    assert len(walls) == len(given)
