import itertools
from collections import Counter

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from chaguan.doudizhu.cards import DECK, holds, pack, size_of, unpack
from chaguan.doudizhu.plays import ACTIONS, PLAYS
from tests.doudizhu import brute_force
from tests.doudizhu.arranging import ranks
from tests.playing import positions, seeds

some_cards = st.permutations(DECK).flatmap(lambda deck: st.integers(0, 108).map(lambda n: deck[:n]))


def test_there_are_815_plays():
    assert Counter(play.kind for play in PLAYS) == {
        "single": 15,
        "pair": 15,
        "triple": 13,
        "triple_pair": 182,
        "straight": 53,
        "pair_run": 76,
        "plane": 85,
        "plane_wings": 310,
        "bomb": 65,
        "four_jokers": 1,
    }
    assert len({ranks(play.ranks) for play in PLAYS}) == 815
    assert all(brute_force.reading(play.ranks) for play in PLAYS)


def test_runs_climb_from_a_low_ace_to_a_high_one_and_never_wrap():
    listed = {action.removeprefix("play ") for action in ACTIONS}
    assert {"A2345", "23456", "TJQKA", "23456789TJQKA", "AAA222", "333444AA22"} <= listed
    assert not {"JQKA2", "QQKKAA22", "A23456789TJQK", "A23456789TJQKA", "KKKAAA222"} & listed


@settings(max_examples=15)
@given(some_cards, some_cards)
def test_packed_cards_behave_as_multisets(hand, cards):
    assert unpack(pack(hand)) == ranks(hand)
    assert size_of(np.int64(pack(hand))) == len(hand)
    assert holds(pack(hand), pack(cards)) == (Counter(ranks(cards)) <= Counter(ranks(hand)))


@settings(max_examples=12)
@given(seeds)
def test_legal_plays_are_the_held_ones_that_beat_the_last(seed):
    every_play = [(ranks(play.ranks), Counter(play.ranks)) for play in PLAYS]
    for game in itertools.islice(positions("doudizhu", seed), 0, None, 3):
        view = game.view(game.waiting[0] if game.waiting else None)
        if view.phase != "play" or view.seats[view.seat].shown:
            continue
        hand = Counter(ranks(view.hand))
        if len(view.hand) <= 12:
            held = set(brute_force.plays_within(ranks(view.hand)))
        else:
            held = {cards for cards, counts in every_play if counts <= hand}
        if view.to_beat:
            held = {cards for cards in held if brute_force.beats(cards, ranks(view.to_beat.cards))}
        if view.seats[view.seat].bombs_left == 0:
            held = {cards for cards in held if brute_force.reading(cards)[0] != "bomb"}
        assert {play.ranks for play in view.legal_plays} == held
        assert ("pass" in view.legal_actions) == bool(view.to_beat)
