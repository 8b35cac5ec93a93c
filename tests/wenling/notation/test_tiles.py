from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaguan import ChaguanError
from chaguan.wenling.notation.tiles import parse_tile, parse_tiles, write_tiles


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("123M", "123m"),
        ("1万 2万", "12m"),
        ("1,2,3 万", "123m"),
        ("1-2-3m 1m-5m-9m", "123159m"),
        ("1m-9p 147s-9s", "1m9p1479s"),
        ("一万，二万", "12m"),
        ("一二三萬", "123m"),
        ("伍萬、两万", "52m"),
        ("1条2條3索", "123s"),
        ("1筒/2饼|3餅;4筒子", "1234p"),
        ("幺鸡 幺雞 幺饼", "11s1p"),
        ("东東东风南西風北", "111234z"),
        ("红中中发财發白板白", "776655z"),
        ("春夏秋冬梅兰竹菊蘭花", "123456786f"),
        ("１２３ｍ　４Ｐ", "123m4p"),
        ("\ufeff[1m]\r\n\t(2m)\u200b", "12m"),
        ("🀇🀙🀐🀆🀄\ufe0f🀦🀢", "1m1p1s57z15f"),
        ("", ""),
    ],
)
def test_tiles_are_read_as_people_write_them(text, tiles):
    assert write_tiles(parse_tiles(text)) == tiles


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("123", "'123' has no suit"),
        ("3东 4m", "'3' has no suit"),
        ("万", "'万' has no number"),
        ("1m q", "'q' is not a tile"),
        ("碰中", "only plain tiles belong here"),
        ("1m*", r"'\*' is not a tile"),
        ("0m", "no tile 0m"),
        ("8z", "no tile 8z"),
        *((run, "two tiles or a run") for run in ("1-9m", "1m - 9m 1p", "一万～九万", "1…9m")),
        ("1m" * 1001, "at most 2000 characters"),
        (None, "must be text"),
    ],
)
def test_what_is_not_tiles_is_refused_with_its_cause(text, complaint):
    with pytest.raises(ChaguanError, match=complaint):
        parse_tiles(text)


def test_one_tile_is_not_two():
    with pytest.raises(ChaguanError, match="must be one tile, not 2"):
        parse_tile("12m")


@given(st.lists(st.integers(0, 41), max_size=144))
def test_written_tiles_read_back(tiles):
    assert parse_tiles(write_tiles(tiles)) == tiles


@settings(max_examples=400)
@given(st.text(st.characters() | st.sampled_from("0189mpszf一伍万條幺鸡东风红中花 -~，①²\ud800")))
def test_any_text_gives_tiles_or_the_parsers_own_error(text):
    with suppress(ChaguanError):
        assert all(0 <= tile < 42 for tile in parse_tiles(text))
