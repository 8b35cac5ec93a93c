"""Each lesson's position is played on the engine, and what its words say of it is counted."""

import json
import random
from collections import Counter

import pytest

from chaguan.bots.doudizhu.review.turns import fewest_turns
from chaguan.bots.review import habit_names, habit_of
from chaguan.bots.wenling.aids import aids
from chaguan.core.registry import NAMES
from chaguan.doudizhu.cards import RANKS
from tests.doudizhu.arranging import after, deal, go_on, ranks
from tests.web.browsing import LANGUAGES, LOCALES, words
from tests.wenling.arranging import position, with_live

LESSONS = {
    game: json.loads((LOCALES.parent / f"games/{game}/lessons/positions.json").read_bytes())
    for game in NAMES
}
LANDLORD, PUPIL, PARTNER = 0, 1, 3
WILDS = 3  # which complete any wait, and which the lessons leave out


def doudizhu_position(lesson):
    """In play the pupil is a farmer, and all have first led their other cards one by one."""
    held, offered = lesson["held"], lesson.get("offered", "")
    if len(held) >= 25:
        return after("bid 3" * (len(held) > 25), deal(held[:25], kitty=held[25:]))
    leader = PUPIL if not offered else PARTNER if lesson.get("from") == "partner" else LANDLORD
    kept = ["", held, "", ""]
    kept[leader] += offered
    # The lead passes on when a 4 takes a 3.
    hands = [cards + "34" + "4" * (seat == leader == PUPIL) for seat, cards in enumerate(kept)]
    game = after("bid 1, pass, pass, pass", deal(*hands))
    left = [lesson.get("landlord_holds", 12), len(held), 10, 10]
    left[leader] += len(offered)
    for seat in range(4):
        keeps = Counter(kept[seat] + "3" + "4" * (seat == leader != PARTNER))
        spare = [*(Counter(ranks(game.view(seat).hand)) - keeps).elements()]
        count = len(game.view(seat).hand) - left[seat] - (keeps.total() - len(kept[seat]))
        for rank in random.Random(0).sample(spare, count):
            go_on(game, f"play {rank}, pass, pass, pass")
        go_on(game, "play 3")
        taker = seat + 1 if seat < PARTNER else leader
        while game.waiting != (taker,):
            go_on(game, "pass")
        if taker != seat:
            go_on(game, "play 4, pass, pass, pass")
    return go_on(
        game, f"play {offered}, pass" if leader == PARTNER else offered and f"play {offered}"
    )


def wenling_position(lesson):
    """With a tile on offer the pupil is South, and else the dealer."""
    held = lesson["held"].replace(" ", "")
    if offered := lesson.get("offered"):
        return position(offered, held, moves=f"0 discard {offered}")
    return with_live(game := position(held), lesson.get("live", game.view(0).live))


class Shown:
    """A lesson's position, and where each of its two choices leads."""

    def __init__(self, name, habit):
        self.lesson = lesson = LESSONS[name][habit]
        self.game = (wenling_position if name == "wenling" else doudizhu_position)(lesson)
        self.seat = self.game.waiting[0]
        self.view = self.game.view(self.seat)

    def after(self, choice):
        game = self.game.copy()
        game.play(self.seat, self.lesson[choice])
        return game.view(self.seat)

    def strength(self):
        """Bombs, jokers and 2s."""
        held = Counter(self.lesson["held"])
        return sum(count >= 4 for count in held.values()), held["B"] + held["R"], held["2"]

    def turns(self, choice):
        return fewest_turns(sum(1 << 4 * RANKS.index(card[0]) for card in self.after(choice).hand))

    def outlook(self, choice):
        """Steps from ready and useful tiles, after the best discard if one is owed."""
        if self.lesson[choice].startswith("discard"):
            tile = self.lesson[choice].split()[1]
            [aid] = [each for each in aids(self.view).discards if each.tile == tile]
            return aid.shanten, aid.useful
        found = aids(self.view if self.lesson[choice] == "pass" else self.after(choice))
        if not found.discards:
            return found.shanten, sum(wait.unseen for wait in found.waits)
        best = min(found.discards, key=lambda each: (each.shanten, -each.useful))
        return best.shanten, best.useful

    def gain(self):
        """The hu and the tai that the right choice adds at once."""
        before, now = aids(self.view), aids(self.after("right"))
        return now.hu - before.hu, now.tai - before.tai


