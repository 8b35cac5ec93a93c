"""A million random hands of each game finish and sum to zero, and memory stays flat."""

import sys

import psutil
from engines import batched, pettingzoo, python_loop
from timing import Work

import chaguan
from chaguan.core.cores import usable_cores
from chaguan.core.registry import NAMES

HANDS = 1_000_000
STEPS = 10_000_000
ALLOWED_GROWTH_MB = 5


def growth_mb(work: Work) -> float:
    """How far resident memory grows over the steps, once the first twentieth has warmed it."""
    readings = []
    for steps in (STEPS // 20, STEPS):
        while steps > 0:
            steps -= work()
        readings.append(psutil.Process().memory_info().rss / 1e6)
    return readings[1] - readings[0]


def main() -> int:
    failed = False
    for name in NAMES:
        played = chaguan.simulate(name, HANDS, threads=usable_cores())
        unbalanced = played.scores.sum(axis=1).astype(bool).sum()
        print(f"{name}: {HANDS:,} hands, {played.steps:,} decisions, {unbalanced} not zero-sum")
        failed |= unbalanced > 0
        for interface in (python_loop, pettingzoo, batched):
            growth = growth_mb(interface(name))
            print(f"  {interface.__name__}: {growth:+.1f} MB over {STEPS:,} steps", flush=True)
            failed |= growth > ALLOWED_GROWTH_MB
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
