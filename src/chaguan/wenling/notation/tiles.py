"""Reading tiles as people write them, and writing them as ``123m55z``."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby, repeat

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Reason, quoted
from chaguan.wenling.notation import spellings
from chaguan.wenling.notation.spellings import RANKS, SUITS, WHOLE_TILES
from chaguan.wenling.tiles import ALL_KINDS, FIRST_FLOWER, NAMES, NO_TILE, NUMBERS, wild_kinds

MAX_LENGTH = 2_000  # characters: room for a whole wall in the longest spelling
ANY_WILD = ALL_KINDS
"""What 财神 reads as where its kind does not matter: under a flower, or with this as indicator."""


class Misspelling(Reason, area="notation"):
    TOO_LONG = "tiles take at most {limit} characters"
    UNKNOWN_SIGN = "{text} is not a tile; write tiles like 123m, 一二三万 or 东"
    NO_SUIT = "the number {text} has no suit after it; write it like 5m or 五万"
    NO_RANK = "the suit {text} has no number before it; write it like 5m or 五万"
    NO_SUCH_TILE = "there is no tile {text}"
    RANGE = "{text} could be two tiles or a run; write out each number"
    NOT_ONE_TILE = "{text} must be one tile, not {count}"
    TIAO_OR_TONG = "t could be 条 or 筒 beside {text}; write s for 条, and p for 筒"
    COUNT = "it is unclear which tile {text} counts; write it like 三个红中 or 5m x3"
    NO_INDICATOR = "{text} could be any tile; give the indicator, or name the tile"
    WILD_NAMED = "{text} could be tiles held or the indicator; give the indicator separately"
    MELD_MISPLACED = "{text} begins a meld, and only plain tiles belong here"
    MELD_WORD = "{text} must stand before its tiles, as in 碰红中 or chow 678p"
    NO_MELD = "{text} is no {shape}"
    MELD_OR_HAND = "{text} could be melded or concealed; give each meld its word, and put it last"
    BRACKETS = (
        "{text} could be melded or concealed; drop the brackets, and write 碰 or 吃 for a meld"
    )
    WHICH_KONG = "{text} could be an open or a concealed kong; write 杠 or 暗杠 before it"


@dataclass(slots=True)
class Word:
    """A piece of a text that means one thing: ``123m``, ``红中``, ``碰`` or a bracket."""

    kind: str  # the name of its group in _WORD
    text: str
    tiles: list[int]
    spaced: bool  # a separator stands before it


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_RANK = f"[{''.join(RANKS)}]"
_NUMBER = f"(?![0零]){_RANK}"
_SUIT = _any_of(SUITS)
_FILLER = f"(?:{spellings.SEPARATOR}|{_any_of(spellings.OPENING + spellings.CLOSING)})*"
_KINDS = {
    "named": rf"(?P<name>{_any_of(WHOLE_TILES)})(?!神)(?:\s*(?:dragon|wind))?",
    "count": rf"{_NUMBER}\s*(?:{spellings.MEASURE}|{spellings.TIMES}(?!i))",
    "pair": spellings.PAIR,
    "numbered": f"(?P<ranks>{_RANK}(?:{_FILLER}{_RANK})*)(?:{_FILLER}(?P<suit>{_SUIT}))?",
    "gap": f"(?:{spellings.SEPARATOR}|{spellings.AND})+",
    "wild_named": rf"(?:{spellings.WILD})\s*[:=是为為]",
    "wild": spellings.WILD,
    "times": rf"{spellings.TIMES}\ufe0f?\s*{_NUMBER}",
    **{shape: f"(?:{words})了?:?" for shape, words in spellings.MELDS.items()},
    "opening": _any_of(spellings.OPENING),
    "closing": _any_of(spellings.CLOSING),
    "heading": spellings.HEADING,
    "unknown": "[a-z]+|.",
}
_COUNTS = ("count", "pair", "times")
_WORD = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _KINDS.items()), re.DOTALL)
_DASH = re.compile(r"\s*(?:[\-–—~]|\.\.+)+\s*")
# One dash between two tiles of a suit. In a chain of dashes, each is plainly a separator.
_RANGE = re.compile(r"(?<![\d-])([1-9])([mpszf]?)-([1-9])\2(?!-|(?<=\d)\d)")
_RANK_OR_SUIT = re.compile(f"{_RANK}|{_SUIT}")


def plain_text(text: object, what: str) -> str:
    """The text in lower case, with full-width characters narrowed."""
    written = checks.text(text, what)
    if len(written) > MAX_LENGTH:
        raise ChaguanError(Misspelling.TOO_LONG, limit=MAX_LENGTH)
    return unicodedata.normalize("NFKC", written).lower()


def read_words(text: object, what: str, indicator: int) -> list[Word]:
    """The words of a text, with each count applied to its tile. The indicator names the wilds."""
    plain = plain_text(text, what)
    _refuse_ranges(plain)
    words = list(_split(plain, indicator))
    _refuse_named_wilds(words)
    for place, word in enumerate(words):
        if word.kind in _COUNTS:
            counted = _counted_by(words, place)
            counted.kind, counted.tiles = "counted", counted.tiles * _number(word)
    return [word for word in words if word.kind not in _COUNTS]


def misread(reason: Misspelling, *words: Word, **arguments: str) -> ChaguanError:
    return ChaguanError(reason, text=quoted(" ".join(word.text for word in words)), **arguments)


def parse_tiles(text: object, what: str = "the tiles", indicator: int = NO_TILE) -> list[int]:
    """The tiles in a text that has no melds, in the order written."""
    tiles: list[int] = []
    for word in read_words(text, what, indicator):
        if word.kind in spellings.MELDS:
            raise misread(Misspelling.MELD_MISPLACED, word)
        tiles += word.tiles
    return tiles


def parse_tile(text: object, what: str = "the tile", indicator: int = NO_TILE) -> int:
    tiles = parse_tiles(text, what, indicator)
    if len(tiles) != 1:
        raise ChaguanError(Misspelling.NOT_ONE_TILE, text=quoted(text), count=len(tiles))
    return tiles[0]


def name_wild_flowers(indicator: int, *places: list[int]) -> None:
    """Make each ANY_WILD a wild flower that is nowhere else. They all score alike."""
    if unnamed := [(p, at) for p in places for at, tile in enumerate(p) if tile == ANY_WILD]:
        flowers = kinds_in(wild_kinds(indicator))
        free = [flower for flower in flowers if flower not in chain(*places)]
        for (place, at), flower in zip(unnamed, chain(free, repeat(flowers[0])), strict=False):
            place[at] = flower


def _split(plain: str, indicator: int) -> Iterator[Word]:
    spaced, bamboos = True, set()
    for found in _WORD.finditer(plain):
        word = Word(str(found.lastgroup), found[0], [], spaced)
        spaced = word.kind == "gap"
        match word.kind:
            case "numbered":
                word.tiles = _numbered(found["ranks"], found["suit"])
                if SUITS[found["suit"]] == "s":
                    bamboos.add(found["suit"])
            case "named":
                word.tiles = [NUMBERS[WHOLE_TILES[found["name"]]]]
            case "wild":
                word.tiles = [_wild(word, indicator)]
            case "wild_named":
                raise misread(Misspelling.WILD_NAMED, word)
            case "unknown":
                is_suit = word.text in SUITS
                raise misread(Misspelling.NO_RANK if is_suit else Misspelling.UNKNOWN_SIGN, word)
        if not spaced:
            yield word
    # t is 条 (tiao), but someone who writes 条 in another way may mean 筒 (tong).
    if "t" in bamboos and len(bamboos) > 1:
        raise ChaguanError(Misspelling.TIAO_OR_TONG, text=quoted(min(bamboos - {"t"})))


def _numbered(written: str, suit: str | None) -> list[int]:
    ranks = [RANKS[sign] for sign in written if sign in RANKS]
    if suit is None:
        raise ChaguanError(Misspelling.NO_SUIT, text=quoted("".join(ranks)))
    try:
        return [NUMBERS[rank + SUITS[suit]] for rank in ranks]
    except KeyError as error:
        raise ChaguanError(Misspelling.NO_SUCH_TILE, text=error.args[0]) from None


def _wild(word: Word, indicator: int) -> int:
    if indicator == NO_TILE:
        raise misread(Misspelling.NO_INDICATOR, word)
    return indicator if indicator < FIRST_FLOWER else ANY_WILD


def _refuse_named_wilds(words: list[Word]) -> None:
    """财神九条, 财神(九条) and 九条(财神) may only say which tile is wild."""
    for place, word in enumerate(words):
        match words[place + 1 : place + 3]:
            case [Word(kind="opening"), other]:
                pass
            case [other, *_] if word.kind == "wild":
                pass
            case _:
                continue
        if other.tiles == word.tiles and (word.kind == "wild") != (other.kind == "wild"):
            raise misread(Misspelling.WILD_NAMED, word, other)


def _counted_by(words: list[Word], place: int) -> Word:
    """A count goes with the one tile that it touches; between two, with the next, as in speech."""
    count = words[place]
    before = words[place - 1 : place]
    after = [] if count.kind == "times" else words[place + 1 : place + 2]
    if after and after[0].tiles and not after[0].spaced:
        before = []
    elif before and before[0].tiles and not count.spaced:
        after = []
    singles = [word for word in before + after if len(word.tiles) == 1 and word.kind != "counted"]
    if len(singles) != 1:
        raise misread(Misspelling.COUNT, count)
    return singles[0]


def _number(count: Word) -> int:
    if count.kind == "pair":
        return 2
    return next(int(RANKS[sign]) for sign in count.text if sign in RANKS)


def _refuse_ranges(plain: str) -> None:
    if _DASH.search(plain):
        short = _RANK_OR_SUIT.sub(lambda sign: RANKS.get(sign[0]) or SUITS[sign[0]], plain)
        for span in _RANGE.finditer(_DASH.sub("-", short)):
            if int(span[3]) - int(span[1]) > 1:
                raise ChaguanError(Misspelling.RANGE, text=quoted(span[0]))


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
