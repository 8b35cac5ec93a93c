"""What one call of the library costs, and one decision of each bot."""

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Callable, Iterator

from timing import machine

import chaguan
from chaguan.bots import roster
from chaguan.core.registry import NAMES


def timed(call: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def positions(name: str, deals: range) -> Iterator[chaguan.Game]:
    """Every decision of hands played by the normal bot, each reached by a move just made."""
    bot = chaguan.new_bot(name)
    for seed in deals:
        game = chaguan.new_game(name, seed)
        while game.waiting:
            yield game
            seat = game.waiting[0]
            game.play(seat, bot.choose(game.view(seat)))


def costs(name: str, deals: range) -> Iterator[tuple[str, list[float]]]:
    yield "new_game", [timed(chaguan.new_game, name, seed) for seed in deals]
    yield "view", [timed(game.view, game.waiting[0]) for game in positions(name, deals)]
    yield "copy", [timed(game.copy) for game in positions(name, deals)]
    ended = [game for game, _ in itertools.groupby(positions(name, deals))]
    yield "record, whole hand", [timed(game.record) for game in ended]
    yield "replay, whole hand", [timed(chaguan.replay, game.record()) for game in ended]
    yield "view with the bill", [timed(game.view, 0) for game in ended]

    choices = [game.view(game.waiting[0]) for game in positions(name, deals)]
    choices = [view for view in choices if len(view.legal_actions) > 1]
    choices = random.Random(0).sample(choices, min(len(choices), 1_500))
    for level in roster(name).levels:
        bot = chaguan.new_bot(name, level)
        yield f"{level} bot, a choice", [timed(bot.choose, view) for view in choices]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    deals = range(parser.parse_args().deals)

    print(
        machine(), "\n\n| Game | Call | Mean, µs | 99th percentile, µs |\n| --- | --- | --: | --: |"
    )
    for name in NAMES:
        list(costs(name, range(-2, 0)))  # compile and load
        for call, seconds in costs(name, deals):
            mean = statistics.fmean(seconds) * 1e6
            p99 = statistics.quantiles(seconds, n=100, method="inclusive")[-1] * 1e6
            print(f"| {name} | {call} | {mean:,.1f} | {p99:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
