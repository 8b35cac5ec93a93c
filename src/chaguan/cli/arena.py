import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from chaguan.cli._options import AsJson, GameName, Scheduler, Seed, WorkerCount

if TYPE_CHECKING:
    from chaguan.bots.arena import Contest, Verdict

commands = typer.Typer()

_BOT_HELP = "random, greedy, easy, normal, expert, expert@WEIGHTS, or your own module:object."


@commands.command()
def arena(
    game: GameName,
    a: Annotated[str, typer.Argument(metavar="A", help=_BOT_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    deals: Annotated[int, typer.Option(help="Each is played twice.")] = 200,
    pairing: Annotated[
        Literal["sides", "seat", "bidding"] | None,
        typer.Option(
            "--format", help="What is swapped.", show_default="sides, if the game has any"
        ),
    ] = None,
    bidder: Annotated[str, typer.Option(help="Bids for all in the sides format.")] = "normal",
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[=VALUE]", help="Set a house rule, or preset=local."),
    ] = None,
    seed: Seed = 0,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play bot A against bot B on mirrored deals."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from chaguan.bots.arena import Contest, Format
    from chaguan.bots.workers import start_workers

    sys.path.append("")  # a user's bot is usually in the current folder
    rules = dict(map(_setting, rule or []))
    contest = Contest(game, a, b, Format(pairing) if pairing else None, bidder, rules, seed)
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with start_workers(workers, scheduler) as pool, redirect_stdout(sys.stderr), bar:
        task = bar.add_task("Deals", total=deals)
        verdict = contest.run(deals, pool, lambda played: bar.advance(task, played))
    typer.echo(
        json.dumps(asdict(contest) | asdict(verdict)) if as_json else _report(contest, verdict)
    )


def _setting(option: str) -> tuple[str, bool | str]:
    name, _, value = option.partition("=")
    return name, {"": True, "true": True, "false": False}.get(value.lower(), value)


def _report(contest: "Contest", verdict: "Verdict") -> str:
    a, b, points = verdict.win_rate, verdict.opponent_win_rate, verdict.points
    return (
        f"{contest.a} against {contest.b}: {verdict.deals:,} deals of {contest.game}, "
        f"format {verdict.format}, with 95% intervals\n"
        f"  {contest.a} wins {a.mean:.1%} ({a.low:.1%} to {a.high:.1%})\n"
        f"  {contest.b} wins {b.mean:.1%} ({b.low:.1%} to {b.high:.1%})\n"
        f"  {contest.a} gains {points.mean:+.2f} points a hand "
        f"({points.low:+.2f} to {points.high:+.2f})"
    )
