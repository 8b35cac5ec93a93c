"""Cards and actions as people type them."""

import re
import unicodedata

from chaguan.core.errors import ChaguanError, quoted
from chaguan.doudizhu.cards import RANKS, SMALL_JOKER, SUITS
from chaguan.doudizhu.refusals import Refusal

MAX_TEXT = 1_000

_SPELLINGS = {
    "T": "10",
    "B": "小王 小怪 小鬼",
    "R": "大王 大怪 大鬼",
    "♠": "♤ S 黑桃",
    "♥": "♡ ❤ H 红桃 紅桃 红心 紅心",
    "♣": "♧ C 梅花 草花",
    "♦": "♢ D 方块 方塊 方片",
}
_SYMBOLS = {
    spelling: symbol
    for symbol in RANKS + SUITS
    for spelling in [symbol, *_SPELLINGS.get(symbol, "").split()]
}
# Separators, and the invisible marks that phones add to suits and to pasted text.
_FILLER = r"[\s,、;.。/|+·\-\u200b\ufe0e\ufe0f\ufeff]"
_TOKEN = re.compile("|".join([*_SYMBOLS, f"(?!{_FILLER})."]))
_PLAIN_CARD = re.compile(f"[{RANKS[:SMALL_JOKER]}][{SUITS}]?|[{RANKS[SMALL_JOKER:]}]")
_CHOICE = re.compile(r"(bid|baodao)[\s_]*")


def parse_cards(text: str) -> list[str]:
    """Cards such as ``T`` or ``T♥``. Suits follow their ranks, unless the text opens with one."""
    if len(text) > MAX_TEXT:
        raise ChaguanError(Refusal.TOO_MUCH_TEXT, limit=MAX_TEXT)
    cards: list[str] = _PLAIN_CARD.findall(text)
    if "".join(cards) == text:
        return cards
    plain = unicodedata.normalize("NFKC", text).upper()
    tokens = _TOKEN.findall(plain)
    if unknown := [token for token in tokens if token not in _SYMBOLS]:
        raise ChaguanError(Refusal.NOT_A_CARD, value=quoted(unknown[0]))
    symbols = [_SYMBOLS[token] for token in tokens]
    if symbols and symbols[0] in SUITS:
        return _attach_suits(symbols[::-1])[::-1]
    for word in re.split(r"[\s,、]", plain):
        # In "3 ♥4" the suit is the 4's, and would be read as the 3's.
        if len(opening := _TOKEN.findall(word)) > 1 and _SYMBOLS[opening[0]] in SUITS:
            raise ChaguanError(Refusal.MISPLACED_SUIT, suit=_SYMBOLS[opening[0]])
    return _attach_suits(symbols)


def _attach_suits(symbols: list[str]) -> list[str]:
    cards: list[str] = []
    for symbol in symbols:
        if symbol in RANKS:
            cards.append(symbol)
        elif cards and len(cards[-1]) == 1 and cards[-1] in RANKS[:SMALL_JOKER]:
            cards[-1] += symbol
        else:
            raise ChaguanError(Refusal.MISPLACED_SUIT, suit=symbol)
    return cards


def tidy_action(text: str) -> str:
    """An action in the case and spacing of `legal_actions`, any cards apart."""
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    return _CHOICE.sub(r"\1 ", plain)
