"""The table of items, and the house rules that change it."""

import pytest

from chaguan import ChaguanError, wenling
from chaguan.wenling.scoring.items import ITEM_NAMES
from tests.wenling.arranging import each_position
from tests.wenling.finished_tables import CASES, example

PUNGS = {"hand": "55588m66p", "melds": ["pung 2m", "pung 3p", "pung 4s"]}
CHOWS = {"hand": "12345m123456789p55s"}


def won(holding, tile, how="discard", **rules):
    """The bill of West, who wins while the others have nothing."""
    win = {"seat": 2, "how": how, "tile": tile, "from": 1 if how == "discard" else None}
    seats = [{"total": 0}, {"total": 0}, holding, {"total": 0}]
    table = {"indicator": "9s", "dealer": 0, "win": win, "seats": seats, "rules": rules}
    return wenling.score(table).seats[2]


def test_the_rules_example_is_70_and_260_with_all_pungs():
    assert (won(PUNGS, "6p").total, won(PUNGS, "6p", preset="local").total) == (70, 260)


@pytest.mark.parametrize(
    ("asked", "tile", "how", "earns"),
    [
        ("off", "6m", "self-draw", False),
        ("any", "3m", "discard", True),
        ("self_draw", "6m", "discard", False),
        ("self_draw", "6m", "self-draw", True),
        ("open_wait", "6m", "discard", True),
        ("open_wait", "3m", "discard", True),  # the 3 of 345, and not of 123
    ],
)
def test_all_chows_must_be_won_as_the_rule_asks(asked, tile, how, earns):
    lines = won(CHOWS, tile, how, all_chows=asked).lines
    assert ("all_chows" in [line.item for line in lines]) == earns


def test_a_four_tai_flush_is_counted_like_any_hand_unless_it_is_a_limit_hand_too():
    flush = {"hand": "1122334556677899m"}
    assert won(flush, "9m", limit=1000).total == 1000
    counted = won(flush, "9m", limit=1000, full_flush="four_tai")
    assert (counted.tai, counted.limit) == (5, False)
    early = won(flush, "9m", "dihu", limit=1000, full_flush="four_tai")
    assert ([line.item for line in early.lines], early.total) == (["dihu"], 1000)


def test_a_stated_total_is_held_to_the_tables_limit():
    def stating(total, how, limit):
        table = example(rules={"limit": limit}) | {"win": {"seat": 0, "how": how}}
        return wenling.score(table | {"seats": [{"total": total}, *[{"total": 0}] * 3]})

    assert stating(1000, "self-draw", 1000).scores[0] == 3000
    assert stating(200, "tuitu", 200).seats[0].limit
    with pytest.raises(ChaguanError, match="from 0 to 300"):
        stating(500, "self-draw", 300)
    with pytest.raises(ChaguanError, match="at least 1000"):
        stating(500, "tuitu", 1000)


def test_without_pay_for_all_no_view_warns_of_it():
    def warns(**rules):
        def dawdle(view):
            return next(action for action in view.legal_actions[::-1] if action != "win")

        return any(game.view(None).late for game in each_position(0, rules, dawdle))

    assert warns()
    assert not warns(pay_for_all=False)


def test_every_line_of_a_bill_is_worth_what_the_table_lists():
    seen = {"valued_set"}  # it has no line of its own
    for table in (case["table"] for case in CASES):
        rows = {row.name: row for row in wenling.scoring_items(table.get("rules"))}
        for seat, lines in enumerate(wenling.score(table).lines):
            for line in lines:
                row = rows[line.item]
                assert row.enabled
                assert row.earner == "anyone" or seat == table["win"]["seat"]
                assert line.limit == row.limit
                if row.major_hu:
                    assert line.hu in (row.hu, row.major_hu)
                    assert line.tai in (0, rows["valued_set"].tai)
                elif line.item != "dragon_aside":  # one line for all copies
                    assert (line.hu, line.tai) == (row.hu, row.tai)
                seen.add(line.item)
    assert seen == set(ITEM_NAMES)
