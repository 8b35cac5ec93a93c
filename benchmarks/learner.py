"""A learner's steps among three normal bots, in a second of one core's time."""

import argparse
import time
from collections.abc import Callable

import numpy as np
from timing import Work, machine, rates

import chaguan
from chaguan.core.registry import NAMES

GOAL = 19_000  # for a batch


def by_hand(name: str) -> Work:
    """The wrapper that one would write around the PettingZoo environment."""
    env, bot, pick = chaguan.env(name), chaguan.new_bot(name), _picker()
    env.reset(seed=0)

    def hand() -> int:
        env.reset()
        steps = 0
        while env.game.waiting:
            if seat := env.game.waiting[0]:
                env.step(env.actions.index(bot.choose(env.game.view(seat))))
            else:
                env.step(pick(env.last()[0]["action_mask"]))
                steps += 1
        return steps

    return hand


def gym(name: str) -> Work:
    env, pick = chaguan.gym_env(name), _picker()
    env.reset(seed=0)

    def hand() -> int:
        env.reset()
        steps = 1
        while not env.step(pick(env.action_masks()))[2]:
            steps += 1
        return steps

    return hand


def batched(name: str, games: int) -> Work:
    batch = chaguan.BatchEnv(name, games, opponents="normal", threads=1)
    batch.reset(seed=0)
    for _ in range(100):  # until the games are at all stages of a hand
        batch.step(batch.sample())
    return lambda: len(batch.step(batch.sample()).seat)


def _picker() -> Callable[[np.ndarray], int]:
    chance = np.random.default_rng(0)

    def pick(mask: np.ndarray) -> int:
        legal = np.flatnonzero(mask)
        return int(legal[chance.integers(len(legal))])

    return pick


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2)
    seconds, missed = parser.parse_args().seconds, False

    print(machine(), "\n\n| Game | By hand | `gym_env` | Batch of 16 | Batch of 1,024 |")
    print("| --- | --: | --: | --: | --: |")
    for name in NAMES:
        contenders = [by_hand(name), gym(name), batched(name, 16), batched(name, 1024)]
        found = rates(contenders, seconds, clock=time.process_time)
        print(f"| {name} |", " | ".join(f"{rate:,.0f}" for rate in found), "|", flush=True)
        missed |= found[-1] < GOAL
    if missed:
        raise SystemExit(f"a batch made fewer than {GOAL:,} steps a second")


if __name__ == "__main__":
    main()
