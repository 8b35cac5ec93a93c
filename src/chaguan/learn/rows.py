"""Recorded hands as rows to learn from: what a seat saw, what it did, and what it scored."""

from collections.abc import Iterator
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Fault
from chaguan.core.game import SEATS
from chaguan.core.registry import game_spec, replay
from chaguan.learn.environments.stepping import Codes
from chaguan.learn.errors import RowsFault


class TrainingRow(NamedTuple):
    """One decision, in the terms of the environments."""

    observation: Codes
    action_mask: Codes
    action: int
    reward: int  # the seat's score in this hand, at a stake of 1
    seat: int
    player: str | None  # a pseudonym; None for the hall's own bots, or if the record names nobody
    bot: bool
    line: int  # of the hand in the file, from 1


def training_rows(file: str | PathLike[str], name: str) -> Iterator[TrainingRow]:
    """Every decision of the named game in a file of records, one a line. It holds one at a time."""
    return _read(Path(file).expanduser(), game_spec(name).name)


def _read(file: Path, name: str) -> Iterator[TrainingRow]:
    with file.open("rb") as opened:
        lines = iter(partial(opened.readline, checks.MAX_DOCUMENT_BYTES + 1), b"")
        for number, line in enumerate(lines, 1):
            try:
                rows = _rows_of(checks.document(line), name, number) if line.strip() else []
            except ChaguanError as error:
                raise ChaguanError(
                    RowsFault.BAD_LINE, file=str(file), line=number, cause=str(error)
                ) from error
            yield from rows


def _rows_of(document: object, name: str, line: int) -> list[TrainingRow]:
    record = checks.mapping(document, "the record")
    checks.fields(record, "the record", ["game"], optional=record)
    if game_spec(record["game"]).name != name:
        return []
    ended = replay(record)
    if (scores := ended.scores) is None:
        raise ChaguanError(Fault.HAND_NOT_OVER)
    players = checks.entries(record.get("players", [{}] * SEATS), "the players", SEATS)
    who = [_who(player) for player in players]
    spec, game, rows = game_spec(name).environment, replay(record, upto=0), []
    for seat, action in ended.actions:
        observation, mask = spec.seen_by(game.memory, seat).values()
        number = spec.numbers[spec.plain(action)]
        rows.append(TrainingRow(observation, mask, number, scores[seat], seat, *who[seat], line))
        game.play(seat, action)
    return rows


def _who(player: Any) -> tuple[str | None, bool]:
    found = checks.mapping(player, "each player")
    pseudonym = found.get("pseudonym")
    bot = checks.flag(found.get("bot", False), "a player's bot")
    return None if pseudonym is None else checks.text(pseudonym, "a pseudonym"), bot
