"""Reading what people report of a finished table. `scorer` then checks it against the rules."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Reason, quoted
from chaguan.core.game import SEATS
from chaguan.wenling.engine.table import NOBODY, SETS, How
from chaguan.wenling.notation.hands import Meld, parse_hand, parse_melds
from chaguan.wenling.notation.tiles import name_wild_flowers, parse_tile, parse_tiles, plain_text
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.tiles import NO_TILE

_HOW_WORDS = {
    How.DISCARD: "discard|[捉放][冲沖]|[点點放]炮",
    How.ROBBED_KONG: r"robbed[\s_-]*kong|[抢搶][杠槓]胡?",
    How.SELF_DRAW: r"self[\s_-]*draw|自摸",
    How.AFTER_KONG: r"after[\s_-]*kong|[杠槓][开開]",
    How.TIANHU: "tianhu|天胡",
    How.DIHU: "dihu|地胡",
    How.TUITU: "tuitu|推土",
}


class Unreadable(Reason, area="finished"):
    IN_FIELD = "{what}: {cause}"
    UNKNOWN_HOW = "a hand cannot be won by {value}; choose from {choices}"
    TOO_MANY_MELDS = "seat {seat} has {count} melds, and a hand has five at most"
    TOTAL_AND_TILES = "seat {seat} has both a total and tiles; give one or the other"
    UNROUNDED_TOTAL = "seat {seat} has a total of {total}, but totals are rounded up to ten"


@dataclass(frozen=True, slots=True)
class Holding:
    """One seat's tiles. A partial hand lists only what scores, and a total stands for them all."""

    hand: list[int]
    melds: list[Meld]
    aside: list[int]
    partial: bool = False
    total: int | None = None

    @property
    def melded(self) -> list[int]:
        return [tile for meld in self.melds for tile in meld.tiles]

    @property
    def tiles(self) -> list[int]:
        return self.hand + self.melded + self.aside

    @property
    def size(self) -> int:
        """How many tiles the seat holds, if every meld counts as three."""
        return len(self.hand) + 3 * len(self.melds)


@dataclass(frozen=True, slots=True)
class Win:
    seat: int
    how: How
    tile: int  # or NO_TILE
    giver: int  # or NOBODY
    late: bool


@dataclass(frozen=True, slots=True)
class Report:
    indicator: int
    dealer: int
    rules: WenlingRules
    win: Win
    seats: list[Holding]


def read_report(table: object) -> Report:
    given = checks.fields(table, "the table", ("indicator", "dealer", "win", "seats"), ("rules",))
    seats = checks.entries(given["seats"], "the table's seats", SEATS)
    indicator = read_tile(given["indicator"], "the indicator")
    rules = WenlingRules.parse(given.get("rules"))
    dealer, win = read_seat(given["dealer"], "the dealer"), _read_win(given["win"], indicator)
    held = [read_holding(seat, each, indicator, rules) for seat, each in enumerate(seats)]
    won = [win.tile]
    name_wild_flowers(indicator, won, *(each.hand for each in held), *(each.aside for each in held))
    return Report(indicator, dealer, rules, replace(win, tile=won[0]), held)


def read_holding(seat: int, holding: object, indicator: int, rules: WenlingRules) -> Holding:
    who = f"seat {seat}"
    given = _present(
        checks.fields(holding, who, (), ("hand", "melds", "aside", "partial", "total"))
    )
    entries = checks.entries(given.get("melds", ()), f"{who}'s melds")
    with _naming(f"{who}'s melds"):
        listed = [meld for entry in entries[: SETS + 1] for meld in parse_melds(entry, indicator)]
    with _naming(f"{who}'s hand"):
        hand, declared = parse_hand(given.get("hand", ""), indicator, listed)
    if (count := max(len(entries), len(declared))) > SETS:
        raise ChaguanError(Unreadable.TOO_MANY_MELDS, seat=seat, count=count)
    with _naming(f"{who}'s tiles set aside"):
        aside = parse_tiles(given.get("aside", ""), indicator=indicator)
    partial = checks.flag(given.get("partial", False), f"{who}'s partial")
    if "total" not in given:
        return Holding(hand, declared, aside, partial)
    total = checks.whole_number(given["total"], f"{who}'s total", 0, rules.limit)
    if hand or declared or aside:
        raise ChaguanError(Unreadable.TOTAL_AND_TILES, seat=seat)
    if total % 10:
        raise ChaguanError(Unreadable.UNROUNDED_TOTAL, seat=seat, total=total)
    return Holding([], [], [], partial=True, total=total)


def read_tile(text: object, what: str, indicator: int = NO_TILE) -> int:
    with _naming(what):
        return parse_tile(text, indicator=indicator)


def read_how(text: object) -> How:
    plain = plain_text(text, "how").strip()
    for how, words in _HOW_WORDS.items():
        if re.fullmatch(words, plain):
            return how
    choices = ", ".join(how.word for how in How)
    raise ChaguanError(Unreadable.UNKNOWN_HOW, value=quoted(text), choices=choices)


def _read_win(win: object, indicator: int) -> Win:
    fields = checks.fields(win, "the win", ("seat", "how"), ("tile", "from", "late"))
    seat, given = read_seat(fields["seat"], "the winner"), _present(fields)
    tile = given.get("tile", "")
    return Win(
        seat=seat,
        how=read_how(fields["how"]),
        tile=NO_TILE if tile == "" else read_tile(tile, f"seat {seat}'s winning tile", indicator),
        giver=read_seat(given["from"], "from") if "from" in given else NOBODY,
        late=checks.flag(given.get("late", False), "late"),
    )


def read_seat(value: object, what: str) -> int:
    return checks.whole_number(value, what, 0, SEATS - 1)


def _present(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A null is as good as leaving the field out."""
    return {name: value for name, value in fields.items() if value is not None}


@contextmanager
def _naming(what: str) -> Iterator[None]:
    try:
        yield
    except ChaguanError as error:
        raise ChaguanError(Unreadable.IN_FIELD, what=what, cause=str(error)) from error
