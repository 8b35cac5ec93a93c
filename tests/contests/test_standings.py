from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from chaguan.contests import Hand, Round, Scoring, Table, standings


def table(players, *hands):
    return Table(players, [hand if isinstance(hand, Hand) else Hand(hand) for hand in hands])


def totals(players, rounds, **scoring):
    return {row.player: row.total for row in standings(players, rounds, Scoring(**scoring))}


def order(players, rounds, **scoring):
    return [(row.player, row.rank) for row in standings(players, rounds, Scoring(**scoring))]


EVENING = [Round([table("abcd", (90, -30, -30, -30), (10, 20, -15, -15))], sat_out="e")]


def test_a_round_scores_points_capped_points_or_places():
    assert totals("abcde", EVENING) == {"a": 100, "e": 0, "b": -10, "c": -45, "d": -45}
    capped = totals("abcde", EVENING, method="capped", cap=40)
    assert capped == {"a": 40, "e": 0, "b": -10, "c": -40, "d": -40}
    places = totals("abcde", EVENING, method="places")
    assert places == {"a": 4, "b": 2, "e": 1.75, "c": 0.5, "d": 0.5}


def test_missing_a_round_is_no_better_than_playing_it():
    assert totals("abcdef", EVENING)["f"] == -45
    assert totals("abcdef", EVENING, method="places")["f"] == 0.5


def test_a_seat_that_was_away_keeps_its_losses_and_no_gains():
    hands = Hand((30, -10, -10, -10), away={0, 1}), Hand((3, 3, -3, -3))
    assert totals("abcd", [Round([table("abcd", *hands)])]) == {"a": 3, "b": -7, "c": -13, "d": -13}


def test_a_seat_that_was_away_throughout_has_missed_the_round():
    won = table("abcd", Hand((30, -5, -10, -15), away={0}))
    assert totals("abcd", [Round([won])])["a"] == -15
    by_places = totals("abcd", [Round([won])], method="places")
    assert by_places == {"b": 4, "c": 2, "d": 1, "a": 0}
    assert [player for player, _ in order("abcd", [Round([won], final=True)])] == [*"bcda"]
    lost = table("abcd", Hand((-30, 10, 10, 10), away={0}))
    assert totals("abcd", [Round([lost])])["a"] == -30
    pardoned = Table(won.players, won.hands, adjustments=(30, 0, 0, 0))
    assert totals("abcd", [Round([pardoned])])["a"] == 30


def test_duplicate_compares_with_those_who_held_the_same_cards():
    tables = [
        table("abcd", (30, -10, -10, -10), (900, -300, -300, -300)),
        table("efgh", (60, -20, -20, -20)),
        table(["i", None, "j", "k"], (45, -15, -15, -15)),
    ]
    found = totals("abcdefghijk", [Round(tables)], duplicate=True)
    assert [found[player] for player in "aeibf"] == [-22.5, 22.5, 0, 7.5, -7.5]


@given(st.lists(st.lists(st.integers(-500, 500), min_size=3, max_size=3), min_size=2, max_size=6))
def test_duplicate_points_cancel_out_at_each_table(scores):
    tables = [
        table(range(4 * at, 4 * at + 4), (*three, -sum(three))) for at, three in enumerate(scores)
    ]
    found = totals(range(4 * len(tables)), [Round(tables)], duplicate=True)
    assert [sum(found[player] for player in each.players) for each in tables] == [0] * len(tables)


def test_tie_breaks_apply_in_order_and_equals_share_a_rank():
    rounds = [
        Round([table("abcd", (9, 5, -7, -7))]),
        Round([table("abcd", (1, 20, -10, -11))]),
        Round([table("abcd", (0, 0, 0, 0))]),
    ]
    by_places = {"method": "places"}
    assert order("abcd", rounds, **by_places, tie_breaks=[])[:2] == [("a", 1), ("b", 1)]
    assert order("abcd", rounds, **by_places, tie_breaks=["firsts", "points"])[:3] == [
        ("b", 1),
        ("a", 2),
        ("c", 3),
    ]
    [best, *_] = standings(
        "abcd", rounds, Scoring(tie_breaks=["opponents", "best_round", "firsts"])
    )
    assert best.tie_breaks == (Fraction(-25, 3), 20, 1)
    assert best.rounds == (5, 20, 0)


def test_the_final_table_decides_the_first_four_places_only():
    final = Round([table("abec", (-50, 10, 10, 30))], final=True)
    rows = standings("abcde", [*EVENING, final], Scoring(duplicate=False))
    assert [(row.player, row.final) for row in rows] == [
        ("c", 30),
        ("e", 10),
        ("b", 10),
        ("a", -50),
        ("d", None),
    ]
    assert rows[-1].total == -45


def test_before_any_round_all_are_level():
    assert order("ab", [], tie_breaks=["last_round", "best_round"]) == [("a", 1), ("b", 1)]
