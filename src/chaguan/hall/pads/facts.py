"""What a hand's facts mean, whatever their spelling and whichever way the players were seated."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from chaguan.core.game import SEATS
from chaguan.core.registry import game_spec
from chaguan.doudizhu.scorer.score import DoudizhuFacts
from chaguan.hall.pads.models import Facts, Result, StoredHandTerms
from chaguan.wenling.engine.table import NOBODY
from chaguan.wenling.notation.tiles import write_tiles
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scorer.parse import Holding, read_report
from chaguan.wenling.tiles import NAMES, NO_TILE

_ANY_TOTAL = {"limit": max(WenlingRules.choices()["limit"])}  # scoring holds it to the pad's


def canonical(game: str, facts: Facts, written: Sequence[int], wanted: Sequence[int]) -> Facts:
    """The facts in their one spelling, moved from the seating they were written in to another."""
    moved = [wanted.index(player) for player in written]
    if facts.get("drawn"):
        return facts | {"dealer": moved[facts["dealer"]]}
    return _wenling(facts, moved) if game == "wenling" else _doudizhu(facts, moved)


def meaning(game: str, facts: Facts, seating: Sequence[int]) -> Facts:
    """Equal for two reports of one hand."""
    found = canonical(game, facts, seating, range(SEATS))
    for seat in found.get("seats", ()):
        seat.pop("partial", None)
        if not seat:
            seat["total"] = 0
    return found


def result_of(game: str, facts: Facts, terms: StoredHandTerms) -> Result:
    """By player, where the facts are by seat."""
    result, seating = _by_seat(game, facts | {"rules": terms.rules}), terms.seating
    return Result(
        scores=tuple(result.scores[seating.index(player)] for player in range(SEATS)),
        winner=None if result.winner is None else seating[result.winner],
        dealer=None if result.dealer is None else seating[result.dealer],
        counts=tuple((seating[seat], name) for seat, name in result.counts or ()),
    )


def _by_seat(game: str, table: Facts) -> Result:
    if table.get("drawn"):
        return Result(scores=(0,) * SEATS, winner=None, dealer=table["dealer"])
    bill = game_spec(game).scorer(table)
    scores, counts = bill.scores, tuple(game_spec(game).counted(bill))
    if game == "wenling":
        winner = table["win"]["seat"]
        return Result(scores=scores, winner=winner, dealer=table["dealer"], counts=counts)
    landlord = table.get("landlord")
    first_farmer = int(landlord == 0)
    winner = {"landlord": landlord, "farmers": first_farmer}.get(table["result"])
    return Result(scores=scores, winner=winner, dealer=None, counts=counts)


def _wenling(facts: Facts, moved: Sequence[int]) -> Facts:
    report = read_report(facts | {"rules": _ANY_TOTAL})
    win = report.win
    return {
        "indicator": NAMES[report.indicator],
        "dealer": moved[report.dealer],
        "win": _without_nulls(
            {
                "seat": moved[win.seat],
                "how": win.how.word,
                "tile": None if win.tile == NO_TILE else NAMES[win.tile],
                "from": None if win.giver == NOBODY else moved[win.giver],
                "late": (win.late and win.giver != NOBODY) or None,
            }
        ),
        "seats": [_holding(report.seats[moved.index(seat)]) for seat in range(SEATS)],
    }


def _holding(holding: Holding) -> dict[str, Any]:
    if holding.total is not None:
        return {"total": holding.total}
    fields = {
        "hand": write_tiles(sorted(holding.hand)),
        "melds": sorted(f"{meld.shape.word} {write_tiles(meld.tiles)}" for meld in holding.melds),
        "aside": write_tiles(sorted(holding.aside)),
        "partial": holding.partial,
    }
    return {name: value for name, value in fields.items() if value}


def _doudizhu(facts: Facts, moved: Sequence[int]) -> Facts:
    hand = DoudizhuFacts.parse(facts)
    fields = {name: value for name, value in asdict(hand).items() if name != "rules"}
    if hand.result == "void":
        return {"result": "void"}
    return _without_nulls(fields | {"landlord": moved[hand.landlord]})


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
