"""Describing a hand that another seat might hold: its shape, and how it explains the play.

The seat's moves are gone over with that hand, to see how far `normal` would have preferred others.
That nearly pins down the hand of a seat that plays like it, and says much of anyone's.
"""

from math import log

from chaguan.bots.doudizhu.expert.layout import TRAITS
from chaguan.bots.doudizhu.expert.network import Floats
from chaguan.bots.doudizhu.heuristic.cost import (
    BOMBS,
    CLUB,
    PAIRS,
    PLAY_TALLIES,
    RUNS,
    SINGLES,
    TRIPLES,
    TURNS,
    cost_of,
    counted,
)
from chaguan.bots.doudizhu.heuristic.merit import merit_of
from chaguan.bots.doudizhu.heuristic.split import Scratch, club_plan, club_split, rank_by_rank
from chaguan.bots.doudizhu.heuristic.styles import NORMAL
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.doudizhu.cards import holds, size_of
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.engine.state import NOBODY, UNLIMITED
from chaguan.doudizhu.engine.turns import bomb_limit, find_sets, table_move
from chaguan.doudizhu.plays import CARDS, FIRST_BOMB, FIRST_RUN, NO_PLAY, PASS, RANK_MASK

# In turns:
_COST_OF_A_BID = 2.0
_CLOSE = 0.5
_CAPS = (0.01, 0.3, 1.0, 3.0)  # the first counts the moves that `normal` would not have made

_URGENT = 6  # against an opponent with no more cards, a run or a bomb may be broken up
_UNLIKELY = 1 << 62  # in place of a tally


@kernel
def describe_hand(
    position: Struct, seat: int, hand: int, row: Floats,
    past: Struct, legal: Actions, scratch: Scratch,
) -> None:  # fmt: skip
    """Fill in a row of `TRAITS`. `past` is a copy of the position, to replay the moves in."""
    for place in range(len(row)):
        row[place] = 0
    traits, whole = row.view(TRAITS)[0], hand + position["played"][seat]
    _rewind(position, past)
    past["hands"][seat], bombs = whole, past["bombs_left"][seat]
    tally, loose = club_plan(whole, bombs, scratch)
    traits["first_cost"], traits["first_bombs"] = cost_of(tally), counted(tally, BOMBS)
    limited = counted(tally, BOMBS) == bombs
    bidding = cost_of(club_split(whole, wide(UNLIMITED), scratch) if limited else tally)
    traits["bidding_cost"][int(bidding > _COST_OF_A_BID)] = bidding - _COST_OF_A_BID

    for number in range(position["move_count"]):
        move, mover = wide(position["moves"][number]), past["turn"]
        cards = 0 if move == PASS else CARDS[move]
        if mover == seat:
            after = tally, loose
            if move != PASS:
                bombs = past["bombs_left"][seat] - (move >= FIRST_BOMB)
                after = club_plan(past["hands"][seat] - cards, bombs, scratch)
            count = list_legal(past, seat, legal)
            if count > 1:
                _judge(past, legal[:count], move, tally, loose, after[0], traits, scratch)
            tally, loose = after
        past["hands"][mover] -= cards
        table_move(past, move)

    traits["cost"], traits["one_play"] = cost_of(tally), counted(tally, TURNS) == 1
    for place, counter in enumerate((SINGLES, PAIRS, TRIPLES, RUNS, BOMBS)):
        traits["parts"][place] = counted(tally, counter)


@kernel
def _rewind(position: Struct, past: Struct) -> None:
    """To before the first lead."""
    landlord = position["landlord"]
    if landlord == NOBODY:
        return
    for seat in range(SEATS):
        played = position["played"][seat]
        past["hands"][seat], past["played"][seat] = position["hands"][seat] + played, 0
        past["sizes"][seat] = position["sizes"][seat] + size_of(played)
        past["bombs_left"][seat] = bomb_limit(position["bids"][seat])
    if position["baodao"]:
        past["shown"] = find_sets(position["shown"] + position["played"][landlord])[0]
    past["turn"] = past["leader"] = landlord
    past["bombs_left"][landlord], past["to_beat"], past["move_count"] = UNLIMITED, NO_PLAY, 0


@kernel
def _judge(
    state: Struct, legal: Actions, move: int, tally: int, loose: int, after: int,
    traits: Struct, scratch: Scratch,
) -> None:  # fmt: skip
    best = made = merit_of(state, NORMAL, move, tally, after)
    close, kept = 1, tally - rank_by_rank(loose, CLUB)
    for other in legal:
        rest = _UNLIKELY if other == move else _left_by(state, other, tally, kept, loose, scratch)
        if rest != _UNLIKELY:
            merit = merit_of(state, NORMAL, other, tally, rest)
            best, close = max(best, merit), close + (merit > made - _CLOSE)
    traits["choices"] += 1
    traits["close"] += log(close)
    for place, cap in enumerate(_CAPS):
        traits["regrets"][place] += min((best - made) / cap, 1)
    traits["regretted_passes"] += min(best - made, 1) * (move == PASS)


@kernel
def _left_by(state: Struct, move: int, tally: int, kept: int, loose: int, scratch: Scratch) -> int:
    """The tally after a move, which takes no new split if the hand's runs and bombs stay whole."""
    if move == PASS:
        return tally
    seat, cards, is_bomb = state["turn"], CARDS[move], move >= FIRST_BOMB
    hand = state["hands"][seat]
    if is_bomb and (hand - cards + loose) & RANK_MASK[move] == 0:
        return int(tally - PLAY_TALLIES[CLUB, move])
    if not is_bomb and holds(loose, cards):
        return kept + rank_by_rank(loose - cards, CLUB)
    planned = FIRST_RUN <= move < FIRST_BOMB and holds(hand - loose, cards)
    if planned or (state["to_beat"] != NO_PLAY and state["sizes"][state["leader"]] <= _URGENT):
        return club_split(hand - cards, state["bombs_left"][seat] - is_bomb, scratch)
    return _UNLIKELY
