"""How well and how fast the coach reviews hands that experts played.

A blunder is planted at a random one of the moments that allow it, whatever the coach would make of
it, and the experts then play the hand out.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from timing import machine

import chaguan
from chaguan.bots.review import costliest, review
from chaguan.bots.wenling.aids import aids
from chaguan.core.registry import NAMES

Blunder = Callable[[Any, str], str | None]
"""For a view and the expert's choice: the blunder to play instead, if there is one."""

VALUABLE_TOTAL = 80


def refusing_a_valuable_win(view: Any, choice: str) -> str | None:
    others = [action for action in view.legal_actions if action != "win"]
    if choice != "win" or not others or aids(view).win_total < VALUABLE_TOTAL:
        return None
    return "pass" if "pass" in others else others[0]


def passing_with_the_last_cards(view: Any, choice: str) -> str | None:
    could_go_out = any(len(play.ranks) == len(view.hand) for play in view.legal_plays)
    return "pass" if could_go_out and "pass" in view.legal_actions else None


def breaking_a_bomb(view: Any, choice: str) -> str | None:
    """One card of a bomb of four, played where the expert leaves that rank alone."""
    if view.phase != "play" or view.seats[view.seat].bombs_left == 0:
        return None
    held = Counter(card[0] for card in view.hand)
    singles = [f"play {rank}" for rank in held if held[rank] == 4 and rank not in choice]
    bombs, allowed = sum(size >= 4 for size in held.values()), view.seats[view.seat].bombs_left
    spare = allowed is not None and bombs > allowed  # a bomb that may never be played is none
    return None if spare else next((each for each in singles if each in view.legal_actions), None)


BLUNDERS: dict[str, list[Blunder]] = {
    "doudizhu": [passing_with_the_last_cards, breaking_a_bomb],
    "wenling": [refusing_a_valuable_win],
}


def play_out(game: chaguan.Game[Any], seed: int) -> chaguan.Game[Any]:
    # Not the coach's own seeds, with which it would simply agree.
    expert = chaguan.new_bot(game.name, "expert", seed + 1000)
    while game.waiting:
        game.play(seat := game.waiting[0], expert.choose(game.view(seat)))
    return game


def chances(record: Any, blunder: Blunder) -> Iterator[tuple[int, int, str]]:
    game = chaguan.replay(record, 0)
    for upto, (seat, choice) in enumerate(record["actions"]):
        if action := blunder(game.view(seat), choice):
            yield upto, seat, action
        game.play(seat, choice)


def ranks_first(record: Any, blunder: Blunder, seed: int) -> bool | None:
    """None if the hand has no moment for this blunder."""
    if not (moments := list(chances(record, blunder))):
        return None
    upto, seat, action = random.Random(seed).choice(moments)
    game = chaguan.replay(record, upto)
    game.play(seat, action)
    worst = costliest(review(play_out(game, seed).record(), seat))
    return bool(worst) and worst[0].number == upto + 1


def measure(name: str, hands: int, first_seed: int) -> None:
    review(play_out(chaguan.new_game(name, first_seed), 0).record())  # compile and load
    found: dict[Blunder, list[bool]] = {blunder: [] for blunder in BLUNDERS[name]}
    seconds: list[list[float]] = []
    mistakes: list[bool] = []
    for seed in count(first_seed):
        wanted = [blunder for blunder in found if len(found[blunder]) < hands]
        if not wanted and len(seconds) == hands:
            break
        record = play_out(chaguan.new_game(name, seed), seed).record()
        for blunder in wanted:
            if (first := ranks_first(record, blunder, seed)) is not None:
                found[blunder].append(first)
        if len(seconds) < hands:
            seconds.append([])
            for seat in range(4):
                start = time.process_time()
                moves = review(record, seat)
                seconds[-1].append(time.process_time() - start)
                mistakes += [move.mistake for move in moves if move.expected is not None]

    print(name)
    for blunder, firsts in found.items():
        print(f"  {blunder.__name__.replace('_', ' ')}: first in {sum(firsts)} of {hands} hands")
    share = statistics.mean(mistakes)
    print(f"  the expert's own choices called mistakes: {share:.2%} of {len(mistakes):,}")
    seats, tables = [each for hand in seconds for each in hand], [sum(hand) for hand in seconds]
    for label, times in ("one seat", seats), ("all four", tables):
        print(f"  {label}: {statistics.mean(times):.2f} s on average, {max(times):.2f} s at most")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=NAMES, action="append")
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    options = parser.parse_args()
    print(machine())
    for name in options.game or NAMES:
        measure(name, options.hands, options.seed)
