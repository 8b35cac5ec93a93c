"""The library's calls."""

import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

import chaguan
from chaguan import contests, wenling
from chaguan.core.registry import NAMES
from size_cases.costs import Cost
from size_cases.inputs import MOVES, hand, length


def play_match(hands: int) -> None:
    match = chaguan.Match("wenling", hands, seed=0)
    while not match.over:
        game = match.deal()
        while game.waiting:
            game.play(seat := game.waiting[0], game.legal_actions(seat)[0])
        match.settle(game)


def play_episodes(episodes: int) -> None:
    env = chaguan.env("wenling")
    for seed in range(episodes):
        env.reset(seed=seed)
        for _ in env.agent_iter():
            seen, _, ended, _, _ = env.last()
            env.step(None if ended else seen["action_mask"].argmax())


def step_batch(name: str, games: int) -> None:
    batch = chaguan.BatchEnv(name, games, threads=1)
    batch.reset(seed=0)
    for _ in range(20):
        batch.step(batch.sample())


def played_rounds(players: int) -> list[contests.Round]:
    chance = random.Random(0)

    def hands() -> list[contests.Hand]:
        gains = (chance.randrange(1, 99) for _ in range(8))
        return [contests.Hand(chance.sample([3 * gain, *[-gain] * 3], 4)) for gain in gains]

    return [
        contests.Round([contests.Table(seats, hands()) for seats in tables])
        for tables in contests.draw(players, 6)
    ]


def library_calls(scale: int) -> Iterator[tuple[str, str, Callable[[], object]]]:
    for name in NAMES:
        record, games = hand(name, MOVES * scale), 4_096 * scale
        yield f"`replay`, {name}", length(record), partial(chaguan.replay, record)
        yield f"`simulate`, {name}", f"{games:,} games", partial(chaguan.simulate, name, games)
        yield f"`BatchEnv`, 20 steps, {name}", f"{games:,} games", partial(step_batch, name, games)
    yield "`Match`", f"{16 * scale} hands", partial(play_match, 16 * scale)
    yield "`env`", f"{16 * scale} hands", partial(play_episodes, 16 * scale)
    counts = np.tile(np.arange(34) % 2, (100_000 * scale, 1))
    for rows in counts.astype(np.int8), counts, counts[: len(counts) // 100].tolist():
        name = f"`shanten_batch`, {getattr(rows, 'dtype', 'lists')}"
        yield name, f"{len(rows):,} hands", partial(wenling.shanten_batch, rows)
    players = 24 * scale
    size, rounds = f"{players} players", played_rounds(players)
    yield "`contests.draw`, 6 rounds", size, partial(contests.draw, players, 6)
    for name, duplicate in ("", False), (", duplicate", True):
        rank = partial(
            contests.standings, range(players), rounds, contests.Scoring(duplicate=duplicate)
        )
        yield f"`contests.standings`{name}", size, rank


def calls(scale: int, runs: int) -> list[Cost]:
    def run(call: Callable[[], object]) -> float:
        before = time.process_time()
        call()
        return time.process_time() - before

    def start(code: str) -> float:
        script = f"import chaguan, time; {code}; print(time.process_time())"
        return float(subprocess.check_output([sys.executable, "-c", script]))

    firsts = {"Python, and `import chaguan`": "pass"}
    firsts |= {f"The same, and `new_game`, {name}": f"chaguan.new_game({name!r})" for name in NAMES}
    costs = [Cost(name, "", min(start(code) for _ in range(runs))) for name, code in firsts.items()]
    for name, size, call in library_calls(scale):
        call()  # compile and load
        costs.append(Cost(name, size, min(run(call) for _ in range(runs))))
    return costs
