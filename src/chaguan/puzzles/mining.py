"""Mining puzzles from hands that `normal` plays against itself."""

import hashlib
import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from chaguan.bots.review import habit_of
from chaguan.core import checks
from chaguan.core.errors import ChaguanError, quoted
from chaguan.core.game import SEATS, Game, Opening
from chaguan.core.registry import game_spec, new_game
from chaguan.puzzles.errors import PuzzleFault
from chaguan.puzzles.finders import plain_bots
from chaguan.puzzles.puzzle import Kind, Puzzle

_MOST_HANDS = 10_000_000


def mine(
    game: str, kind: Kind, hands: int, seed: int = 0, most_alike: int = 40
) -> Iterator[Puzzle]:
    """At most one puzzle from each hand, which some plain bot gets wrong.

    Puzzles are alike if they have one habit and difficulty. The same arguments and the same
    expert give the same puzzles.
    """
    if kind not in (finders := game_spec(game).puzzle_finders):
        raise ChaguanError(PuzzleFault.UNKNOWN_KIND, name=quoted(kind), choices=", ".join(finders))
    alike: Counter[object] = Counter()
    for number in range(checks.whole_number(hands, "hands", 0, _MOST_HANDS)):
        for found in finders[kind](_dealt(game, random.Random(f"{kind} {seed} {number}"))):
            record = found.game.record()
            # Only the position names a puzzle, so it keeps its id however it is priced.
            position = json.dumps([game, record["deal"], record["actions"]], sort_keys=True)
            name = hashlib.sha256(position.encode()).hexdigest()[:12]
            puzzle = rated(Puzzle(name, kind, record, found.game.waiting[0], found.candidates))
            sort = puzzle.habit, puzzle.difficulty
            wanted = puzzle.difficulty and alike[sort] < most_alike
            if wanted and found.confirm():
                alike[sort] += 1
                yield puzzle
                break


def rated(puzzle: Puzzle) -> Puzzle:
    """With its difficulty, and the habit shown by the strongest bot that gets it wrong."""
    view = puzzle.position().view(puzzle.seat)
    wrong = {each.action for each in puzzle.candidates if not each.close}
    slips = [action for bot in plain_bots(puzzle.game) if (action := bot.choose(view)) in wrong]
    habit = habit_of(view, slips[-1], puzzle.candidates[0].action) if slips else None
    return replace(puzzle, difficulty=len(slips), habit=habit)


def _dealt(name: str, chance: random.Random) -> Game[Any]:
    """As a hall deals, so that every card has its suit."""
    engine = game_spec(name).engine
    shuffled = chance.sample(engine.deck, len(engine.deck))
    deal = engine.deal_from(shuffled, chance.randrange, Opening(chance.randrange(SEATS)))
    return new_game(name, deal=deal)
