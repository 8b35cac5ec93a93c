import pytest

from chaguan import ChaguanError
from chaguan.wenling import analyse, score
from chaguan.wenling.analysis.hand import WinValue
from chaguan.wenling.analysis.waits import WaitAid
from chaguan.wenling.notation.tiles import parse_tile, parse_tiles, write_tiles

READY = {"hand": "12355m12p456s", "melds": ["pung 7z", "chow 678p"], "aside": "5z1f"}
NORTH = {"indicator": "9s", "seat": 0, "dealer": 1}


def test_a_ready_hand_lists_its_waits_with_their_values():
    analysis = analyse(READY | NORTH)
    assert (analysis.shanten, analysis.whole, analysis.useful) == (0, True, 7)
    assert analysis.waits == (WaitAid("3p", 4, 260, 290), WaitAid("9s", 3, None, 290))


def test_the_best_discard_comes_first():
    best, *others = analyse(READY | NORTH | {"hand": "12355m124p456s"}).discards
    assert (best.tile, best.shanten, best.useful_kinds) == ("1p", 0, ("3p", "9s"))
    assert [discard.shanten for discard in others] == [0] + [1] * 8


def test_bonus_tiles_in_the_hand_go_aside():
    typed = {"hand": "白板 12355万 春 12筒 456条 碰中 吃678筒"}
    assert analyse(typed | NORTH) == analyse(READY | NORTH)


@pytest.mark.parametrize("hand", ["12355m123p456s", "11155m12p9s456s", "11122233399m"])
def test_a_complete_hand_is_worth_what_the_scorer_pays_for_each_last_tile(hand):
    def total(last, **how):
        waiting = parse_tiles(hand)
        waiting.remove(parse_tile(last))
        seats = [READY | {"hand": write_tiles(waiting)}, *[{"total": 0}] * 3]
        win = {"seat": 0, "tile": last, **how}
        return score({"indicator": "9s", "dealer": 1, "win": win, "seats": seats}).totals[0]

    assert analyse(READY | NORTH | {"hand": hand}).wins == tuple(
        WinValue(
            tile,
            None if tile == "9s" else total(tile, how="discard", **{"from": 2}),
            total(tile, how="self-draw"),
        )
        for tile in (write_tiles([kind]) for kind in sorted(set(parse_tiles(hand))))
    )


def test_a_wild_is_never_offered_as_a_discard_and_a_held_wild_flower_is_no_wait():
    discards = analyse({"hand": "123m5p2f", "indicator": "1f"}).discards
    assert {discard.tile for discard in discards} == {"1m", "2m", "3m", "5p"}
    assert [wait.tile for wait in discards[0].waits][-2:] == ["3f", "4f"]


def test_a_short_hand_with_no_indicator_is_analysed_as_it_is():
    analysis = analyse({"hand": "一二三万 五筒 九筒 东东"})
    assert (analysis.shanten, analysis.whole, analysis.waits) == (1, False, ())
    assert {"4p", "7p", "1z"} <= set(analysis.useful_kinds)


def test_three_wilds_have_already_won():
    assert analyse({"hand": "1m999s", "indicator": "9s"}).tuitu


def test_a_third_wild_is_worth_the_limit():
    assert analyse({"hand": "1m5p99s", "indicator": "9s"}).waits[-1] == WaitAid("9s", 1, None, 500)


@pytest.mark.parametrize(
    ("hand", "complaint"), [("123m", "no multiple of 3"), ("11111m", "more copies of 1m")]
)
def test_what_is_no_hand_is_refused(hand, complaint):
    with pytest.raises(ChaguanError, match=complaint):
        analyse({"hand": hand})
