import random

import numpy as np
import pytest

from chaguan import ChaguanError
from chaguan.wenling import shanten, shanten_batch
from chaguan.wenling.notation.tiles import parse_tiles, write_tiles
from chaguan.wenling.shapes.kernels import (
    NOT_HELD,
    completes,
    is_complete,
    steps_after_discards,
    useful_kinds,
)
from tests.wenling import brute_force

SIZES = [size for size in range(1, 18) if size % 3]


def counts(tiles):
    return np.bincount(np.array(tiles, int), minlength=34).astype(np.int8)


def crowded_hands(number, sizes, seed=0):
    """Hands from few kinds, whose tiles can be grouped in many ways."""
    chance = random.Random(seed)
    for _ in range(number):
        first, size = chance.randrange(28), chance.choice(sizes)
        wilds = min(size, chance.choice([0, 0, 1, 1, 2, 3]))
        kinds = range(first, min(34, first + chance.choice([6, 9, 14, 34])))
        yield sorted(chance.sample([*kinds] * 4, size - wilds)), wilds


@pytest.mark.parametrize(
    ("tiles", "wilds", "expected"),
    [
        ("123m456p11z", 0, -1),
        ("123m45p11z", 0, 0),
        ("123m45p11z", 1, -1),
        ("", 2, -1),
        ("", 17, -1),
        ("111123m456789p123s11z", 0, -1),  # four alike in a win
        ("1111m", 0, 0),  # it waits for a fifth copy
        ("147m147p147s1234567z", 0, 10),
        ("147m147p147s12345z", 3, 7),
        ("89m1p11z", 0, 0),  # no chow runs on into the next suit
        ("123z55z", 0, 1),
        ("12233333445m", 0, -1),
        ("1" * 17 + "m", 0, -1),
    ],
)
def test_shanten_counts_the_steps_from_ready(tiles, wilds, expected):
    assert shanten(tiles, wilds=wilds) == expected


def test_shanten_agrees_with_brute_force_one_by_one_and_in_a_batch():
    hands = [*crowded_hands(400, SIZES), (parse_tiles("1111123m55555p"), 1)]
    expected = [brute_force.shanten(tiles, wilds) for tiles, wilds in hands]
    assert [shanten(write_tiles(tiles), wilds) for tiles, wilds in hands] == expected
    rows, wilds = [counts(tiles) for tiles, _ in hands], [wilds for _, wilds in hands]
    assert shanten_batch(rows, wilds).tolist() == expected


def test_the_win_test_agrees_with_trying_every_meaning_of_the_wilds():
    hands = [hand for hand in crowded_hands(300, [2, 5, 8, 11, 14, 17]) if hand[1] < 3]
    found = [is_complete(counts(tiles), wilds, (len(tiles) + wilds) // 3) for tiles, wilds in hands]
    assert found == [brute_force.wins(tiles, wilds) for tiles, wilds in hands]
    assert 40 < sum(found) < len(found) - 40


def test_useful_kinds_are_those_that_lower_the_shanten():
    for tiles, wilds in crowded_hands(60, [4, 10, 16]):
        hand, sets = counts(tiles), (len(tiles) + wilds) // 3
        now = shanten(write_tiles(tiles), wilds)
        drawable = [kind for kind in range(34) if hand[kind] < 4]
        useful = [kind for kind in drawable if shanten(write_tiles([*tiles, kind]), wilds) < now]
        assert useful_kinds(hand, wilds, sets) == sum(1 << kind for kind in useful)
        waits = [kind for kind in range(34) if completes(hand, wilds, sets, kind)]
        assert waits == (useful if now == 0 else [])


def test_the_steps_after_each_discard_are_the_shanten_of_what_is_left():
    for tiles, wilds in crowded_hands(60, [5, 17]):
        found = np.empty(34, np.int8)
        steps_after_discards(counts(tiles), wilds, (len(tiles) + wilds) // 3, found)
        left = {tile: write_tiles(brute_force.without(tiles, [tile])) for tile in tiles}
        assert found.tolist() == [
            shanten(left[kind], wilds) if kind in left else NOT_HELD for kind in range(34)
        ]


@pytest.mark.parametrize(
    ("tiles", "wilds", "complaint"),
    [
        ("123m", 0, "not 3"),
        ("", 0, "not 0"),
        ("123456789m12345678p", 2, "not 19"),
        ("1m1f", 0, "1f is a flower"),
        ("1m", -1, "wilds must be a whole number"),
        (123, 0, "must be text"),
    ],
)
def test_shanten_refuses_what_is_no_hand(tiles, wilds, complaint):
    with pytest.raises(ChaguanError, match=complaint):
        shanten(tiles, wilds)


def test_a_batch_may_be_empty_read_only_or_strided_and_share_its_wilds():
    assert shanten_batch(np.zeros((0, 34), int)).tolist() == []
    rows = np.broadcast_to(counts(parse_tiles("123m45p11z")), (3, 34))
    assert shanten_batch(rows, wilds=1).tolist() == [-1, -1, -1]


@pytest.mark.parametrize(
    ("hands", "wilds", "complaint"),
    [
        ([[1] + [0] * 33, [3] + [0] * 33], 0, "hand 1 has 3 tiles"),
        ([[17] * 34], 0, "hand 0 has 578 tiles"),
        ([[257] + [0] * 33], 0, "hands must be whole numbers"),
        ([[-1, 2] + [0] * 32], 0, "hands must be whole numbers"),
        ([[1.5] * 34], 0, "hands must be whole numbers"),
        ([1] + [0] * 33, 0, r"shape \(n, 34\)"),
        ([[1], [1, 2]], 0, r"shape \(n, 34\)"),
        ([[1] + [0] * 33], [0, 1], "wilds must be"),
    ],
)
def test_a_batch_is_checked(hands, wilds, complaint):
    with pytest.raises(ChaguanError, match=complaint):
        shanten_batch(hands, wilds)
