"""The features of all but the seat's own hand: the wall, the rules and the rivals."""

from chaguan.bots.wenling.expert.house_rules import describe_rules, to_usual
from chaguan.bots.wenling.expert.layout import Luck
from chaguan.bots.wenling.expert.rival_features import RIVALS
from chaguan.bots.wenling.expert.rival_network import NEAR_STEPS
from chaguan.bots.wenling.expert.rival_odds import likely_copies
from chaguan.bots.wenling.routes import count_shown, plain_total
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.scoring.payments import has_tuitu_aside
from chaguan.wenling.scoring.tally import bonus_item, is_valued, tai_of
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import (
    ALL_KINDS,
    EAST,
    FIRST_FLOWER,
    FLOWER_GROUP,
    KINDS,
    RANKS,
    WHITE,
    includes,
)


@kernel
def describe_table(state: Struct, seat: int, unseen: Counts, odds: Struct, out: Struct) -> None:
    """What is the same whichever plan is chosen. The table's tally is used for scratch."""
    table = state["table"]
    indicator = wide(table["indicator"])
    for tile in range(EAST):
        out["copies"][tile // RANKS, tile % RANKS] = odds["copies"][tile]
    if indicator < EAST:
        out["indicator"][indicator // RANKS, indicator % RANKS] = 1
    out["wild_is"][0] = EAST <= indicator < KINDS
    out["wild_is"][1] = indicator < KINDS and is_valued(table, seat, indicator)
    out["wild_is"][2] = indicator >= FIRST_FLOWER
    out["wild_copies"] = likely_copies(wide(table["wild_kinds"]), odds)
    out["live"] = state["live"]
    out["lone_back_tile"] = state["from_back"] % 2
    out["dealer"][(table["dealer"] - seat) % SEATS] = 1
    out["nao"] = table["nao"]
    describe_rules(state, out["rules"])
    for tile in range(ALL_KINDS):
        if includes(table["wild_kinds"], tile):
            out["luck"][Luck.DRAWS_WILD.value] += odds["draws"][tile]
    _describe_bonus_tiles(table, seat, unseen, odds, out)
    for rival in range(RIVALS):
        count_shown(table, (seat + 1 + rival) % SEATS)
        out["rival_plain_total"][rival] = plain_total(table) * to_usual(table)
        out["rival_threat"][rival] = odds["threat"][rival]
        for most in range(NEAR_STEPS):
            out["rival_within_steps"][rival, most] = odds["within_steps"][rival, most]


@kernel
def _describe_bonus_tiles(
    table: Struct, seat: int, unseen: Counts, odds: Struct, out: Struct
) -> None:
    aside = table["aside"][seat]
    for tile in range(WHITE, ALL_KINDS):
        if includes(table["bonus_kinds"], tile) and unseen[tile]:
            earns_tai = tai_of(table, bonus_item(table, seat, tile)) > 0
            out["unseen_bonus"][int(earns_tai)] += unseen[tile]
            out["luck"][Luck.DRAWS_TAI.value] += earns_tai * odds["draws"][tile]
            aside[tile] += 1
            out["tuitu_copies"] += unseen[tile] * has_tuitu_aside(table, seat)
            aside[tile] -= 1
    for flower in range(FIRST_FLOWER, FIRST_FLOWER + FLOWER_GROUP):
        out["flower_numbers"] += aside[flower] + aside[flower + FLOWER_GROUP] > 0
    for dragon in range(WHITE, KINDS):
        out["most_of_a_dragon"] = max(out["most_of_a_dragon"], aside[dragon])
