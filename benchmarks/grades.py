"""What each level of bot loses a decision, and how well 20 hands tell the levels apart.

One bot of each level and a second normal one share a table, in seats drawn for each deal.
"""

import argparse
import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import partial
from itertools import pairwise

from timing import machine

import chaguan
from chaguan.bots.grading import LEVEL_DANS, Anchors, Sample, hand_loss, ratio
from chaguan.bots.grading.anchors import FILE
from chaguan.bots.grading.ratios import interval
from chaguan.bots.review import judge_name, review
from chaguan.core.cores import usable_cores
from chaguan.core.registry import NAMES

LEVELS = list(LEVEL_DANS)
TRIALS = 10_000
HANDS_A_TRIAL = 20


def losses_of_deal(name: str, seed: int) -> list[Sample]:
    """By level."""
    levels = [*LEVELS, "normal"]
    random.Random(seed).shuffle(levels)
    # Not the coach's own seeds, with which the expert would simply agree.
    bots = [chaguan.new_bot(name, level, seed + 1000) for level in levels]
    game = chaguan.new_game(name, seed)
    while game.waiting:
        game.play(seat := game.waiting[0], bots[seat].choose(game.view(seat)))
    return [hand_loss(review(game.record(), levels.index(level))) for level in LEVELS]


def measure(name: str, hands: int, first_seed: int) -> Anchors:
    start = time.process_time()
    with ThreadPoolExecutor(usable_cores()) as threads:
        deals = threads.map(partial(losses_of_deal, name), range(first_seed, first_seed + hands))
        pools = dict(zip(LEVELS, zip(*deals, strict=True), strict=True))
    seconds = time.process_time() - start
    print(f"{name}, judge {judge_name(name)}: {hands} hands in {seconds:.0f} s of CPU")

    chooser = random.Random(0)
    trials = {
        level: [chooser.choices(pool, k=HANDS_A_TRIAL) for _ in range(TRIALS)]
        for level, pool in pools.items()
    }
    for level, pool in pools.items():
        loss, (least, most) = ratio(pool), interval(pool)
        covered = sum(low <= loss <= high for low, high in map(interval, trials[level])) / TRIALS
        print(f"  {level}: {loss:.4f} a decision ({least:.4f} to {most:.4f}); ", end="")
        print(f"the interval of {HANDS_A_TRIAL} hands holds it in {covered:.0%}")
    ordered = sum(
        all(worse > better for worse, better in pairwise(map(ratio, trial)))
        for trial in zip(*trials.values(), strict=True)
    )
    print(f"  {HANDS_A_TRIAL} hands of each put them in order in {ordered / TRIALS:.1%} of trials")
    return Anchors(judge_name(name), hands, {k: round(ratio(v), 4) for k, v in pools.items()})


def save(name: str, measured: Anchors) -> None:
    saved = json.loads(FILE.read_bytes()) if FILE.exists() else {}
    FILE.write_text(json.dumps(saved | {name: asdict(measured)}, indent=2) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=NAMES, action="append")
    parser.add_argument("--hands", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--save", action="store_true", help="as the anchors of the grades")
    options = parser.parse_args()
    print(machine())
    for name in options.game or NAMES:
        measured = measure(name, options.hands, options.seed)
        if options.save:
            save(name, measured)
