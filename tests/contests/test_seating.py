from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chaguan
from chaguan.contests import draw, next_round


def tables_of(rounds):
    return [table for tables in rounds for table in tables]


def repeats(rounds):
    people = [[player for player in table if player is not None] for table in tables_of(rounds)]
    pairs = Counter(frozenset(pair) for table in people for pair in combinations(table, 2))
    return sum(count - 1 for count in pairs.values())


def spread(counts):
    return max(counts) - min(counts)


def seat_spread(rounds, player):
    seats = Counter(table.index(player) for table in tables_of(rounds) if player in table)
    return spread([seats[seat] for seat in range(4)])


@pytest.mark.parametrize("seed", [0, 7])
@pytest.mark.parametrize(
    ("players", "rounds"),
    [(24, 4), (32, 5), (34, 5), (200, 8), (16, 5), (20, 5), (28, 7), (32, 9), (36, 9)],
)
def test_nobody_meets_twice(players, rounds, seed):
    assert repeats(chaguan.contests.draw(players, rounds, seed)) == 0


@settings(max_examples=15)
@given(st.integers(4, 70), st.integers(1, 8), st.integers(0, 1000))
def test_a_draw_shares_out_seats_and_rests_evenly(players, rounds, seed):
    plan = draw(players, rounds, seed)
    assert len(plan) == rounds
    for tables in plan:
        seated = [player for table in tables for player in table]
        assert {len(table) for table in tables} == {4}
        assert len(set(seated)) == len(seated) == players // 4 * 4
        assert set(seated) <= set(range(players))
    played = Counter(player for table in tables_of(plan) for player in table)
    assert spread([played[player] for player in range(players)]) <= 1
    assert max(seat_spread(plan, player) for player in range(players)) <= 1


def test_the_seed_decides_the_draw():
    assert draw(24, 4, seed=1) == draw(24, 4, seed=1) != draw(24, 4, seed=2)


@pytest.mark.parametrize(
    "arguments", [(3, 1), (1001, 1), (8, 0), (8, 31), ("8", 1), (8.5, 1), (True, 1), (8, 1, -1)]
)
def test_an_impossible_draw_is_refused(arguments):
    with pytest.raises(chaguan.ChaguanError, match="must be a whole number"):
        draw(*arguments)


def test_round_by_round_finds_even_the_tightest_draw():
    players, rounds = [f"p{number}" for number in range(16)], []
    for _ in range(5):
        rounds.append(next_round(players, rounds, 5, seed=3))
    assert repeats(rounds) == 0
    assert max(seat_spread(rounds, player) for player in players) == 1


def test_later_rounds_allow_for_those_who_come_and_go():
    rounds = []
    for present in (range(34), range(1, 34), range(1, 35), range(4, 35), range(4, 35)):
        rounds.append(next_round(present, rounds, 5))
        assert {player for table in rounds[-1] for player in table} <= set(present)
    assert repeats(rounds) == 0
    played = Counter(player for table in tables_of(rounds) for player in table)
    assert min(played[player] for player in range(4, 34)) == 4
    assert played[34] == 3


def test_swiss_seats_neighbours_together_unless_they_have_met():
    first = next_round(range(33), [], 3, swiss=True)
    assert [sorted(table) for table in first] == [[*range(at, at + 4)] for at in range(0, 32, 4)]
    second = next_round(range(33), [first], 3, swiss=True)
    assert repeats([first, second]) == 0
    assert 0 in second[0]
    assert max(spread(table) for table in second) <= 20
    assert 32 in second[-1] + second[-2] + second[-3] + second[-4]


@pytest.mark.parametrize("swiss", [False, True])
def test_bots_fill_in_at_different_tables(swiss):
    rounds = []
    for _ in range(3):
        rounds.append(next_round(range(21), rounds, 3, bots=True, swiss=swiss))
        assert sorted(table.count(None) for table in rounds[-1]) == [0, 0, 0, 1, 1, 1]
    assert repeats(rounds) == 0


def test_one_player_can_sit_with_three_bots():
    [table] = next_round(["only"], [], 1, bots=True)
    assert Counter(table) == {"only": 1, None: 3}
