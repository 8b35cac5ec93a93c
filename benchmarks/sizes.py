"""What each page, command and library call costs on a usual input, and on ten times as much.

    python benchmarks/sizes.py [--only PART ...] [--runs 3]

Times are processor time. The hall's features need the built client, and Chromium on PATH.
"""

import argparse
import asyncio
from collections.abc import Callable, Sequence

from size_cases import features
from size_cases.calls import calls
from size_cases.commands import commands
from size_cases.costs import Cost
from size_cases.stage import new_stage
from timing import machine

SCALES = (1, 10)
FEATURES = {
    "tables": features.tables,
    "pads": features.pads,
    "circles": features.circles,
    "contests": features.contests,
    "learning": features.learning,
    "host": features.host,
}
PROGRAMS = {"commands": commands, "calls": calls}


async def feature_costs(names: Sequence[str], scale: int, runs: int) -> list[Cost]:
    async with new_stage(runs) as stage:
        return [cost for name in names async for cost in FEATURES[name](stage, scale)]


def figure(value: float | None, unit: float) -> str:
    return "" if value is None else f"{float(f'{value / unit:.2g}'):,g}"


def program_cells(cost: Cost) -> list[str]:
    return [figure(cost.seconds, 1e-3)]


def feature_cells(cost: Cost) -> list[str]:
    return [*program_cells(cost), figure(cost.page_seconds, 1e-3), figure(cost.received, 1e3)]


def show(
    title: str, heads: list[str], cells: Callable[[Cost], list[str]], costs: list[list[Cost]]
) -> None:
    """A Markdown table. A case that has no size is given once."""
    rows = [[title, "Usual", *heads, "Larger", *heads], ["---", *["--:"] * 2 * (len(heads) + 1)]]
    for usual, larger in zip(*costs, strict=True):
        more = cells(larger) if larger.size else [""] * len(heads)
        rows.append([usual.name, usual.size, *cells(usual), larger.size, *more])
    print("", *(f"| {' | '.join(row)} |".replace("  ", " ") for row in rows), sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parts = [*FEATURES, *PROGRAMS]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--runs", type=int, choices=range(1, 7), default=3)
    options = parser.parse_args()
    print(machine())
    if names := [name for name in FEATURES if name in options.only]:
        costs = [asyncio.run(feature_costs(names, scale, options.runs)) for scale in SCALES]
        show("In the hall", ["Hall ms", "Page ms", "kB"], feature_cells, costs)
    for name, measure in PROGRAMS.items():
        if name in options.only:
            costs = [measure(scale, options.runs) for scale in SCALES]
            show(name.capitalize(), ["ms"], program_cells, costs)


if __name__ == "__main__":
    main()
