"""How many hands a contest needs to rank `normal` above `easy`, with and without duplicate scoring.

    python benchmarks/duplicate.py [--deals 1000]

Eight tables play each deal, and at each seat's cards four of them have `normal` and four `easy`.
The same hands are then scored both ways, as the hall scores them. The last line is JSON.
"""

import argparse
import json
from collections import defaultdict

import numpy as np

import chaguan
from chaguan.bots import Bot
from chaguan.contests import Hand, Round, Scoring, Table, standings

TABLES, SEATS = 8, 4
LEVELS = "normal", "easy"
CONFIDENCE = 0.95
CONTESTS, MOST_HANDS = 4_000, 2_000


def play(name: str, deal: int, bots: list[Bot]) -> Hand:
    game = chaguan.new_game(name, seed=deal)
    while game.waiting:
        seat = game.waiting[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return Hand(game.scores)


def scores_by_level(
    name: str, deals: int, rng: np.random.Generator
) -> dict[str, dict[str, list[float]]]:
    """For each way of scoring, what each level made in each of its hands."""
    bots = {level: chaguan.new_bot(name, level, seed=0) for level in LEVELS}
    players = range(TABLES * SEATS)
    found: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for deal in range(deals):
        levels = rng.permuted(np.tile(np.repeat(LEVELS, TABLES // 2), (SEATS, 1)), axis=1).T
        tables = [
            Table(
                players[SEATS * at : SEATS * at + SEATS], [play(name, deal, [*map(bots.get, row)])]
            )
            for at, row in enumerate(levels)
        ]
        for way in ("plain", "duplicate"):
            for line in standings(players, [Round(tables)], Scoring(duplicate=way == "duplicate")):
                found[way][levels.flat[line.player]].append(float(line.total))
    return found


def hands_needed(scores: dict[str, list[float]], rng: np.random.Generator) -> int:
    """After this many, a `normal` player leads an `easy` one in 95 of 100 resampled contests."""
    better, worse = (rng.choice(scores[level], (CONTESTS, MOST_HANDS)) for level in LEVELS)
    leads = ((better - worse).cumsum(axis=1) > 0).mean(axis=0)
    return int(np.flatnonzero(leads >= CONFIDENCE)[0]) + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1_000)
    deals, rng = parser.parse_args().deals, np.random.default_rng(0)
    needed = {
        name: {
            way: hands_needed(scores, rng)
            for way, scores in scores_by_level(name, deals, rng).items()
        }
        for name in ("doudizhu", "wenling")
    }
    print(json.dumps(needed))


if __name__ == "__main__":
    main()
