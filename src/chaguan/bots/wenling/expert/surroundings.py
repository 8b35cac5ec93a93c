"""The features of all but the seat's own hand: the wall, the rivals, and the tile given up."""

from chaguan.bots.wenling.expert.layout import RIVALS
from chaguan.bots.wenling.routes import SUITS, plain_total, ways_to_want
from chaguan.game import SEATS
from chaguan.jit import Struct, kernel, wide
from chaguan.wenling.automaton import Counts
from chaguan.wenling.scoring import has_tuitu_aside
from chaguan.wenling.table import WILDS, Shape
from chaguan.wenling.tally import clear, count_aside, count_group, is_valued
from chaguan.wenling.tiles import (
    ALL_KINDS,
    EAST,
    FIRST_FLOWER,
    FLOWER_GROUP,
    KINDS,
    RANKS,
    WHITE,
    includes,
    seat_wind,
)

_NEVER = 20  # the age of a kind that nobody has discarded
_RECENT = 3
_SOME_MINOR_TILE = 1  # stands in for a concealed kong's hidden kind


@kernel
def describe_surroundings(state: Struct, seat: int, unseen: Counts, out: Struct) -> None:
    """What is the same whichever plan is chosen. The table's tally is used for scratch."""
    table = state["table"]
    indicator = wide(table["indicator"])
    for tile in range(EAST):
        out["unseen"][tile // RANKS, tile % RANKS] = unseen[tile]
    if indicator < EAST:
        out["indicator"][indicator // RANKS, indicator % RANKS] = 1
    out["wild_is"][0] = EAST <= indicator < KINDS
    out["wild_is"][1] = indicator < KINDS and is_valued(table, seat, indicator)
    out["wild_is"][2] = indicator >= FIRST_FLOWER
    out["unseen_wilds"] = WILDS - table["wilds"][seat]
    out["live"] = state["live"]
    out["lone_back_tile"] = state["from_back"] % 2
    out["dealer"][(table["dealer"] - seat) % SEATS] = 1
    out["nao"] = table["nao"]
    out["rules"][0], out["rules"][1] = table["honour_kong_tuitu"], table["pair_hu"]
    _describe_bonus_tiles(table, seat, unseen, out)
    for rival in range(RIVALS):
        _describe_rival_melds(table, (seat + 1 + rival) % SEATS, rival, out)
        _describe_rival_discards(state, (seat + 1 + rival) % SEATS, rival, out)


@kernel
def describe_given(state: Struct, seat: int, tile: int, unseen: Counts, out: Struct) -> None:
    """How likely the others are to want a tile that the seat puts on offer."""
    out["given"] = 1
    if tile < EAST:
        out["given"] = 2 + min(tile % RANKS, RANKS - 1 - tile % RANKS)
        out["given_in_suit"][tile // RANKS] = 1
    out["given_unseen"] = unseen[tile]
    out["given_ways"] = ways_to_want(tile, unseen)
    out["given_age"] = _NEVER
    for rival in range(SEATS):  # the last is the seat itself
        other = (seat + 1 + rival) % SEATS
        count = state["discard_count"][other]
        for place in range(count):
            discard = state["discards"][other, place]
            if discard == tile:
                out["given_age"] = min(out["given_age"], count - 1 - place)
            apart = abs(discard - tile)
            near = apart == 0 or (tile < EAST and discard // RANKS == tile // RANKS and apart <= 3)
            if near and rival < RIVALS:
                out["given_by_rival"][rival, (apart + 1) // 2] = 1
        if rival < RIVALS:
            out["given_is_valued"][rival] = is_valued(state["table"], other, tile)


@kernel
def _describe_bonus_tiles(table: Struct, seat: int, unseen: Counts, out: Struct) -> None:
    aside, wind = table["aside"][seat], seat_wind(seat, wide(table["dealer"]))
    for tile in range(WHITE, ALL_KINDS):
        if includes(table["bonus_kinds"], tile) and unseen[tile]:
            earns_tai = tile < FIRST_FLOWER or (tile - FIRST_FLOWER) % FLOWER_GROUP == wind
            out["unseen_bonus"][int(earns_tai)] += unseen[tile]
            aside[tile] += 1
            out["tuitu_copies"] += unseen[tile] * has_tuitu_aside(table, seat)
            aside[tile] -= 1
    for flower in range(FIRST_FLOWER, FIRST_FLOWER + FLOWER_GROUP):
        out["flower_numbers"] += aside[flower] + aside[flower + FLOWER_GROUP] > 0
    for dragon in range(WHITE, KINDS):
        out["most_of_a_dragon"] = max(out["most_of_a_dragon"], aside[dragon])


@kernel
def _describe_rival_melds(table: Struct, other: int, rival: int, out: Struct) -> None:
    tally, suits, open_melds = table["tally"], 0, 0
    clear(tally)
    count_aside(table, other)
    for meld in range(table["melds"][other]):
        shape = wide(table["meld_shapes"][other, meld])
        tile = wide(_SOME_MINOR_TILE)
        if shape != Shape.CONCEALED_KONG:
            tile = wide(table["meld_tiles"][other, meld])
            suits |= int(tile < EAST) << tile // RANKS
            open_melds += 1
        count_group(table, other, shape, tile)
    for suit in range(SUITS):
        out["rival_flush_melds"][suit, rival] = open_melds if suits == 1 << suit else 0
    out["rival_melds"][rival] = table["melds"][other]
    out["rival_hu"][rival] = tally["hu"]
    out["rival_tai"][rival] = tally["tai"]
    out["rival_plain_total"][rival] = plain_total(tally, wide(0)) // 10


@kernel
def _describe_rival_discards(state: Struct, other: int, rival: int, out: Struct) -> None:
    count = out["rival_discards"][rival] = state["discard_count"][other]
    for place in range(count):
        tile = state["discards"][other, place]
        if tile < EAST:
            out["rival_suit_discards"][tile // RANKS, rival] += 1
            if 2 <= tile % RANKS < RANKS - 2:
                out["rival_middle_discards"][rival, 0] += 1
                out["rival_middle_discards"][rival, 1] += place >= count - _RECENT
