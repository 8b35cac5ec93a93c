import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from chaguan.cli._options import AsJson, GameName, Scheduler, Seed, WorkerCount

if TYPE_CHECKING:
    from chaguan.bots.arena import Verdict

commands = typer.Typer()

_BOT_HELP = "random, greedy, easy, normal, expert, expert@WEIGHTS, or your own module:object."


@commands.command()
def arena(
    game: GameName,
    a: Annotated[str, typer.Argument(metavar="A", help=_BOT_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    more: Annotated[
        list[str] | None,
        typer.Argument(metavar="[MORE]...", help="More bots make it a round robin, with ratings."),
    ] = None,
    deals: Annotated[int, typer.Option(help="For each pair; each is played twice.")] = 200,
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
    """Compare bots on mirrored deals. A plays against B, and three or more are rated."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from chaguan.bots.arena import Contest, Format, RoundRobin, Verdict, start_workers

    sys.path.append("")  # a user's bot is usually in the current folder
    rules = dict(map(_setting, rule or []))
    terms = Format(pairing) if pairing else None, bidder, rules, seed
    contest = RoundRobin(game, [a, b, *more], *terms) if more else Contest(game, a, b, *terms)
    total = deals * (len(contest.pairings) if isinstance(contest, RoundRobin) else 1)
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with start_workers(workers, scheduler) as pool, redirect_stdout(sys.stderr), bar:
        task = bar.add_task("Deals", total=total)
        verdict = contest.run(deals, pool, lambda played: bar.advance(task, played))
    if as_json:
        typer.echo(json.dumps(asdict(contest) | asdict(verdict)))
        return
    terms_line = f"{deals:,} deals of {game}, format {verdict.format}, with 95% intervals"
    if isinstance(verdict, Verdict):
        typer.echo(f"{a} against {b}: {terms_line}\n{_report(a, b, verdict)}")
    else:
        typer.echo(f"Each against each: {terms_line}\n{verdict}")


def _setting(option: str) -> tuple[str, bool | str]:
    name, _, value = option.partition("=")
    return name, {"": True, "true": True, "false": False}.get(value.lower(), value)


def _report(a_name: str, b_name: str, verdict: "Verdict") -> str:
    a, b, points = verdict.win_rate, verdict.opponent_win_rate, verdict.points
    return (
        f"  {a_name} wins {a.mean:.1%} ({a.low:.1%} to {a.high:.1%})\n"
        f"  {b_name} wins {b.mean:.1%} ({b.low:.1%} to {b.high:.1%})\n"
        f"  {a_name} gains {points.mean:+.2f} points a hand "
        f"({points.low:+.2f} to {points.high:+.2f})"
    )
