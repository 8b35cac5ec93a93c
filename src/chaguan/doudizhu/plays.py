"""The 815 plays, and the fixed list of all actions.

Plays are numbered by kind, then by number of cards, then from low to high. So the plays that beat
a given one are a range of numbers in its own group, and a range of bombs.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from chaguan.doudizhu.cards import RANKS, SMALL_JOKER, pack
from chaguan.doudizhu.view import PlayKind

KINDS: tuple[PlayKind, ...] = get_args(PlayKind)
LADDER = "A23456789TJQKA"
"""What runs climb: an ace is low or high, and a two is only low."""

_PLAIN_RANKS = RANKS[:SMALL_JOKER]


class Play(NamedTuple):
    kind: PlayKind
    height: int  # its rank, or its first place on the ladder
    body: str  # the ranks that are compared
    pairs: str = ""  # attached ranks, which are not

    @property
    def ranks(self) -> str:
        return self.body + self.pairs


def _runs(length: int, copies: int) -> Iterator[tuple[int, str]]:
    # No run holds both aces, and the thirteen ranks together are read as 2 to A.
    lowest = 1 if length == len(_PLAIN_RANKS) else 0
    for start in range(lowest, len(LADDER) - length + 1):
        yield start, "".join(rank * copies for rank in LADDER[start : start + length])


def _alike(kind: PlayKind, copies: int, ranks: str) -> list[Play]:
    return [Play(kind, height, rank * copies) for height, rank in enumerate(ranks)]


def _plain_runs(kind: PlayKind, copies: int, shortest: int, longest: int) -> list[Play]:
    lengths = range(shortest, longest + 1)
    return [Play(kind, *run) for length in lengths for run in _runs(length, copies)]


def _all_plays() -> Iterator[Play]:
    triples = _alike("triple", 3, _PLAIN_RANKS)
    planes = _plain_runs("plane", 3, 2, 11)  # twelve triples fit in no hand
    yield from _alike("single", 1, RANKS)
    yield from _alike("pair", 2, RANKS)
    yield from triples
    for _, height, body, _ in triples:
        yield from (Play("triple_pair", height, body, r * 2) for r in RANKS if r not in body)
    yield from _plain_runs("straight", 1, 5, 13)
    yield from _plain_runs("pair_run", 2, 3, 13)
    yield from planes
    for _, height, body, _ in planes:
        for _, wings in _runs(len(body) // 3, 2):
            if set(wings).isdisjoint(body):
                yield Play("plane_wings", height, body, wings)
    for copies in range(4, 9):
        yield from _alike("bomb", copies, _PLAIN_RANKS)
    yield Play("four_jokers", SMALL_JOKER, "BBRR")


PLAYS = tuple(_all_plays())

# A play's number is also its action's. The other actions follow the plays.
ACTIONS = (
    *(f"play {play.ranks}" for play in PLAYS),
    *("pass", "bid 1", "bid 2", "bid 3", "tanda", "baodao play", "baodao collect"),
)
ACTION_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
ACTION_COUNT = len(ACTIONS)
PASS, BID_1, BID_2, BID_3, TANDA, BAODAO_PLAY, BAODAO_COLLECT = range(len(PLAYS), ACTION_COUNT)
NO_PLAY = -1

SINGLE, PAIR, TRIPLE, TRIPLE_PAIR, STRAIGHT, PAIR_RUN, PLANE, PLANE_WINGS, BOMB, _ = range(10)


def _column(value: Callable[[Play], int]) -> NDArray[np.int64]:
    return np.array([value(play) for play in PLAYS], np.int64)


def _ends(*columns: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each play, the number of the first later one that differs from it in these columns."""
    keys: list[Any] = list(zip(*(column.tolist() for column in columns), strict=True))
    return np.array([bisect_right(keys, key) for key in keys], np.int64)


CARDS = _column(lambda play: pack(play.ranks))
BODY = _column(lambda play: pack(play.body))
KIND = _column(lambda play: KINDS.index(play.kind))
SIZE = _column(lambda play: len(play.ranks))
HEIGHT = _column(lambda play: play.height)
RANK_MASK = _column(lambda play: 15 * pack(set(play.ranks)))

KIND_END = _ends(KIND)
GROUP_END = _ends(KIND, SIZE)  # a group is the plays of one kind and number of cards
NEXT_HIGHER = _ends(KIND, SIZE, HEIGHT)

FIRST_RUN = int(np.searchsorted(KIND, STRAIGHT))
FIRST_BOMB = int(np.searchsorted(KIND, BOMB))
FIRST_BIG_BOMB = ACTION_NUMBERS["play 333333"]
FOUR_JOKERS = ACTION_NUMBERS["play BBRR"]

PLAY_OF_CARDS: dict[int, int] = {cards: number for number, cards in enumerate(CARDS.tolist())}
