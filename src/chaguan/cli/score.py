"""``chaguan score``: the bill of a finished Wenling table."""

import dataclasses
import json
from typing import TYPE_CHECKING, Annotated

import typer

from chaguan import wenling
from chaguan.cli._options import AsJson
from chaguan.core import checks

if TYPE_CHECKING:
    from chaguan.wenling.scoring.bill import WenlingBill, WenlingGroup, WenlingLine, WenlingSeatBill

commands = typer.Typer()

_WINDS = {"1z": "East", "2z": "South", "3z": "West", "4z": "North"}


@commands.command()
def score(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="JSON; - is standard input.")],
    as_json: AsJson = False,
) -> None:
    """Score a finished table of Wenling mahjong."""
    table = checks.document(file.read(checks.MAX_DOCUMENT_BYTES + 1))
    bill = wenling.score(table)
    if as_json:
        print(json.dumps(dataclasses.asdict(bill)))
    else:
        _show(bill)


def _show(bill: "WenlingBill") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    gains = Column("Score", justify="right")
    seats = Table("Seat", "Tiles", "Earns", gains, box=box.ROUNDED, show_lines=True)
    for number, (seat, gain) in enumerate(zip(bill.seats, bill.scores, strict=True)):
        name = f"{number} {_WINDS[seat.wind]}"
        seats.add_row(name, _tiles(seat), _earnings(seat), f"{gain:+}")
    console = Console(markup=False, highlight=False)
    console.print(_headline(bill), seats, sep="\n")
    for payment in bill.payments:
        reason = payment.reason.replace("_", " ")
        console.print(
            f"Seat {payment.payer} pays seat {payment.payee}: {payment.amount} ({reason})"
        )


def _headline(bill: "WenlingBill") -> str:
    opening = f"Indicator {bill.indicator}{' (nao)' if bill.nao else ''}; seat {bill.dealer} deals."
    if (win := bill.win) is None:
        return opening
    tile = "" if win.tile is None else f" on {win.tile}"
    giver = "" if win.giver is None else f" from seat {win.giver}"
    liable = ", who pays for all three" if win.liable else ""
    return f"{opening}\nSeat {win.seat} wins by {win.how}{tile}{giver}{liable}."


def _tiles(seat: "WenlingSeatBill") -> str:
    from chaguan.wenling.notation.tiles import write_tiles
    from chaguan.wenling.tiles import NUMBERS

    rows = [_group(group) for group in seat.groups]
    for label, tiles in (("", [tile.tile for tile in seat.loose]), ("aside ", seat.aside)):
        if tiles:
            rows.append(label + write_tiles(sorted(NUMBERS[tile] for tile in tiles)))
    return "\n".join(rows)


def _group(group: "WenlingGroup") -> str:
    """A wild is shown with what it stands for, and the winning tile has a star."""
    tiles = " ".join(
        tile.tile + (f"={tile.stands_for}" if tile.wild else "") + ("*" if tile.winning else "")
        for tile in group.tiles
    )
    return f"{tiles} ({group.shape})" if group.declared else tiles


def _earnings(seat: "WenlingSeatBill") -> str:
    rows = [_line(line) for line in seat.lines]
    working = f" ({seat.hu} hu x {2**seat.tai})" if seat.hu else ""
    return "\n".join([*rows, f"total {seat.total}{working}"])


def _line(line: "WenlingLine") -> str:
    name = " ".join([*line.item.split("_"), line.tile or ""]).strip()
    amounts = [f"{count} {unit}" for count, unit in ((line.hu, "hu"), (line.tai, "tai")) if count]
    return f"{name}: {'the limit' if line.limit else ', '.join(amounts)}"
