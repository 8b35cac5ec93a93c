"""``chaguan review``: the expert's verdict on each decision of a hand."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from chaguan.cli._options import AsJson
from chaguan.cli._records import RecordFile, read_record

if TYPE_CHECKING:
    from chaguan.bots.review import ReviewedMove

commands = typer.Typer()


@commands.command()
def review(
    record: RecordFile,
    seat: Annotated[int | None, typer.Option(help="0 to 3.", show_default="all four")] = None,
    as_json: AsJson = False,
) -> None:
    """Price each decision of a hand, from what its seat could see."""
    from rich.console import Console
    from rich.progress import track

    from chaguan.bots.review import decisions, judge_all

    asked = decisions(read_record(record), seat)
    console = Console(stderr=True)
    verdicts, hidden = judge_all(asked), not console.is_terminal
    moves = list(
        track(verdicts, "Reviewing", len(asked), console=console, transient=True, disable=hidden)
    )
    if as_json:
        print(json.dumps([asdict(move) for move in moves]))
        return
    for each in range(4) if seat is None else [seat]:
        print(_report(each, [move for move in moves if move.seat == each]))


def _report(seat: int, moves: "list[ReviewedMove]") -> str:
    from chaguan.bots.review import costliest

    choices = sum(move.expected is not None for move in moves)
    mistakes = costliest(moves)
    doubts = sum(move.doubtful for move in moves)
    lines = [f"Seat {seat}: choices {choices}, mistakes {len(mistakes)}, doubtful {doubts}"]
    for move in mistakes:
        gain = f"{move.best} gains {move.cost:g} points"
        lines.append(f"  move {move.number}, {move.action}: {gain}")
        lines += [f"    {reason.message}" for reason in move.reasons]
    return "\n".join(lines)
