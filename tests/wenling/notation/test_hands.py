"""Hands as people type them, melds included."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaguan import ChaguanError
from chaguan.wenling import analyse, score, shanten
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.notation.hands import Meld, parse_hand, parse_melds
from chaguan.wenling.notation.tiles import write_tiles
from chaguan.wenling.tiles import NUMBERS
from tests.wenling.finished_tables import EXAMPLE, example

WILD = NUMBERS["9s"]


def read(text):
    hand, melds = parse_hand(text, WILD)
    return ", ".join(
        [write_tiles(hand), *(f"{m.shape.word} {write_tiles(m.tiles)}" for m in melds)]
    )


@pytest.mark.parametrize(
    "typed",
    [
        "12355万 12筒 456条 碰中 吃678筒",
        "12355m12p456s (777z) [678p]",
        "一二三万一对五万一二筒四五六条碰了红中吃了六七八筒",
        "碰：三个红中，吃：6筒、8筒、7筒；手牌：123萬 五萬x2 12餅 456索",
        "（中中中）【６７８筒】１２３５５Ｗ　１２Ｂ　４５６Ｔ",
        "pung red dragon, chow [6p][7p][8p], 12355 wan 12 tong 456 tiao",
    ],
)
def test_a_typed_hand_is_worth_the_same_everywhere(typed):
    waits = analyse({"hand": typed}).waits
    assert [(wait.tile, wait.claimed, wait.drawn) for wait in waits] == [("3p", 100, 120)]
    assert score(example(seats={0: {"hand": typed, "melds": []}})) == score(EXAMPLE)
    assert shanten(typed) == 0


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("123w 456t 678b", "123m456s678p"),
        ("三个红中 一对五万 2张东 对西", "777z55m1133z"),
        ("红中x3 5万 × 2 东*2 3x1p", "777z55m11z111p"),
        ("红中三个 五万一对 东", "777z55m1z"),
        ("红中三个五万", "7z555m"),
        ("123万 三个 红中", "123m777z"),
        ("两万两个两条", "2m22s"),
        ("财神 两个百搭 发财神", "999s6z9s"),
        ("暗刻九万 5万", "5999m"),
        ("1万 暗杠东 明杠2222筒 加槓 三條", "1m, concealed kong 1111z, kong 2222p, kong 3333s"),
        ("碰5万 567万", "567m, pung 555m"),
        ("碰5万 5万 5万 5万", "5m, pung 555m"),
        ("(碰东) 碰(南南南) 西", "3z, pung 111z, pung 222z"),
        ("(123m)(555p)(11z)", "123m555p11z"),
        ("[123m555p] (1z)", "123m555p1z"),
        ("123m555p (1z)", "123m555p1z"),
        ("1万 (777z) (55p)", "1m777z55p"),
        ("[1, 2, 3, 5, 5]m", "12355m"),
        ("(678)p 55m", "55m, chow 678p"),
        ("55万【中中中 678筒】", "55m, pung 777z, chow 678p"),
        ("碰了红中，手里有一二三万和一对五筒，还有东，花：春", "123m55p1z1f, pung 777z"),
    ],
)
def test_what_is_plain_is_read(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("123w 456t 789s", "t could be 条 or 筒 beside 's'"),
        ("东 三个 南", "which tile '三个' counts"),
        ("123万x2", "which tile 'x2' counts"),
        ("三个五六万", "which tile '三个' counts"),
        ("中x2x2", "which tile 'x2' counts"),
        ("两对五万", "'2' has no suit"),
        ("财神：九条 123万", "tiles held or the indicator"),
        ("财神九条 123万", "tiles held or the indicator"),
        ("123万 财神(九条)", "tiles held or the indicator"),
        ("123万 九条（财神）", "tiles held or the indicator"),
        ("中中中碰 555万", "'碰' must stand before its tiles"),
        ("中中中(碰) 555万", "'碰' must stand before its tiles"),
        ("11万 678筒 吃", "'吃' must stand before its tiles"),
        ("1万 吃679筒", "'吃 679筒' is no chow"),
        ("1万 杠555万", "is no kong"),
        ("1万 碰中发", "'发' could be melded or concealed"),
        ("1万 吃678筒 456条", "'456条' could be melded or concealed"),
        ("1万 碰中和发", "'发' could be melded or concealed"),
        ("1万 (777z) [55p]", "'777z' could be melded or concealed"),
        ("1万 (777z) (白 春)", "'777z' could be melded or concealed"),
        ("1万 碰东 (777z)", "'777z' could be melded or concealed"),
        ("(55m)[777z]", "'777z' could be melded or concealed"),
        ("12355(678)m", "could be melded or concealed"),
        ("1万 [5555p]", "'5555p' could be an open or a concealed kong"),
    ],
)
def test_what_could_mean_two_things_is_refused_by_name(typed, complaint):
    with pytest.raises(ChaguanError, match=complaint):
        read(typed)


def test_a_wild_needs_an_indicator():
    with pytest.raises(ChaguanError, match="any tile"):
        analyse({"hand": "123万 财神"})


def test_under_a_flower_a_wild_is_any_wild_flower_that_is_left():
    def bill(last, winners, losers):
        seats = [{"hand": f"123456789m 123456p {winners}"}, {"hand": losers, "partial": True}]
        win = {"seat": 0, "how": "self-draw", "tile": last}
        seats += [{"total": 0}] * 2
        return score({"indicator": "春", "dealer": 0, "win": win, "seats": seats})

    assert bill("财神", "财神", "99s 夏") == bill("秋", "冬", "99s 夏")
    with pytest.raises(ChaguanError, match="more copies"):
        bill("财神", "财神", "两个财神")
    typed, named = ({"hand": f"12万 夏 {wild}", "indicator": "春"} for wild in ("财神", "秋"))
    assert analyse(typed) == analyse(named)


def test_beside_listed_melds_brackets_only_separate():
    for hand in "[123m] 55m 12p (456s)", "(123)(55)m 12p456s":
        assert score(example(seats={0: {"hand": hand}})) == score(EXAMPLE)


def test_wilds_are_read_wherever_they_can_be():
    assert shanten("123m45p 1z 财神", wilds=1) == shanten("123m45p1z", wilds=2) == -1
    drawn = {"how": "自摸", "from": None}
    assert score(example(drawn | {"tile": "财神"})) == score(example(drawn | {"tile": "9s"}))


def test_a_listed_meld_needs_no_word_and_holds_nothing_else():
    assert parse_melds("中中中") + parse_melds("[678p]") == parse_melds("碰中 吃678筒")
    for text in ("", "55p", "pung 5p 5p", "暗刻5筒"):
        with pytest.raises(ChaguanError, match="is no meld"):
            parse_melds(text)


DIGITS = ["123456789", "一二三四五六七八九", "壹贰叁肆伍陆柒捌玖", "１２３４５６７８９"]
SUITS = ["mps", "WBT", "万筒条", "萬餅索", ("wan", "bing", "tiao")]
HONOURS = ["东南西北白发中", ("東風", "南風", "西風", "北風", "白板", "發財", "紅中"), "🀀🀁🀂🀃🀆🀅🀄"]
COUNTS = {
    1: ["{}"],
    2: ["一对{}", "两个{}", "{}x2", "{}{}"],
    3: ["三张{}", "{}×3", "{}三个", "{}{}{}"],
    4: ["4个{}", "{} * 4", "{} {} {} {}"],
}
MELD_WORDS = {
    Shape.CHOW: ["吃", "chow ", "CHI "],
    Shape.PUNG: ["碰", "碰了", "pung ", "peng:"],
    Shape.KONG: ["杠", "明槓", "kong "],
    Shape.CONCEALED_KONG: ["暗杠", "concealed kong ", "angang "],
}


@st.composite
def typed_hands(draw):
    """A hand, and one of the ways to type it."""

    def pick(choices):
        return draw(st.sampled_from(choices))

    def spell(tile):
        return pick(HONOURS)[tile - 27] if tile >= 27 else pick(DIGITS)[tile % 9] + suits[tile // 9]

    def several(tile, count):
        name = "财神" if tile == WILD else spell(tile)
        return pick(COUNTS[count]).replace("{}", name)

    def write(meld):
        if meld.shape == Shape.CHOW:
            tiles = "".join(map(spell, draw(st.permutations(meld.tiles))))
        else:
            tiles = several(
                meld.lowest, len(meld.tiles) if bracketed else pick([1, len(meld.tiles)])
            )
        return (
            pick(["({})", "【{}】"]).format(tiles)
            if bracketed
            else pick(MELD_WORDS[meld.shape]) + tiles
        )

    suits, bracketed = pick(SUITS), draw(st.booleans())
    held = draw(st.dictionaries(st.integers(0, 33), st.integers(1, 4), min_size=1, max_size=8))
    shapes = draw(st.lists(st.sampled_from(list(MELD_WORDS)[: 2 if bracketed else 4]), max_size=5))
    starts = [tile for tile in range(WILD - 2) if tile % 9 < 7]
    alike = [tile for tile in range(34) if tile != WILD]
    melds = [Meld(shape, pick(starts if shape == Shape.CHOW else alike)) for shape in shapes]
    parts = [*(several(*each) for each in held.items()), *map(write, melds)]
    hand = [tile for tile, count in held.items() for _ in range(count)]
    return pick([" ", "，", "、", "\n", " / ", "　"]).join(parts), hand, melds


@settings(max_examples=300)
@given(typed_hands())
def test_any_way_of_typing_a_hand_reads_as_that_hand(case):
    text, hand, melds = case
    assert parse_hand(text, WILD) == (hand, melds)


PIECES = [*"139mptx万条中春对个碰吃杠()[] -:", "财神", "暗杠", "暗刻", "678p", "777z", "手牌"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_a_hand_or_the_readers_own_error(text):
    with suppress(ChaguanError):
        hand, melds = parse_hand(text, WILD)
        assert all(0 <= tile < 42 for tile in hand)
        assert all(0 <= tile < 34 for meld in melds for tile in meld.tiles)
