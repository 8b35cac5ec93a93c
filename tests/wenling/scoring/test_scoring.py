import random

import numpy as np
import pytest

from chaguan import wenling
from chaguan.wenling import score
from chaguan.wenling.engine.table import take_tile
from chaguan.wenling.notation.tiles import parse_tiles
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scorer.score import new_table
from chaguan.wenling.scoring.itemise import bill_of
from chaguan.wenling.scoring.payments import count_seat, settle, win_value
from tests.playing import random_rules
from tests.wenling import brute_force
from tests.wenling.finished_tables import CASES, EXAMPLE, SPELLINGS, example, retyped


def any_rules(chance):
    """Without 闹, and without 推土 by four honours, which has tests of its own."""
    fixed = {"nao": "never", "honour_kong_tuitu": False}
    return WenlingRules.parse(random_rules("wenling", chance) | fixed)


def east_holding(tiles, indicator, rules=None):
    table = new_table(WenlingRules.parse(rules), 0, indicator)
    for tile in tiles:
        take_tile(table, 0, tile)
    return table


def alone(hand, tile, how="self-draw", indicator="9s", **holding):
    """The bill of West, who wins while the others have nothing."""
    win = {"seat": 2, "how": how, "tile": tile, "from": 1 if how == "discard" else None}
    seats = [{"total": 0}, {"total": 0}, {"hand": hand, **holding}, {"total": 0}]
    return score({"indicator": indicator, "dealer": 0, "win": win, "seats": seats}).seats[2]


def items(seat):
    return [line.item for line in seat.lines]


def test_every_recorded_table_scores_as_expected():
    for case in CASES:
        bill = score(case["table"])
        assert (list(bill.totals), list(bill.scores)) == (case["totals"], case["scores"]), case


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_retyped_table_gets_the_same_bill(spelling):
    for case in CASES[::8]:
        assert score(retyped(case["table"], spelling)) == score(case["table"])


def test_a_bill_shows_each_tile_once_and_its_lines_add_up():
    for case in CASES[::2]:
        table, win = case["table"], case["table"]["win"]
        for number, seat in enumerate(score(table).seats):
            read = [tile for group in seat.groups if not group.declared for tile in group.tiles]
            won = win.get("tile", "") if number == win["seat"] else ""
            shown = "".join(tile.tile for tile in (*read, *seat.loose))
            held = table["seats"][number]["hand"] + won
            assert sorted(parse_tiles(shown)) == sorted(parse_tiles(held))
            assert "".join(tile.tile for tile in read if tile.winning) == won
            assert seat.hu == sum(line.hu for line in seat.lines)
            assert seat.tai == sum(line.tai for line in seat.lines)


def test_the_example_is_itemised():
    bill = score(EXAMPLE)
    assert [(line.item, line.tile, line.hu, line.tai) for line in bill.lines[0]] == [
        ("win", None, 20, 0),
        ("exposed_pung", "7z", 4, 1),
        ("dragon_aside", "5z", 4, 1),
        ("flower", "1f", 4, 0),
        ("no_wilds", None, 0, 1),
    ]
    assert (bill.totals, bill.scores) == ((260, 30, 10, 0), (780, -210, -275, -295))


def test_a_late_discarder_pays_for_all_three_and_collects_nothing():
    bill = score(example(win={"late": True}))
    assert [(paid.payer, paid.payee, paid.amount, paid.reason) for paid in bill.payments] == [
        (2, 0, 780, "liability"),
        (2, 1, 20, "difference"),
        (3, 1, 30, "difference"),
    ]


def test_losers_may_give_only_what_scores_or_just_a_total():
    table = example()
    table["seats"][1:] = (
        {"hand": "999m", "aside": "梅", "partial": True},
        {"total": 10},
        {"total": 0},
    )
    bill = score(table)
    assert bill.scores == score(EXAMPLE).scores
    assert [seat.stated for seat in bill.seats] == [False, False, True, True]


def test_a_winner_may_give_just_a_total():
    table = example(win={"tile": None})
    table["seats"][0] = {"total": 260}
    assert score(table).scores == score(EXAMPLE).scores


def test_a_wild_is_shown_as_what_it_stands_for():
    seat = alone("123m456m789p11z78s23s9s", "1s")
    assert [tile.stands_for for group in seat.groups for tile in group.tiles if tile.wild] == ["9s"]
    assert "wild_at_home" in items(seat)


def test_a_claimed_tile_goes_into_the_chow_so_that_the_pung_stays_concealed():
    assert "concealed_pung" in items(alone("11123m456p789p123s22z", "1m", "discard"))
    assert "exposed_pung" in items(alone("11m234m456p789p123s22z", "1m", "discard"))


def test_a_tile_that_completes_nothing_is_worth_nothing():
    table = east_holding(parse_tiles("123m4p"), indicator=26)
    assert win_value(table, 0, parse_tiles("5p")[0], True) == 0


def test_the_package_lists_its_names_and_has_no_others():
    assert {"score", "shanten"} <= set(dir(wenling))
    assert not hasattr(wenling, "scores")


def test_a_drawn_hand_has_every_tile_face_up_and_no_payments():
    table = east_holding(parse_tiles("111m9s"), indicator=26)
    scores = np.ones(4, np.int64)
    settle(table, scores)
    bill = bill_of(table)
    assert (bill.win, bill.payments, bill.scores) == (None, (), tuple(scores))
    assert [tile.tile for tile in bill.seats[0].loose] == ["9s", "1m", "1m", "1m"]


def test_a_winners_best_reading_agrees_with_brute_force():
    chance, tried = random.Random(1), 0
    while tried < 250:
        kinds = [*chance.choice([range(6), range(3, 9), range(5, 13)]), 27, 28, 32, 33]
        sets = [group for group in brute_force.SETS if set(group) <= set(kinds)]
        sets = chance.choice([sets, sets, sets[: -len(kinds)], sets[-len(kinds) :]])  # chows, pungs
        tiles = [tile for group in chance.choices(sets, k=5) for tile in group]
        tiles += [chance.choice(kinds)] * 2
        indicator = chance.choice([*kinds, 31])
        for place in chance.sample(range(17), chance.randrange(3)):
            tiles[place] = indicator
        wilds, last = tiles.count(indicator), chance.choice(tiles)
        if wilds > 2 or max(map(tiles.count, tiles)) > 4:
            continue
        drawn, rules = last == indicator or chance.random() < 0.5, any_rules(chance)
        table = east_holding(brute_force.without(tiles, [last]), indicator, rules)
        naturals = [tile for tile in tiles if tile != indicator]
        assert win_value(table, 0, last, drawn) == brute_force.winner_total(
            naturals,
            wilds,
            None if last == indicator else last,
            drawn=drawn,
            indicator=indicator,
            rules=rules,
        ), (tiles, last, indicator, drawn, rules)
        tried += 1


def test_a_losers_best_reading_agrees_with_brute_force():
    chance = random.Random(2)
    for _ in range(600):
        tiles = chance.sample([0, 1, 2, 8, 27, 28, 32, 33] * 4, chance.randrange(1, 14))
        wilds, rules = chance.randrange(4), any_rules(chance)
        table = east_holding(tiles + [20] * wilds, indicator=20, rules=rules)
        expected = brute_force.loser_total(tiles, wilds, rules=rules)
        assert count_seat(table, 0) == expected, (tiles, wilds, rules)
