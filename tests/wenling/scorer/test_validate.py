import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaguan import ChaguanError, new_game
from chaguan.wenling import score
from tests.wenling.finished_tables import CASES_FOLDER, EXAMPLE, example

DRAWN = {"from": None}
TUITU = {"how": "tuitu", "tile": None, "from": None}
UNMELDED = {
    0: {"hand": "12355m12678p456s777z", "melds": []},
    2: {"hand": "258m255589p258s1234z", "melds": []},
}
THREE_WILDS = {"hand": "12355m12678p456999s", "melds": []}
DEALT_TUITU = UNMELDED | {0: THREE_WILDS, 1: {"hand": "147999m147p147s12346z"}}
FLOWERS = {"aside": "1234f"}


def replacing(seat, holding, table=EXAMPLE):
    return table | {"seats": [*table["seats"][:seat], holding, *table["seats"][seat + 1 :]]}


IMPOSSIBLE = {
    "seat 1 has 15 tiles in hand, and must have 16": example(
        seats={1: {"hand": "47999m147p147s1234z"}}
    ),
    "seat 2 has 13 tiles in hand, and must have 10": example(
        seats={2: {"melds": ["pung 5p", "pung 6z"], "partial": True}}
    ),
    "seat 0 has 11 tiles in hand beside the winning tile": example(
        seats={0: {"hand": "12355m123p456s"}}
    ),
    "seat 1 has 17 tiles": example(seats={1: DEALT_TUITU[1]}),
    "seat 3 has more copies of 9m": example(seats={3: {"hand": "3699m3469p2367s1234z"}}),
    "seat 1 has more copies of 9s": example(seats={1: {"hand": "147999m147p9999s123z"}}),
    "seat 1 has more copies of 1f": example(seats={1: {"aside": "1f"}}),
    "seat 1 has more copies of 5f": example(indicator="5f", rules={"nao": "never"}),
    "seat 3 holds the bonus tile 5z": example(seats={3: {"hand": "3678m3469p2367s1235z"}}),
    "seat 0 holds the bonus tile 7z": example(rules={"nao": "always"}),
    "seat 0 holds the bonus tile 2f": example(win={"tile": "2f"}),
    "seat 3 has set aside 6z, which is no bonus": example(seats={3: {"aside": "6z"}}),
    "seat 0 has set aside the wild 1f": example(indicator="2f", rules={"nao": "never"}),
    "seat 0 has the wild 7p in a meld": example(indicator="7p"),
    "seat 0 has claimed the wild 9s": example(win={"tile": "9s"}),
    "seat 0 has no winning shape": example(win={"tile": "4p"}),
    "seat 0 has no tuitu": example(win=TUITU),
    "seat 0 has a tuitu": example(seats={0: FLOWERS}),
    "seat 1 has a tuitu": example(seats={1: {"aside": "2345f"}}),
    "seat 0 has a tuitu, so": example(
        DRAWN | {"how": "self-draw", "tile": "9s"}, {0: {"hand": "12355m45699s"}}
    ),
    "seat 0 has 16 tiles in hand, and must have 17": example(TUITU, UNMELDED | {0: THREE_WILDS}),
    "seat 2 has a tuitu": example(
        TUITU, DEALT_TUITU | {2: UNMELDED[2] | {"aside": "5555z"}, 0: THREE_WILDS | {"aside": ""}}
    ),
    "seat 2 has a concealed kong of 6z": example(
        seats={2: {"melds": ["concealed kong 6z"]}}, rules={"honour_kong_tuitu": True}
    ),
    "seat 0 wins by tuitu, which has no winning tile": example(TUITU | {"tile": "3p"}),
    "seat 0 wins by discard, so the win needs a tile": example({"tile": None}),
    "seat 0 wins by discard, so the win must say which seat": example(DRAWN),
    "seat 0 wins by self-draw, which takes no tile from another": example({"how": "self-draw"}),
    "seat 0 cannot win on a tile from itself": example({"from": 0}),
    "seat 0 wins after a kong, but has no kong": example(DRAWN | {"how": "after kong"}),
    "seat 2 has no pung of 3p": example({"how": "robbed kong"}),
    "seat 0 is not the dealer, so cannot win by tianhu": example(
        DRAWN | {"how": "tianhu"}, UNMELDED
    ),
    "seat 0 has a meld, so the win cannot be tianhu": example(DRAWN | {"how": "tianhu"}, dealer=0),
    "seat 0 is the dealer, so cannot win by dihu": example(
        DRAWN | {"how": "dihu"}, UNMELDED, dealer=0
    ),
    "seat 2 is not the dealer, so its discard": example({"how": "dihu"}, UNMELDED),
    "seat 2 has a meld, so the win cannot be dihu": example(
        DRAWN | {"how": "dihu"}, {0: UNMELDED[0]}
    ),
    "seat 0 wins by dihu on the first discard": example(
        {"how": "dihu", "from": 1, "late": True}, UNMELDED
    ),
    "seat 0 wins by discard, which is worth at least 20": replacing(0, {"total": 10}),
    "seat 0 wins by tuitu, which is worth at least 500": replacing(
        0, {"total": 90}, example(TUITU)
    ),
    "seat 1 has both a total and tiles": example(seats={1: {"total": 30}}),
    "seat 1 has a total of 32": replacing(1, {"total": 32}),
    "seat 1 has 6 melds": example(seats={1: {"melds": ["pung 1m"] * 6}}),
    "seat 1's hand: 'q' is not a tile": example(seats={1: {"hand": "1mq"}}),
    "seat 2's melds: '5555p' could be an open": example(seats={2: {"melds": ["5555p"]}}),
    "seat 2's melds: 'chow 89m 1p' is no chow": example(seats={2: {"melds": ["chow 89m1p"]}}),
    "seat 2's melds: 'chow 123z' is no chow": example(seats={2: {"melds": ["chow 123z"]}}),
    "seat 2's melds: 'pung 55p' is no pung": example(seats={2: {"melds": ["pung 55p"]}}),
    "seat 2's melds: 'kong 2f' is no kong": example(seats={2: {"melds": ["kong 2f"]}}),
    "seat 3 has an unknown field 'hands'": replacing(3, {"hands": ""}),
    "cannot be won by 'luck'": example({"how": "luck"}),
    "the dealer must be a whole number from 0 to 3": example(dealer=4),
    "no house rule 'pairs'": example(rules={"pairs": True}),
}

