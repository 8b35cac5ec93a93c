"""A fast generator for kernels (SplitMix64). Its state is passed in; none is global.

It deals the library's seeded games and drives bots. The hall's deals come from `fairness`.
"""

import secrets
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.core import checks
from chaguan.core.jit import kernel, wide

Generator = NDArray[np.uint64]

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


def generator(seed: int | None) -> Generator:
    """A generator that repeats for a seed, or an unpredictable one for ``None``."""
    if seed is None:
        seed = secrets.randbits(64)
    start = checks.whole_number(seed, "the seed", -(2**63), 2**64 - 1) % 2**64
    return np.array([start], np.uint64)


@kernel
def next_bits(rng: Generator) -> np.uint64:
    """64 random bits."""
    rng[0] += _STEP
    bits: np.uint64 = rng[0]
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST_MIX
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND_MIX
    return bits ^ (bits >> np.uint64(31))


@kernel
def branch(rng: Generator, seed: np.uint64, number: int) -> None:
    """Start the seed's stream of this number, so that work splits over threads with one result."""
    rng[0] = seed
    rng[0] = next_bits(rng) ^ np.uint64(number)
    rng[0] = next_bits(rng)


@kernel
def below(rng: Generator, bound: int) -> int:
    """A whole number from 0 to ``bound - 1``."""
    scaled = (next_bits(rng) >> np.uint64(32)) * np.uint64(bound)
    return wide(scaled >> np.uint64(32))


@kernel
def shuffle(rng: Generator, items: NDArray[Any]) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = below(rng, last + 1)
        items[last], items[other] = items[other], items[last]
