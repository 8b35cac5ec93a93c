"""Adds puzzles to a game's shipped bank, and rates again those that it has.

None is dropped or priced again, so links and people's schedules keep their puzzles.
"""

import argparse

from rich.console import Console
from rich.progress import track

from chaguan.core.registry import NAMES
from chaguan.puzzles.bank import bank, bank_file, write_bank
from chaguan.puzzles.mining import mine, rated


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("kind", help="discard or claim; bid or endgame")
    parser.add_argument("hands", type=int, help="of self-play; 0 only rates again")
    parser.add_argument("--seed", type=int, default=0, help="another gives other hands")
    parser.add_argument("--most-alike", type=int, default=40, help="in habit and difficulty")
    given = parser.parse_args()

    file = bank_file(given.game)
    puzzles = {each.id: rated(each) for each in bank(given.game).values()} if file.exists() else {}
    before = len(puzzles)
    mined = mine(given.game, given.kind, given.hands, given.seed, given.most_alike)
    try:
        for puzzle in track(mined, "Mining", console=Console(stderr=True), transient=True):
            puzzles.setdefault(puzzle.id, puzzle)
    finally:  # Ctrl-C keeps what was found
        write_bank(file, puzzles.values())
        print(f"{file}: {len(puzzles)} puzzles, {len(puzzles) - before} of them new")


if __name__ == "__main__":
    main()