def both(measure):
    return measure("wrong"), measure("right")


SAID = {
    "overbid": (lambda s: s.strength(), (0, 0, 1)),
    "underbid": (lambda s: s.strength(), (3, 2, 3)),
    "wrong_stakes": (lambda s: s.strength()[:2], (1, 0)),
    "missed_finish": (lambda s: s.after("right").scores[PUPIL] > 0, True),
    "early_bomb": (
        lambda s: (
            s.turns("wrong"),
            s.after("wrong").seats[PUPIL].bombs_left,
            s.view.seats[0].cards_left,
        ),
        (7, 0, 20),
    ),
    "hoarded_bomb": (lambda s: (s.turns("right"), s.view.seats[0].cards_left), (1, 2)),
    "broken_bomb": (lambda s: ranks(s.after("right").hand).count("8"), 4),
    "broken_combination": (lambda s: both(s.turns), (4, 2)),
    "over_partner": (lambda s: (s.view.to_beat.seat, s.turns("wrong")), (PARTNER, 5)),
    "timid_pass": (lambda s: both(s.turns), (3, 2)),
    "wasted_high_cards": (lambda s: both(s.turns), (4, 4)),
    "loose_guard": (lambda s: s.view.seats[0].cards_left, 1),
    "refused_win": (lambda s: s.after("right").scores[1] > 0, True),
    "idle_chow": (lambda s: s.outlook("wrong")[0] - s.outlook("right")[0], 0),
    "idle_pung": (lambda s: both(s.outlook), ((0, 3 + WILDS), (0, 8 + WILDS))),
    "missed_chow": (lambda s: (s.outlook("wrong")[0], s.outlook("right")[0]), (1, 0)),
    "missed_pung": (lambda s: s.gain(), (4, 1)),
    "missed_kong": (lambda s: s.gain(), (32 - 8, 0)),
    "step_back": (lambda s: (s.outlook("wrong")[0], s.outlook("right")), (1, (0, 8 + WILDS))),
    "narrow_discard": (lambda s: both(s.outlook), ((0, 4 + WILDS), (0, 8 + WILDS))),
    "thrown_tai": (lambda s: s.outlook("wrong") == s.outlook("right"), True),
    "broken_pair": (lambda s: s.outlook("wrong")[0] - s.outlook("right")[0], 0),
    "ignored_flush": (lambda s: sum(tile[1] in "ps" for tile in s.after("wrong").seats[0].hand), 2),
    "risky_discard": (lambda s: (s.view.live, s.view.late), (10, True)),
}


@pytest.mark.parametrize("name", NAMES)
def test_every_habit_has_a_lesson_in_each_language(name):
    assert set(LESSONS[name]) == set(habit_names(name))
    for language in LANGUAGES:
        for habit in LESSONS[name]:
            assert set(words(f"habits.{habit}", language)) == {
                "name",
                "rule",
                "scene",
                "wrong",
                "right",
            }


@pytest.mark.parametrize(("name", "habit"), [(n, habit) for n in NAMES for habit in LESSONS[n]])
def test_a_lesson_shows_its_habit_in_a_legal_position_and_is_true_of_it(name, habit):
    shown = Shown(name, habit)
    view, lesson = shown.view, shown.lesson
    assert {lesson["wrong"], lesson["right"]} <= set(view.legal_actions)
    if name == "doudizhu":
        assert ranks(view.hand) == ranks(lesson["held"])
    assert habit_of(view, lesson["wrong"], lesson["right"]) == habit
    count, said = SAID[habit]
    assert count(shown) == said
