"""Ranks, and sets of cards packed into one integer.

Suits never matter to the rules, so the kernels hold only a count for each rank, in four bits.
Packed sets add and subtract as plain numbers.
"""

from collections.abc import Iterable

from chaguan.core.jit import kernel

RANKS = "3456789TJQKA2BR"
SUITS = "♠♥♣♦"
RANK_COUNT = len(RANKS)
ACE, TWO, SMALL_JOKER, BIG_JOKER = map(RANKS.index, "A2BR")

DECK = (*(rank + suit for rank in RANKS[:SMALL_JOKER] for suit in SUITS), "B", "R") * 2
HAND_SIZE = 25
KITTY_SIZE = 8

_ONE = {rank: 1 << 4 * place for place, rank in enumerate(RANKS)}
_CARRIES = sum(_ONE.values()) << 4
_EVEN_RANKS = 0x0F0F0F0F0F0F0F0F


def pack(cards: Iterable[str]) -> int:
    """Cards, with or without suits, as one integer. No rank may come more than eight times."""
    return sum([_ONE[card[0]] for card in cards])


def counts_of(cards: int) -> list[int]:
    return [cards >> 4 * rank & 15 for rank in range(RANK_COUNT)]


def unpack(cards: int) -> str:
    """The ranks of packed cards, from low to high."""
    return "".join(map(str.__mul__, RANKS, counts_of(cards)))


ALL_CARDS = pack(DECK)
JOKERS = pack("BBRR")
OVER_THREE = 0x0CCCCCCCCCCCCCCC  # the bits that only a count of four or more sets


@kernel
def one_of(rank: int) -> int:
    return 1 << 4 * rank


@kernel
def count_of(cards: int, rank: int) -> int:
    return cards >> 4 * rank & 15


@kernel
def size_of(cards: int) -> int:
    return ((cards & _EVEN_RANKS) + (cards >> 4 & _EVEN_RANKS)) % 255


@kernel
def holds(hand: int, cards: int) -> bool:
    """Whether all the cards are in the hand: taking them away borrows from no rank."""
    return ((hand - cards) ^ hand ^ cards) & _CARRIES == 0


@kernel
def holds_bomb(hand: int) -> bool:
    return hand & OVER_THREE != 0 or hand & JOKERS == JOKERS
