"""Whether the shipped puzzles keep their answers under a search that is deeper than the miner's.

No network is asked, and the miner's solver and deals are not used. An endgame is solved by rules
that are written again here. Any other puzzle is played out by `normal`, on fresh deals from
`chaguan.determinize`. It keeps its answer if the action that scores most is one that it accepts.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from timing import machine

import chaguan
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.heuristic.merit import choose_by_merit
from chaguan.bots.wenling.plans import SCRATCH
from chaguan.core.jit import job
from chaguan.core.registry import NAMES
from chaguan.core.rng import below, generator
from chaguan.doudizhu.plays import PLAYS, Play
from chaguan.puzzles import Puzzle, bank
from chaguan.puzzles.doudizhu.rollouts import played_out
from chaguan.wenling.engine.actions import ACTION_NUMBERS
from chaguan.wenling.engine.driver import apply, first_waiting
from chaguan.wenling.engine.state import STATE, WALL_SIZE

GOAL = 0.97
WALLS = 8  # for each deal of the hands in Wenling, as that costs several rollouts
DEALS = {"doudizhu": 1280, "wenling": 320}
ROUND = 32  # deals, after which an action that is far behind is dropped
FAR_BEHIND = 4  # standard errors

Hands = tuple[str, ...]


@cache
def plays_in(hand: str) -> list[tuple[Play, str]]:
    """Each with the cards that it leaves."""
    held = Counter(hand)
    fitting = (play for play in PLAYS if all(held[r] >= play.ranks.count(r) for r in play.ranks))
    plays = [(play, "".join((held - Counter(play.ranks)).elements())) for play in fitting]
    return sorted(plays, key=lambda each: len(each[1]))


def power(play: Play) -> tuple[int, int]:
    """Of a bomb; any other play has none."""
    size = {"bomb": len(play.ranks), "four_jokers": 99}.get(play.kind)
    return (size, play.height) if size else (0, 0)


def beats(play: Play, other: Play) -> bool:
    alike = play.kind == other.kind and len(play.ranks) == len(other.ranks)
    return power(play) > power(other) or (alike and play.height > other.height)


def winning_moves(puzzle: Puzzle) -> set[str]:
    """By minimax over every legal move, with no limit."""
    game = puzzle.position()
    view = game.view(puzzle.seat)

    def outcomes(hands: Hands, bombs: tuple[int, ...], seat: int, top: Play | None, leader: int):
        """Each move, and whether the landlord then wins."""
        after = (seat + 1) % 4
        for play, rest in plays_in(hands[seat]):
            is_bomb = power(play) > (0, 0)
            if (top is None or beats(play, top)) and bombs[seat] >= is_bomb:
                left = (*hands[:seat], rest, *hands[seat + 1 :])
                allowed = (*bombs[:seat], bombs[seat] - is_bomb, *bombs[seat + 1 :])
                won = (
                    landlord_wins(left, allowed, after, play, seat)
                    if rest
                    else seat == view.landlord
                )
                yield f"play {play.ranks}", won
        if top:
            yield (
                "pass",
                landlord_wins(hands, bombs, after, None if after == leader else top, leader),
            )

    @cache
    def landlord_wins(hands: Hands, bombs: tuple[int, ...], seat: int, *trick: Any) -> bool:
        wins = (won for _, won in outcomes(hands, bombs, seat, *trick))
        return any(wins) if seat == view.landlord else all(wins)

    hands = tuple("".join(card[0] for card in game.view(seat).hand) for seat in range(4))
    bombs = tuple(99 if seat.bombs_left is None else seat.bombs_left for seat in view.seats)
    top = view.to_beat and next(p for p in PLAYS if f"play {p.ranks}" == view.to_beat.action)
    leader = view.to_beat.seat if view.to_beat else puzzle.seat
    moves = dict(outcomes(hands, bombs, puzzle.seat, top, leader))
    assert moves.keys() == set(view.legal_actions)
    return {move for move, won in moves.items() if won == (puzzle.seat == view.landlord)}


def bid_scores(view: Any, actions: list[str], chance: random.Random) -> list[float]:
    """On one deal in which `normal` would have bid as the others did."""
    normal = chaguan.new_bot("doudizhu", "normal")

    def fits(game: Any) -> bool:
        again = chaguan.replay(game.record(), upto=0)
        for seat, bid in game.actions:
            if normal.choose(again.view(seat)) != bid:
                return False
            again.play(seat, bid)
        return True

    game = chaguan.determinize(view, chance)
    while view.history and not fits(game):
        game = chaguan.determinize(view, chance)
    scores = []
    for action in actions:
        twin = game.copy()
        twin.play(view.seat, action)
        scores.append(played_out(twin)["scores"][view.seat])
    return scores


def tile_scores(view: Any, actions: list[str], chance: random.Random) -> list[float]:
    """The mean over several walls behind one deal of the hands."""
    memory, rng = chaguan.determinize(view, chance).memory, generator(chance.getrandbits(64))
    numbers = np.array([ACTION_NUMBERS[action] for action in actions])
    return list(_mean_scores(memory, view.seat, numbers, Normal.style, rng))


@job
def _mean_scores(memory, seat, actions, style, rng):
    states, scratch, totals = np.empty(2, STATE), np.empty(1, SCRATCH), np.zeros(len(actions))
    states[0] = memory.view(STATE)[0]
    origin, state = states[0], states[1]
    wall, first = origin["wall"], origin["wall_break"] + origin["from_front"]
    whole_stacks = WALL_SIZE - origin["from_front"] - (origin["from_back"] + 1) // 2 * 2
    for _ in range(WALLS):
        for place in range(1, whole_stacks):
            one, other = (first + place) % WALL_SIZE, (first + below(rng, place + 1)) % WALL_SIZE
            wall[one], wall[other] = wall[other], wall[one]
        for column, action in enumerate(actions):
            states[1] = origin
            apply(state, seat, action)
            while state["waiting"]:
                actor = first_waiting(state)
                apply(state, actor, choose_by_merit(state, actor, style, scratch[0], rng))
            totals[column] += state["scores"][seat]
    return totals / WALLS


def best_by_rollouts(puzzle: Puzzle, score: Callable[..., list[float]], seed: int) -> str:
    """Every action starts. At least the two that lead are played on every deal."""
    view, chance = puzzle.position().view(puzzle.seat), random.Random(f"{seed} {puzzle.id}")
    actions = list(view.legal_actions)
    scores = np.empty((0, len(actions)))
    while len(scores) < DEALS[puzzle.game]:
        scores = np.vstack([scores, *(score(view, actions, chance) for _ in range(ROUND))])
        order = np.argsort(-scores.mean(axis=0))
        gaps = scores[:, order[:1]] - scores
        near = gaps.mean(axis=0) <= FAR_BEHIND * gaps.std(axis=0) / len(gaps) ** 0.5
        kept = [column for place, column in enumerate(order) if place < 2 or near[column]]
        actions, scores = [actions[column] for column in kept], scores[:, kept]
    return actions[0]


def best_answers(puzzle: Puzzle, seed: int) -> set[str]:
    if puzzle.kind == "endgame":
        return winning_moves(puzzle)
    return {best_by_rollouts(puzzle, bid_scores if puzzle.kind == "bid" else tile_scores, seed)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=NAMES)
    parser.add_argument("--puzzles", type=int, default=200, help="of each game, drawn at random")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print(machine())
    shares = []
    for game in given.games:
        start, tried, kept = time.process_time(), Counter(), Counter()
        for puzzle in random.Random(given.seed).sample(list(bank(game).values()), given.puzzles):
            best = best_answers(puzzle, given.seed)
            keeps = bool(best) and best <= {each.action for each in puzzle.candidates if each.close}
            tried[puzzle.kind] += 1
            kept[puzzle.kind] += keeps
            if not keeps:
                print(f"  {puzzle.id}: {best}, not {puzzle.candidates[0].action}", flush=True)
        shares.append(kept.total() / tried.total())
        kinds = ", ".join(f"{kind} {kept[kind]} of {tried[kind]}" for kind in sorted(tried))
        print(f"{game}: {shares[-1]:.1%} kept ({kinds}) in {time.process_time() - start:.0f} s")
    sys.exit(min(shares) < GOAL)


if __name__ == "__main__":
    main()
