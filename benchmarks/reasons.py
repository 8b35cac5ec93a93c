"""How many mistakes the coach can give a reason for, beyond its own estimate.

Each hand seats an `easy` bot, two `normal` ones, and one that plays at random one time in four.
"""

import argparse
import random
from collections import Counter

import chaguan
from chaguan.bots.review import costliest, review
from chaguan.core.registry import NAMES

PLAYERS = ("easy", "normal", "noisy", "normal")


def measure(name: str, hands: int, first_seed: int) -> None:
    mistakes, explained = Counter[str](), Counter[str]()
    for seed in range(first_seed, first_seed + hands):
        game, chance = chaguan.new_game(name, seed), random.Random(seed)
        players = chance.sample(PLAYERS, len(PLAYERS))
        bots = [chaguan.new_bot(name, each.replace("noisy", "normal"), seed) for each in players]
        while game.waiting:
            view = game.view(seat := game.waiting[0])
            slips = players[seat] == "noisy" and chance.random() < 0.25
            game.play(seat, chance.choice(view.legal_actions) if slips else bots[seat].choose(view))
        for move in costliest(review(game.record())):
            mistakes[players[move.seat]] += 1
            explained[players[move.seat]] += move.reasons[0].code != "review.facts.on_average"
    print(f"{name}: {explained.total() / mistakes.total():.1%} of {mistakes.total()} mistakes")
    for player in sorted(mistakes):
        print(f"  {player}: {explained[player]} of {mistakes[player]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=NAMES, action="append")
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000, help="of the first deal")
    options = parser.parse_args()
    for name in options.game or NAMES:
        measure(name, options.hands, options.seed)