POSSIBLE = {
    "a tuitu from the deal, with the dealer's 17": example(TUITU, DEALT_TUITU),
    "a second dealt tuitu, later in turn": example(
        TUITU | {"seat": 2},
        DEALT_TUITU | {2: UNMELDED[2] | {"aside": "5555z"}, 0: THREE_WILDS | {"aside": ""}},
    ),
    "a tuitu whose replacement could not be drawn": example(TUITU, {0: FLOWERS}),
    "a tuitu with only what makes it": replacing(
        0, {"hand": "999s", "partial": True}, example(TUITU)
    ),
    "a dihu on the dealer's discard": example({"how": "dihu", "from": 1}, UNMELDED),
    "a late dihu on a draw, as late matters only with from": example(
        DRAWN | {"how": "dihu", "late": True}, UNMELDED
    ),
}


@pytest.mark.parametrize("complaint", IMPOSSIBLE)
def test_a_table_that_cannot_happen_is_refused_with_its_seat_and_cause(complaint):
    with pytest.raises(ValueError, match=complaint):
        score(IMPOSSIBLE[complaint])


@pytest.mark.parametrize("ending", POSSIBLE)
def test_a_rare_ending_is_scored(ending):
    bill = score(POSSIBLE[ending])
    assert bill.totals[bill.win.seat] == 500


def reported(bill, rules):
    """The table that people would report for a hand that the engine billed."""

    def holding(seat):
        read = [tile for group in seat.groups if not group.declared for tile in group.tiles]
        melds = [group for group in seat.groups if group.declared]
        return {
            "hand": " ".join(tile.tile for tile in (*read, *seat.loose) if not tile.winning),
            "melds": [meld.shape + "".join(tile.tile for tile in meld.tiles) for meld in melds],
            "aside": " ".join(seat.aside),
        }

    win = bill.win
    return {
        "indicator": bill.indicator,
        "dealer": bill.dealer,
        "rules": rules,
        "win": {
            "seat": win.seat,
            "how": win.how,
            "tile": win.tile,
            "from": win.giver,
            "late": win.liable,
        },
        "seats": [holding(seat) for seat in bill.seats],
    }


def test_no_table_that_the_engine_reached_is_refused():
    for name in "wenling-games", "wenling-rare":
        for line in (CASES_FOLDER / f"{name}.jsonl").read_text().splitlines():
            case = json.loads(line)
            game = new_game("wenling", deal=case["deal"], rules=case.get("rules"))
            for seat, action, _ in case["steps"]:
                game.play(seat, action)
            if (bill := game.view(None).bill).win:
                assert list(score(reported(bill, case.get("rules"))).scores) == case["scores"]


def test_a_claimed_fourth_dragon_is_a_plain_win_even_where_four_in_hand_are_a_tuitu():
    winner = {"hand": "123m456s9s777z", "melds": ["chow 678p", "chow 123p"]}
    table = example({"tile": "7z"}, {0: winner}, rules={"honour_kong_tuitu": True})
    assert score(table).win.how == "discard"


@pytest.mark.parametrize("meld", ["PUNG 555P", "碰五筒", " 碰：５筒 ", "pung5p"])
def test_a_meld_may_be_written_in_several_ways(meld):
    assert score(example(seats={2: {"melds": [meld]}})) == score(EXAMPLE)


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 5) | st.floats() | st.text("1239mszf chowpung"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=200)
@given(st.data(), _JSON)
def test_any_value_in_any_field_gives_a_bill_or_a_clear_error(data, value):
    table = example(rules={})
    part = data.draw(st.sampled_from([table, table["win"], *table["seats"]]))
    part[data.draw(st.sampled_from(list(part)))] = value
    with suppress(ChaguanError):
        assert sum(score(table).scores) == 0


def test_a_robbed_pung_counts_though_its_seat_gives_only_a_total():
    table = example({"how": "robbed kong", "tile": "5m"}, {0: {"hand": "123m55m11p456s"}})
    table["seats"][1:] = [{"total": 0}] * 3
    with pytest.raises(ChaguanError, match="seat 2 has more copies of 5m"):
        score(table)


@pytest.mark.parametrize("how", ["Discard", "捉冲", "點炮"])
def test_the_way_of_winning_may_be_written_in_several_ways(how):
    assert score(example({"how": how})) == score(EXAMPLE)
