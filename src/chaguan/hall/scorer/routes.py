"""Scoring hands from a real table. These need no session, and store nothing.

They are plain functions, so each runs on a thread and a first compile holds up no table.
"""

from fastapi import APIRouter

from chaguan import doudizhu, wenling
from chaguan.doudizhu.scorer.endings import DoudizhuEnding, possible_endings
from chaguan.doudizhu.scoring.bill import DoudizhuBill
from chaguan.doudizhu.scoring.factors import ScoringFactor
from chaguan.hall.api.dependencies import GIVES_ADVICE, SharedOrigin
from chaguan.hall.api.documents import DocumentRoute
from chaguan.hall.common.messages import Rules
from chaguan.hall.scorer.messages import (
    DoudizhuTable,
    HallOrigin,
    IndicatorMeaning,
    ReadHand,
    ReadMeld,
    WenlingPosition,
    WenlingTable,
    WrittenHand,
    WrittenTiles,
)
from chaguan.wenling.analysis.hand import WenlingAnalysis
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.notation.hands import parse_hand
from chaguan.wenling.notation.tiles import kinds_in, name_wild_flowers, parse_tiles
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scorer.parse import read_tile
from chaguan.wenling.scorer.score import declarable, new_table
from chaguan.wenling.scoring.bill import WenlingBill
from chaguan.wenling.scoring.items import ScoringItem
from chaguan.wenling.tiles import NAMES, NO_TILE, SUPPLY

router = APIRouter(prefix="/api", tags=["scoring"], route_class=DocumentRoute)


@router.post("/wenling/score")
def score_wenling(table: WenlingTable) -> WenlingBill:
    """The bill of a finished table. One that cannot happen is refused with the seat and cause."""
    return wenling.score(table.given())


@router.post("/wenling/analysis", dependencies=GIVES_ADVICE)
def analyse_wenling(position: WenlingPosition) -> WenlingAnalysis:
    """A hand's steps from ready, its best discards, and its waits with their values."""
    return wenling.analyse(position.given())


@router.post("/wenling/tiles")
def read_tiles(written: WrittenTiles) -> list[str]:
    """The tiles in a text, however it spells them."""
    return [NAMES[tile] for tile in parse_tiles(written.text)]


@router.post("/wenling/hand")
def read_hand(written: WrittenHand) -> ReadHand:
    """The tiles and the melds of a hand, however it is typed."""
    named = written.indicator
    indicator = NO_TILE if named is None else read_tile(named, "the indicator")
    hand, melds = parse_hand(written.text, indicator)
    name_wild_flowers(indicator, hand)
    return ReadHand(
        hand=tuple(NAMES[tile] for tile in hand),
        melds=tuple(ReadMeld(shape=meld.shape.word, tile=NAMES[meld.lowest]) for meld in melds),
    )


@router.post("/wenling/indicators")
def explain_indicators(rules: Rules) -> list[IndicatorMeaning]:
    """What is wild and what is set aside under these house rules, for each indicator and none."""
    parsed = WenlingRules.parse(rules)
    return [_meaning(parsed, indicator) for indicator in (NO_TILE, *range(len(NAMES)))]


@router.post("/wenling/items")
def list_items(rules: Rules) -> tuple[ScoringItem, ...]:
    """All that earns hu, tai or the limit, and what each is worth under these house rules."""
    return wenling.scoring_items(rules)


@router.post("/doudizhu/factors")
def list_factors(rules: Rules) -> tuple[ScoringFactor, ...]:
    """All that goes into a hand's unit, and what each does under these house rules."""
    return doudizhu.scoring_factors(rules)


@router.post("/doudizhu/endings")
def list_endings(rules: Rules) -> list[DoudizhuEnding]:
    """Each way in which a hand can end under these house rules."""
    return possible_endings(rules)


@router.post("/doudizhu/score")
def score_doudizhu(table: DoudizhuTable) -> DoudizhuBill:
    """The bill of a finished hand."""
    return doudizhu.score(table.given())


@router.get("/origin")
def find_origin(origin: SharedOrigin) -> HallOrigin:
    """How a link to a bill must start for others to open it."""
    return HallOrigin(origin=origin)


def _meaning(rules: WenlingRules, indicator: int) -> IndicatorMeaning:
    table = new_table(rules, 0, indicator)
    return IndicatorMeaning(
        indicator=None if indicator == NO_TILE else NAMES[indicator],
        wilds=tuple(NAMES[tile] for tile in kinds_in(int(table["wild_kinds"]))),
        bonus=tuple(NAMES[tile] for tile in kinds_in(int(table["bonus_kinds"]))),
        chows=tuple(NAMES[tile] for tile in declarable(table, Shape.CHOW)),
        pungs=tuple(NAMES[tile] for tile in declarable(table, Shape.PUNG)),
        copies=dict(zip(NAMES, SUPPLY, strict=True)),
    )
