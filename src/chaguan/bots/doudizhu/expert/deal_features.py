"""Describing a deal to the critic. It sees all four hands: in play, those of a sampled deal."""

from chaguan.bots.doudizhu.expert.layout import (
    DEAL,
    HAND,
    HAND_STEPS,
    ONE,
    Row,
    clear,
    put_cards,
    put_count,
    put_tally,
)
from chaguan.bots.doudizhu.heuristic.cost import TURNS, counted
from chaguan.bots.doudizhu.heuristic.rivals import higher_plays
from chaguan.bots.doudizhu.heuristic.split import Scratch, best_bomb, club_split
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.cards import RANK_COUNT, count_of, holds_bomb
from chaguan.doudizhu.plays import (
    CARDS,
    FIRST_BIG_BOMB,
    FIRST_BOMB,
    HEIGHT,
    KIND,
    NO_PLAY,
    SIZE,
    TRIPLE,
    TRIPLE_PAIR,
)


@kernel
def describe_deal(state: Struct, row: Row, scratch: Scratch) -> None:
    clear(row)
    deal, landlord, to_beat = row.view(DEAL)[0], state["landlord"], state["to_beat"]
    deal["turn"][(state["turn"] - landlord) % SEATS] = ONE
    if to_beat != NO_PLAY:
        deal["leader"][(state["leader"] - landlord) % SEATS] = ONE
        deal["to_beat_kind"][KIND[to_beat]], deal["to_beat_size"][0] = ONE, SIZE[to_beat]
        put_count(HEIGHT[to_beat], deal["to_beat_height"])
    deal["terms"][0], deal["terms"][1] = ONE * state["tanda"], ONE * (state["baodao"] > 0)
    deal["terms"][2] = ONE * state["rules"]["big_bombs_double"]

    landlords = farmers = (0, 0, 0, 0)
    for seat in range(SEATS):
        tops = _tops(state["hands"][seat], state["bombs_left"][seat])
        if seat == landlord:
            landlords = tops
        else:
            farmers = _higher(farmers, tops)
    for place in range(SEATS):
        seen, seat = deal["hands"][place].view(HAND)[0], (landlord + place) % SEATS
        seen["seat"][place] = ONE
        _describe_hand(state, seat, landlords if place else farmers, seen, scratch)


Tops = tuple[int, int, int, int]
"""The ranks of the highest single, pair and triple outside the bombs, and the best bomb."""


@kernel
def _tops(hand: int, bombs_left: int) -> Tops:
    bomb = best_bomb(hand) if bombs_left and holds_bomb(hand) else 0
    for _ in range(bombs_left):
        if not holds_bomb(hand):
            break
        hand -= CARDS[best_bomb(hand)]
    single = pair = triple = 0
    for rank in range(RANK_COUNT):
        count = count_of(hand, rank)
        single, pair = rank if count > 0 else single, rank if count > 1 else pair
        triple = rank if count > 2 else triple
    return single, pair, triple, bomb


@kernel
def _higher(a: Tops, b: Tops) -> Tops:
    return max(a[0], b[0]), max(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


@kernel
def _describe_hand(state: Struct, seat: int, hostile: Tops, seen: Struct, scratch: Scratch) -> None:
    hand, size, bombs_left = state["hands"][seat], state["sizes"][seat], state["bombs_left"][seat]
    tally = club_split(hand, bombs_left, scratch)
    put_cards(hand, seen["cards"])
    put_tally(tally, seen["tally"])
    put_count(min(bombs_left, 4), seen["bombs_left"])
    for step, least in enumerate(HAND_STEPS):
        seen["size"][step] = ONE * (size < least)
    seen["size"][-1] = size // 2
    seen["waits"][(seat - state["turn"]) % SEATS] = ONE

    loose, bombs, best = hand, seen["bombs"], 0
    for _ in range(bombs_left):
        if not holds_bomb(loose):
            break
        bomb = best_bomb(loose)
        loose, best = loose - CARDS[bomb], max(best, bomb)
        bombs[1] += ONE * (bomb >= FIRST_BIG_BOMB)
        bombs[2] += ONE * (bomb >= hostile[3])
    bombs[0] = max(best - FIRST_BOMB, 0) // 2
    bombs[3], bombs[4] = ONE * holds_bomb(loose), ONE * (hostile[3] > 0)
    for rank in range(RANK_COUNT):
        count = count_of(loose, rank)
        for kind in range(TRIPLE + 1):
            if rank >= hostile[kind]:
                seen["winners"][kind] += count // (kind + 1) * ONE // 2
            elif count == kind + 1:
                seen["losers"][kind] += ONE // 2

    to_beat, follows = state["to_beat"], seen["follows"]
    if to_beat == NO_PLAY:
        return
    seen["leader"][0] = ONE * (seat == state["leader"])
    in_kind = to_beat < FIRST_BOMB and higher_plays(to_beat, hand, size) > 0
    follows[0], follows[2] = ONE * in_kind, ONE * (best > to_beat)
    follows[3] = ONE * (in_kind and size == SIZE[to_beat] and counted(tally, TURNS) == 1)
    if KIND[to_beat] <= TRIPLE_PAIR:
        for rank in range(HEIGHT[to_beat] + 1, RANK_COUNT):
            follows[1] |= ONE * (count_of(loose, rank) == min(KIND[to_beat], TRIPLE) + 1)
