import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chaguan
from chaguan.doudizhu import parse_cards
from tests.doudizhu.arranging import TWO_SETS, after


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("TJQKA", "T J Q K A"),
        ("10 j q, k、a", "T J Q K A"),
        ("１０ＪＱ　Ｋ，Ａ", "T J Q K A"),
        ("9101010", "9 T T T"),
        ("小王 大王 小怪大怪", "B R B R"),
        ("3♥10♠R4", "3♥ T♠ R 4"),
        ("3♥️ 10♤ qd", "3♥ T♠ Q♦"),
        ("红桃3 黑桃10 大王 ♣4", "3♥ T♠ R 4♣"),
        ("", ""),
    ],
)
def test_cards_are_read_as_people_type_them(text, cards):
    assert parse_cards(text) == cards.split()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 11", "'1' is not a card"),
        ("王", "'王' is not a card"),
        ("3♥♥", "belongs to no card"),
        ("3 红桃4", "belongs to no card"),
        ("R♥", "belongs to no card"),
        ("3" * 1001, "at most 1000"),
    ],
    ids=range(6),
)
def test_what_is_not_cards_is_named(text, words):
    with pytest.raises(chaguan.ChaguanError, match=words):
        parse_cards(text)


@settings(max_examples=200)
@given(st.text() | st.text("310TBR♥♠王大 ,\n\ud800ß"))
def test_no_text_raises_anything_but_our_own_error(text):
    with contextlib.suppress(chaguan.ChaguanError):
        assert parse_cards("".join(cards := parse_cards(text))) == cards


def test_actions_are_recorded_in_one_spelling():
    game = after("ＢＩＤ3,  Pass , baodao   PLAY, Play 7 6 5 4 3", TWO_SETS)
    assert [action for _, action in game.actions] == ["bid 3", "pass", "baodao play", "play 34567"]


def test_a_deal_without_suits_still_has_only_two_of_each_card():
    game = chaguan.new_game("doudizhu", seed=1)
    for action in ("bid 2", "pass", "pass", "pass"):
        game.play(game.waiting[0], action)
    with pytest.raises(chaguan.IllegalAction, match="2 of 3♠, not 3"):
        game.play(3, "play 3♠3♠3♠")
    game.play(3, "play 3♠3♠")
