"""The puzzles that come with Chaguan: a gzipped file of JSON Lines for each game."""

import gzip
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache
from pathlib import Path
from types import MappingProxyType

import msgspec

from chaguan.core.registry import game_spec
from chaguan.puzzles.puzzle import Puzzle


def bank_file(game: str) -> Path:
    return Path(__file__).with_name("banks") / f"{game_spec(game).name}.jsonl.gz"


@cache
def bank(game: str) -> Mapping[str, Puzzle]:
    """A game's puzzles by id, in the order in which they are the daily one."""
    puzzles = msgspec.json.Decoder(Puzzle).decode_lines(
        gzip.decompress(bank_file(game).read_bytes())
    )
    return MappingProxyType({puzzle.id: puzzle for puzzle in puzzles})


def daily(game: str, day: date) -> Puzzle:
    """The same in every hall. None comes again until all have been."""
    puzzles = list(bank(game).values())
    return puzzles[day.toordinal() % len(puzzles)]


def write_bank(file: Path, puzzles: Iterable[Puzzle]) -> None:
    """Ids are hashes, so their order mixes the kinds."""
    lines = msgspec.json.Encoder().encode_lines(sorted(puzzles, key=lambda puzzle: puzzle.id))
    file.write_bytes(gzip.compress(lines, mtime=0))
