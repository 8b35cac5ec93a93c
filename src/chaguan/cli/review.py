"""``chaguan review``: the expert's verdict on each decision of a hand."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from chaguan.cli._options import AsJson
from chaguan.cli._records import RecordFile, read_record

if TYPE_CHECKING:
    from chaguan.bots.review import Decision, Explanation, ReviewedMove

commands = typer.Typer()


@commands.command()
def review(
    record: RecordFile,
    seat: Annotated[int | None, typer.Option(help="0 to 3.", show_default="all four")] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="List every option, with its outlook and reasons.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Price each decision of a hand. Only what its seat could see is used."""
    from rich.console import Console
    from rich.progress import track

    from chaguan.bots.review import decisions, judge_all

    asked = decisions(read_record(record), seat)
    console = Console(stderr=True)
    verdicts, hidden = judge_all(asked), not console.is_terminal
    moves = list(
        track(verdicts, "Reviewing", len(asked), console=console, transient=True, disable=hidden)
    )
    explained = [_explained(*each) if explain else [] for each in zip(asked, moves, strict=True)]
    if as_json:
        print(json.dumps([_entry(*each) for each in zip(moves, explained, strict=True)]))
        return
    for each in range(4) if seat is None else [seat]:
        print(_report(each, [move for move in moves if move.seat == each]))
    for move, explanations in zip(moves, explained, strict=True):
        if len(explanations) > 1:
            print(_options(move, explanations))


def _explained(decision: "Decision", move: "ReviewedMove") -> "list[Explanation]":
    from chaguan.bots.review import explain

    actions = [candidate.action for candidate in move.candidates]
    return explain(decision.view, actions, move.preferred, decision.stake)


def _entry(move: "ReviewedMove", explanations: "list[Explanation]") -> dict[str, Any]:
    entry = asdict(move)
    for candidate, explanation in zip(entry["candidates"], explanations, strict=False):
        candidate.update(asdict(explanation))
    return entry


def _options(move: "ReviewedMove", explanations: "list[Explanation]") -> str:
    lines = [f"Move {move.number}, seat {move.seat}"]
    for candidate, explanation in zip(move.candidates, explanations, strict=True):
        close = candidate.close and candidate.action != move.preferred
        notes = " (played)" * (candidate.action == move.action) + " (close)" * close
        lines.append(f"  {candidate.expected:+g} {candidate.action}{notes}: {explanation.outlook}")
        lines += [f"    {reason.message}" for reason in explanation.reasons]
    return "\n".join(lines)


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
