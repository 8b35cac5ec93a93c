from collections import Counter

import pytest

import chaguan
from benchmarks.habits import PLANTS, Study, named_first
from chaguan.bots.review import HabitTally, habit_names, habit_of, rank_habits, tally_habits
from tests.wenling.arranging import position, with_live


@pytest.mark.parametrize("habit", ["idle_chow", "missed_pung", "broken_pair"])
def test_a_planted_habit_is_named_first(habit):
    study, plant = Study("wenling"), PLANTS["wenling"][habit]
    assert named_first([tally_habits(study.review(plant, seed)) for seed in range(20)]) == habit


def test_each_rule_of_thumb_in_dou_dizhu_is_mostly_given_its_own_name():
    """The bot's own choice stands in for the expert's, which is slow."""
    bot, plants = chaguan.new_bot("doudizhu"), PLANTS["doudizhu"]
    named = {habit: Counter() for habit in plants}
    for seed in range(40):
        game = chaguan.new_game("doudizhu", seed)
        while game.waiting:
            choice = bot.choose(view := game.view(game.waiting[0]))
            for habit, counts in named.items():
                played = plants[habit](view, choice) if counts.total() < 20 else None
                if played not in (None, choice):
                    counts[habit_of(view, played, choice)] += 1
            game.play(view.seat, choice)
    assert [counts.most_common(1)[0][0] for counts in named.values()] == list(plants)
    assert set(habit_names("doudizhu")) - set(plants) == {"wrong_stakes"}


@pytest.mark.parametrize(
    ("hand", "played", "best", "habit"),
    [
        ("123456789m123p11s56s3z", "5m", "3z", "step_back"),
        ("123456789m123p11s568s", "5s", "8s", "narrow_discard"),
        ("123456789m123p156s37z", "7z", "3z", "thrown_tai"),
        ("123456789m123p11s56s3z", "1s", "3z", "broken_pair"),
        ("1234567899m5p9s22334z", "1m", "5p", "ignored_flush"),
        ("1111m456789m123p156s3z", "1m", "3z", "missed_kong"),
    ],
)
def test_a_discard_is_named_for_what_it_gives_up(hand, played, best, habit):
    assert habit_of(position(hand).view(0), f"discard {played}", f"discard {best}") == habit


def test_a_middle_tile_is_risky_only_once_the_giver_pays_for_all():
    game = position("123456789m123p11s56s3z")
    named = [
        habit_of(each.view(0), "discard 5m", "discard 3z")
        for each in (game, with_live(game.copy(), 12))
    ]
    assert named == ["step_back", "risky_discard"]


def test_what_is_done_every_time_outranks_an_accident_a_rare_slip_and_what_everybody_does():
    hand = [
        HabitTally("broken_bomb", chances=3, times=1, cost=12),
        HabitTally("broken_combination", chances=60, times=5, cost=10),
        HabitTally("underbid", chances=6, times=4, cost=12),
        HabitTally("early_bomb", chances=4, times=4, cost=4),
        HabitTally("overbid", chances=4, times=0, cost=0),
    ]
    ranked = rank_habits(hand + hand)
    assert ranked[0] == HabitTally("early_bomb", chances=8, times=8, cost=8)
    assert len(ranked) == 4
