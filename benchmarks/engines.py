"""Our engines beside their peers, on one core, in decisions a second of uniformly random play."""

import argparse
import itertools
import random
import sys

import numpy as np
import peers
from timing import Work, machine, rates

import chaguan
from chaguan.core.registry import NAMES

THREAD_GAIN = 1.8


def simulated(name: str, threads: int = 1, games: int = 4_000) -> Work:
    seeds = itertools.count()
    return lambda: chaguan.simulate(name, games, next(seeds), threads).steps


def python_loop(name: str) -> Work:
    seeds, choice = itertools.count(), random.Random(0).choice

    def work() -> int:
        game, decisions = chaguan.new_game(name, next(seeds)), 0
        while game.waiting:
            seat = game.waiting[0]
            game.play(seat, choice(game.legal_actions(seat)))
            decisions += 1
        return decisions

    return work


def view_loop(name: str) -> Work:
    seeds, choice = itertools.count(), random.Random(0).choice

    def work() -> int:
        game, decisions = chaguan.new_game(name, next(seeds)), 0
        while game.waiting:
            seat = game.waiting[0]
            game.play(seat, choice(game.view(seat).legal_actions))
            decisions += 1
        return decisions

    return work


def pettingzoo(name: str) -> Work:
    env, choice = chaguan.env(name), random.Random(0).choice
    env.reset(seed=0)

    def work() -> int:
        env.reset()
        decisions = 0
        for _ in env.agent_iter():
            seen, _, terminated, _, _ = env.last()
            env.step(None if terminated else choice(seen["action_mask"].nonzero()[0].tolist()))
            decisions += not terminated
        return decisions

    return work


def batched(name: str, threads: int = 1) -> Work:
    batch = chaguan.BatchEnv(name, 4_096, threads=threads)
    batch.reset(seed=0)
    return lambda: len(batch.step(batch.sample()).seat)


def batched_shanten() -> Work:
    chance = np.random.default_rng(0)
    wilds = chance.integers(0, 4, 200_000)
    hands = np.zeros((len(wilds), 34), np.int8)
    for count in range(4):
        rows = wilds == count
        hands[rows] = chance.multivariate_hypergeometric([4] * 34, 17 - count, rows.sum())
    return lambda: len(chaguan.wenling.shanten_batch(hands, wilds))


def comparisons() -> list[tuple[str, Work, str, Work, float]]:
    """Each is our interface and its work, the peer and its work, and the factor to reach."""
    in_cpp = "OpenSpiel in C++", peers.open_spiel_in_cpp()
    from_python = "OpenSpiel from Python", peers.open_spiel_from_python()
    observing = "OpenSpiel with observation_tensor", peers.open_spiel_with_observations()
    riichi = "riichienv", peers.riichienv_from_python()
    cards = "RLCard doudizhu", peers.rlcard_with_observations("doudizhu")
    tiles = "RLCard mahjong", peers.rlcard_with_observations("mahjong")
    return [
        ("simulate, doudizhu", simulated("doudizhu"), *in_cpp, 3),
        ("simulate, wenling", simulated("wenling"), *riichi, 30),
        ("Python loop, doudizhu", python_loop("doudizhu"), *from_python, 1.7),
        ("Python loop, wenling", python_loop("wenling"), *riichi, 4),
        ("Loop with views, doudizhu", view_loop("doudizhu"), *observing, 1.5),
        ("Loop with views, wenling", view_loop("wenling"), *riichi, 5),
        ("PettingZoo, doudizhu", pettingzoo("doudizhu"), *cards, 8),
        ("PettingZoo, wenling", pettingzoo("wenling"), *tiles, 8),
        ("Batched, doudizhu", batched("doudizhu"), *cards, 100),
        ("Batched, wenling", batched("wenling"), *tiles, 100),
        ("Batched shanten", batched_shanten(), "riichienv, 14 tiles", peers.riichienv_shanten(), 2),
        *(
            (f"simulate on two threads, {name}", two, "one thread", one, THREAD_GAIN)
            for name in NAMES
            for one, two in [(simulated(name, 1, 40_000), simulated(name, 2, 40_000))]
        ),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="for each contender")
    parser.add_argument("--only", default="", help="the interfaces whose names hold this text")
    options = parser.parse_args()

    print(machine())
    print("The peers play the nearest games: three-player Dou Dizhu and 13-tile mahjong.\n")
    print("| Interface | Chaguan | Peer | Peer's rate | Factor | Goal |")
    print("| --- | --: | --- | --: | --: | --: |")
    missed = False
    for interface, work, peer, peer_work, goal in comparisons():
        if options.only.lower() not in interface.lower():
            continue
        ours, theirs = rates([work, peer_work], options.seconds)
        missed |= ours < goal * theirs
        cells = interface, f"{ours:,.0f}", peer, f"{theirs:,.0f}", f"{ours / theirs:.3g}×"
        print("|", " | ".join(cells), f"| {goal}× |", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
