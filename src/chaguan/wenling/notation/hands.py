"""Reading a hand with its melds, as in ``12355万 12筒 456条 碰中 吃678筒``."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from chaguan.core.errors import ChaguanError, quoted
from chaguan.wenling.engine.table import Shape, group_tiles
from chaguan.wenling.notation.spellings import CLOSING, MELDS, OPENING, RANKS
from chaguan.wenling.notation.tiles import Misspelling, Word, misread, read_words, write_tiles
from chaguan.wenling.tiles import KINDS, NO_TILE, WHITE, starts_chow

_BRACKET_AMONG_RANKS = re.compile(
    f"[{re.escape(OPENING + CLOSING)}].*[{''.join(RANKS)}]", re.DOTALL
)


@dataclass(frozen=True, slots=True)
class Meld:
    shape: Shape
    lowest: int

    @property
    def tiles(self) -> list[int]:
        return group_tiles(self.shape, self.lowest)


def parse_hand(
    text: object, indicator: int = NO_TILE, listed: Sequence[Meld] = ()
) -> tuple[list[int], list[Meld]]:
    """The tiles that are not melded, and the melds, after any that were ``listed`` elsewhere.

    Whoever lists melds elsewhere uses brackets only to separate.
    """
    words, worded = _take_worded_melds(read_words(text, "the tiles", indicator))
    melds = [*listed, *(meld for meld in worded if meld.shape != Shape.CONCEALED_PUNG)]
    concealed = _tiles(meld for meld in worded if meld.shape == Shape.CONCEALED_PUNG)
    loose, groups = ([], []) if listed else _split_by_brackets(words)
    parts = [part for group in groups for part in _sets_in_a_row(_tiles(group), bool(loose))]
    sets = [part for part in parts if _set_in(part)]
    # Some tile is always concealed, and so is a pair: brackets round those mark no meld.
    hold_concealed = not loose or any(len(part) == 2 and max(part) < WHITE for part in parts)
    if not sets or (hold_concealed and len({group[0].text for group in groups}) == 1):
        return _tiles(words) + concealed, melds
    if melds or not loose or len(sets) < len(parts):
        raise ChaguanError(Misspelling.BRACKETS, text=quoted(write_tiles(sets[0])))
    return _tiles(loose) + concealed, [_unworded(part) for part in sets]


def parse_melds(text: object, indicator: int = NO_TILE) -> list[Meld]:
    """The melds in a text that holds nothing else. Three tiles alone need no word."""
    rest, melds = _take_worded_melds(read_words(text, "a meld", indicator))
    if not melds and _set_in(_tiles(rest)):
        return [_unworded(_tiles(rest))]
    if not melds or _tiles(rest) or any(meld.shape == Shape.CONCEALED_PUNG for meld in melds):
        raise ChaguanError(Misspelling.NO_MELD, text=quoted(text), shape="meld")
    return melds


def _take_worded_melds(words: list[Word]) -> tuple[list[Word], list[Meld]]:
    """Each word such as 碰 takes one meld from the tiles after it. The other words are left."""
    melds, taken = [], set[int]()
    for place, word in enumerate(words):
        if word.kind not in MELDS:
            continue
        shape = Shape[word.kind.upper()]
        clause = takewhile(lambda each: each.kind not in (*MELDS, "heading"), words[place + 1 :])
        following = [each for each in clause if each.tiles]
        if not following or _trails(words, place):
            raise misread(Misspelling.MELD_WORD, word)
        if not (length := _meld_length(shape, following)):
            raise misread(Misspelling.NO_MELD, word, *following[:3], shape=shape.word)
        own, rest = following[:length], following[length:]
        taken |= set(map(id, own))
        melds.append(Meld(shape, min(_tiles(own))))
        hand_has_begun = any(each.tiles and id(each) not in taken for each in words[:place])
        if hand_has_begun and rest and _are_melds(shape, rest):
            raise misread(Misspelling.MELD_OR_HAND, *rest)
    return [word for word in words if id(word) not in taken], melds


def _trails(words: list[Word], place: int) -> bool:
    """Whether a meld's word seems to go with the tiles before it: 中中中碰, or 中中中(碰)."""
    touches = place > 0 and not words[place].spaced and bool(words[place - 1].tiles)
    return words[place + 1].kind == "closing" or (touches and words[place + 1].spaced)


def _meld_length(shape: Shape, words: list[Word]) -> int:
    """How many of the first words make such a meld, or 0. One tile will do for a pung or kong."""
    for length in range(1, 5):
        if _make(shape, _tiles(words[:length])):
            return length
    first = words[0].tiles
    return int(shape != Shape.CHOW and len(first) == 1 and first[0] < KINDS)


def _are_melds(shape: Shape, words: list[Word]) -> bool:
    while words and (length := _meld_length(shape, words)):
        words = words[length:]
    return not words


def _split_by_brackets(words: list[Word]) -> tuple[list[Word], list[list[Word]]]:
    """The tiles outside any brackets, and the groups inside, each led by its opening bracket."""
    loose: list[Word] = []
    groups, unclosed = [], [loose]
    for word in words:
        if word.kind == "opening":
            groups.append([word])
            unclosed.append(groups[-1])
        elif word.kind == "closing" and len(unclosed) > 1:
            unclosed.pop()
        elif word.tiles:
            if len(word.tiles) > 3 and _BRACKET_AMONG_RANKS.search(word.text):  # 12355(678)m
                raise misread(Misspelling.BRACKETS, word)
            unclosed[-1].append(word)
            if len(unclosed) > 1 and not set(CLOSING).isdisjoint(word.text):  # (678)m
                unclosed.pop()
    return loose, [group for group in groups if len(group) > 1]


def _sets_in_a_row(tiles: list[int], beside_a_hand: bool) -> list[list[int]]:
    """One pair of brackets may hold several melds, as in ``55m (777z 678p)``."""
    threes = [tiles[at : at + 3] for at in range(0, len(tiles), 3)]
    return threes if beside_a_hand and all(map(_set_in, threes)) else [tiles]


def _set_in(tiles: list[int]) -> Meld | None:
    shapes = (shape for shape in (Shape.CHOW, Shape.PUNG, Shape.KONG) if _make(shape, tiles))
    return next((Meld(shape, min(tiles)) for shape in shapes), None)


def _unworded(tiles: list[int]) -> Meld:
    meld = _set_in(tiles)
    if meld is None or meld.shape == Shape.KONG:
        raise ChaguanError(Misspelling.WHICH_KONG, text=quoted(write_tiles(tiles)))
    return meld


def _make(shape: Shape, tiles: list[int]) -> bool:
    lowest = min(tiles, default=KINDS)
    can_start = starts_chow(lowest) if shape == Shape.CHOW else lowest < KINDS
    return can_start and sorted(tiles) == group_tiles(shape, lowest)


def _tiles(parts: Iterable[Word | Meld]) -> list[int]:
    return [tile for part in parts for tile in part.tiles]
