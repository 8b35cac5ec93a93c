"""Deals that anyone can derive again from a secret, as `docs/players/fairness.md` describes."""

import hashlib
import itertools
import secrets
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from chaguan.core.game import Game, Opening

METHOD = "chaguan-deal-1"
_WORDS = 2**32


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment_to(secret: str) -> str:
    """The hash that is published before the deal."""
    return hashlib.sha256(secret.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Fairness:
    """All that a deal derives from. The secret and the contributions are hexadecimal text."""

    secret: str
    contributions: tuple[str, ...]  # each seat's own randomness; empty where it gave none

    def deal(self, game: type[Game[Any]], opening: Opening) -> dict[str, Any]:
        words = self._words(game.name)

        def below(bound: int) -> int:
            # Words past the last whole multiple would favour small results.
            limit = _WORDS - _WORDS % bound
            while (word := next(words)) >= limit:
                pass
            return word % bound

        return shuffled_deal(game, below, opening)

    def _words(self, game: str) -> Iterator[int]:
        source = ":".join([METHOD, game, self.secret, *self.contributions])
        for block in itertools.count():
            yield from struct.unpack(">8I", hashlib.sha256(f"{source}:{block}".encode()).digest())


def shuffled_deal(
    game: type[Game[Any]], below: Callable[[int], int], opening: Opening
) -> dict[str, Any]:
    """A deal by Fisher and Yates's shuffle; ``below(n)`` draws a number from 0 to n - 1."""
    deck = list(game.deck)
    for last in range(len(deck) - 1, 0, -1):
        other = below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return game.deal_from(deck, below, opening)
