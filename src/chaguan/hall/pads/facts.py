"""What a hand's facts mean, whatever their spelling and whichever way the players were seated."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from chaguan.core.game import SEATS
from chaguan.doudizhu.scorer.score import DoudizhuFacts
from chaguan.hall.pads.messages import HandTerms
from chaguan.hall.scorer.messages import AnyFacts, DoudizhuHandFacts, Result, WenlingFacts
from chaguan.wenling.engine.table import NOBODY
from chaguan.wenling.notation.tiles import write_tiles
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scorer.parse import Holding, read_report
from chaguan.wenling.tiles import NAMES, NO_TILE

_ANY_TOTAL = {"limit": max(WenlingRules.choices()["limit"])}  # scoring holds it to the pad's


def canonical(facts: AnyFacts, written: Sequence[int], wanted: Sequence[int]) -> AnyFacts:
    """The facts in their one spelling, moved from the seating they were written in to another."""
    moved = [wanted.index(player) for player in written]
    if isinstance(facts, WenlingFacts):
        return WenlingFacts.model_validate(_wenling(facts, moved))
    if isinstance(facts, DoudizhuHandFacts):
        return DoudizhuHandFacts.model_validate(_doudizhu(facts, moved))
    return facts.model_copy(update={"dealer": moved[facts.dealer]})


def meaning(facts: AnyFacts, seating: Sequence[int]) -> dict[str, Any]:
    """Equal for two reports of one hand."""
    given = canonical(facts, seating, range(SEATS)).given()
    for seat in given.get("seats", ()):
        seat.pop("partial", None)
        if not seat:
            seat["total"] = 0
    return given


def result_of(facts: AnyFacts, terms: HandTerms) -> Result:
    """By player, where the facts are by seat."""
    result, seating = facts.result(terms.rules), terms.seating
    return Result(
        scores=tuple(result.scores[seating.index(player)] for player in range(SEATS)),
        winner=None if result.winner is None else seating[result.winner],
        dealer=None if result.dealer is None else seating[result.dealer],
    )


def _wenling(facts: WenlingFacts, moved: Sequence[int]) -> dict[str, Any]:
    report = read_report(facts.given() | {"rules": _ANY_TOTAL})
    win = report.win
    return {
        "indicator": NAMES[report.indicator],
        "dealer": moved[report.dealer],
        "win": {
            "seat": moved[win.seat],
            "how": win.how.word,
            "tile": None if win.tile == NO_TILE else NAMES[win.tile],
            "from": None if win.giver == NOBODY else moved[win.giver],
            "late": (win.late and win.giver != NOBODY) or None,
        },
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


def _doudizhu(facts: DoudizhuHandFacts, moved: Sequence[int]) -> dict[str, Any]:
    hand = DoudizhuFacts.parse(facts.given())
    fields = {name: value for name, value in asdict(hand).items() if name != "rules"}
    if hand.result == "void":
        return {"result": "void"}
    return fields | {"landlord": moved[hand.landlord]}
