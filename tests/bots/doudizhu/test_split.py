import random
from functools import cache

import pytest

from chaguan.bots.doudizhu.greedy import turns_to_go_out
from chaguan.doudizhu.cards import DECK, holds, pack
from chaguan.doudizhu.plays import CARDS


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
    assert turns_to_go_out(hand) == turns


def test_the_split_nearly_always_matches_an_exhaustive_search():
    def exhaustive(hand):
        plays = [cards for cards in CARDS.tolist() if holds(hand, cards)]

        @cache
        def fewest(rest):
            lowest = 15 << ((rest & -rest).bit_length() - 1) // 4 * 4 if rest else 0
            fitting = (cards for cards in plays if cards & lowest and holds(rest, cards))
            return min((1 + fewest(rest - cards) for cards in fitting), default=0)

        return fewest(hand)

    chance = random.Random(1)
    hands = [chance.sample(DECK, 18) for _ in range(60)]
    excess = [turns_to_go_out(hand) - exhaustive(pack(hand)) for hand in hands]
    assert set(excess) <= {0, 1}
    assert sum(excess) <= 3
