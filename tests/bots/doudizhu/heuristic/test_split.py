import random

import pytest

from chaguan.bots.doudizhu.heuristic.cost import PLAIN, TURNS, counted
from chaguan.bots.doudizhu.heuristic.split import new_scratch, split
from chaguan.bots.doudizhu.review.turns import fewest_turns
from chaguan.doudizhu.cards import DECK, pack


def turns_of_split(hand):
    return counted(split(pack(hand), PLAIN, new_scratch())[0], TURNS)


@pytest.mark.parametrize(
    ("hand", "turns"),
    [
        ("", 0),
        ("33344", 1),
        ("3455667789", 2),  # two straights that overlap
        ("3334445566", 1),
        ("A2345KK", 2),
        ("333QQQ55BB7", 3),
        ("34567777789", 2),
    ],
)
def test_a_hand_splits_into_the_fewest_turns(hand, turns):
    assert turns_of_split(hand) == fewest_turns(pack(hand)) == turns


def test_the_split_nearly_always_matches_an_exhaustive_search():
    chance = random.Random(1)
    hands = [chance.sample(DECK, 18) for _ in range(60)]
    excess = [turns_of_split(hand) - fewest_turns(pack(hand)) for hand in hands]
    assert set(excess) <= {0, 1}
    assert sum(excess) <= 3
