"""Reading tiles as people write them, and writing them as ``123m55z``."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from chaguan import checks
from chaguan.errors import ChaguanError, Reason, quoted
from chaguan.wenling.tiles import NAMES, NUMBERS

MAX_LENGTH = 2_000  # characters: room for a whole wall in the longest spelling


class Misspelling(Reason, area="notation"):
    TOO_LONG = "tiles take at most {limit} characters"
    UNKNOWN_SIGN = "{text} is not a tile; write tiles like 123m, 一二三万 or 东"
    NO_SUIT = "the number {text} has no suit after it; write it like 5m or 五万"
    NO_RANK = "the suit {text} has no number before it; write it like 5m or 五万"
    NO_SUCH_TILE = "there is no tile {text}"
    RANGE = "{text} could be two tiles or a run; write out each number"
    NOT_ONE_TILE = "{text} must be one tile, not {count}"


def _spellings(meanings: Iterable[str], words: str) -> dict[str, str]:
    """Each meaning's spellings stand between spaces, with slashes between them."""
    pairs = zip(meanings, words.split(), strict=True)
    return {spelling: meaning for meaning, group in pairs for spelling in group.split("/")}


_RANKS = _spellings(
    "0123456789",
    "0/零 1/一/壹/幺/么 2/二/贰/貳/两/兩 3/三/叁/參/叄 4/四/肆"
    " 5/五/伍 6/六/陆/陸 7/七/柒 8/八/捌 9/九/玖",
)
_SUITS = _spellings(
    "mpszf", "m/万/萬/万子/萬子 p/筒/饼/餅/筒子/饼子/餅子 s/条/條/索/条子/條子/索子 z f"
)
_WORDS = _spellings(
    ("1s", *NAMES[NUMBERS["1z"] :]),
    "幺鸡/幺雞/么鸡/么雞/小鸡/小雞 东/東/东风/東風 南/南风/南風 西/西风/西風 北/北风/北風"
    " 白/白板/白皮 发/發/発/发财/發財 中/红中/紅中"
    " 春 夏 秋 冬 梅/梅花 兰/蘭/兰花/蘭花 竹/竹子 菊/菊花",
)
_PICTURES = _spellings(NAMES, " ".join("🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄🀦🀧🀨🀩🀢🀣🀤🀥"))
_WHOLE_TILES = _WORDS | _PICTURES
_LONGEST_FIRST = sorted([*_WHOLE_TILES, *_SUITS], key=len, reverse=True)
_SIGN = re.compile("|".join([*_LONGEST_FIRST, "."]), re.DOTALL)
_SEPARATOR = re.compile(
    r"""[\s,.;:/\\|+&_~\-–—、。·・•'"‘’“”()\[\]{}「」『』【】《》\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]"""
)
_DASH = re.compile(r"\s*(?:[\-–—~]|\.\.+)+\s*")
# One dash between two tiles of a suit. In a chain of dashes, each is plainly a separator.
_RANGE = re.compile(r"(?<![\d-])([1-9])([mpszf]?)-([1-9])\2(?!-|(?<=\d)\d)")


def plain_text(text: object, what: str) -> str:
    """The text in lower case, with full-width characters narrowed."""
    written = checks.text(text, what)
    if len(written) > MAX_LENGTH:
        raise ChaguanError(Misspelling.TOO_LONG, limit=MAX_LENGTH)
    return unicodedata.normalize("NFKC", written).lower()


def parse_tiles(text: object, what: str = "the tiles") -> list[int]:
    """The tiles in a text, in the order written."""
    signs = _SIGN.findall(plain_text(text, what))
    _refuse_ranges(signs)
    names: list[str] = []
    ranks = ""  # that still wait for their suit
    for sign in signs:
        if sign in _RANKS:
            ranks += _RANKS[sign]
        elif sign in _SUITS:
            if not ranks:
                raise ChaguanError(Misspelling.NO_RANK, text=quoted(sign))
            names += [rank + _SUITS[sign] for rank in ranks]
            ranks = ""
        elif sign in _WHOLE_TILES:
            if ranks:
                break
            names.append(_WHOLE_TILES[sign])
        elif not _SEPARATOR.match(sign):
            raise ChaguanError(Misspelling.UNKNOWN_SIGN, text=quoted(sign))
    if ranks:
        raise ChaguanError(Misspelling.NO_SUIT, text=quoted(ranks))
    try:
        return [NUMBERS[name] for name in names]
    except KeyError as error:
        raise ChaguanError(Misspelling.NO_SUCH_TILE, text=error.args[0]) from None


def _refuse_ranges(signs: list[str]) -> None:
    short = "".join(_RANKS.get(sign) or _SUITS.get(sign, sign) for sign in signs)
    for span in _RANGE.finditer(_DASH.sub("-", short)):
        if int(span[3]) - int(span[1]) > 1:
            raise ChaguanError(Misspelling.RANGE, text=quoted(span[0]))


def parse_tile(text: object, what: str = "the tile") -> int:
    tiles = parse_tiles(text, what)
    if len(tiles) != 1:
        raise ChaguanError(Misspelling.NOT_ONE_TILE, text=quoted(text), count=len(tiles))
    return tiles[0]


def write_tiles(tiles: Iterable[int]) -> str:
    """The tiles in the order given, each run of one suit with its letter once."""
    runs = groupby((NAMES[tile] for tile in tiles), key=lambda name: name[1])
    return "".join("".join(name[0] for name in run) + suit for suit, run in runs)


def tiles_in(counts: Iterable[int]) -> list[int]:
    """The tiles, in order, of a row that counts each kind."""
    return [tile for tile, count in enumerate(counts) for _ in range(count)]


def kinds_in(mask: int) -> list[int]:
    """The kinds, in order, whose bits are set."""
    return [tile for tile in range(mask.bit_length()) if mask >> tile & 1]
