"""Whether a view can be of a real hand. Kernels check nothing, and may crash on one that is not."""

from collections import Counter

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import kernel
from chaguan.wenling.engine.actions import ACTIONS
from chaguan.wenling.engine.explain import held_tiles
from chaguan.wenling.engine.legal import ask_claims, ask_turn
from chaguan.wenling.engine.restoring import restore
from chaguan.wenling.engine.state import STATE, Phase, state_in
from chaguan.wenling.engine.table import FULL_HAND, SETS
from chaguan.wenling.tiles import EAST, KINDS, NAMES, RANKS, SUPPLY, WHITE
from chaguan.wenling.view import WenlingView

_MOST_LIVE = 62
_SEATS = {None, *range(SEATS)}
_SUPPLY = Counter(dict(zip(NAMES, SUPPLY, strict=True)))
_PLAIN, _BONUS = set(NAMES[:KINDS]), set(NAMES[WHITE:])
_MELDS = {
    ("concealed kong", ()),
    *(("chow", NAMES[low : low + 3]) for low in range(EAST) if low % RANKS < RANKS - 2),
    *(("pung", (name,) * 3) for name in _PLAIN),
    *((kind, (name,) * 4) for name in _PLAIN for kind in ("kong", "added kong", "concealed kong")),
}


def is_possible(view: WenlingView) -> bool:
    return view.seat is None or (_tiles_add_up(view, view.seat) and _rules_agree(view))


def _tiles_add_up(view: WenlingView, seat: int) -> bool:
    own, melds = view.seats[seat], [meld for each in view.seats for meld in each.melds]
    held, offered = held_tiles(own), [view.offer.tile] if view.offer else []
    discards = [tile for each in view.seats for tile in each.discards]
    aside = [tile for each in view.seats for tile in each.aside]
    melded = [tile for meld in melds for tile in meld.tiles]
    named = {seat, view.dealer, view.turn, view.offer and view.offer.seat}
    short = {int(view.turn != seat)}
    # A 推土 may be a tile short, or come from the deal while the dealer still holds 17.
    if view.win_by == "tuitu" or (seat == view.dealer and not view.legal_actions):
        short = {0, 1}
    return (
        len(view.seats) == SEATS
        and named.union(meld.source for meld in melds) <= _SEATS
        and 0 <= view.live <= _MOST_LIVE
        and (view.scores is not None or FULL_HAND - len(held) - 3 * len(own.melds) in short)
        and len(held) <= FULL_HAND
        and all(len(each.melds) <= SETS for each in view.seats)
        and all((meld.kind, meld.tiles) in _MELDS for meld in melds)
        and all(meld.claimed in (None, *meld.tiles) for meld in melds)
        and all(meld.tiles for meld in own.melds)
        and _PLAIN.issuperset(discards + offered)
        and _BONUS.issuperset(aside)
        and Counter([view.indicator, *held, *discards, *aside, *melded]) <= _SUPPLY
    )


def _rules_agree(view: WenlingView) -> bool:
    memory, seat = restore(view)
    state = state_in(memory)
    wild_kinds = int(state["table"]["wild_kinds"])
    if wild_kinds != sum(1 << NAMES.index(wild) for wild in view.wilds):
        return False
    if not view.legal_actions:
        return True
    if not _ask(memory) >> seat & 1:
        return False
    legal = {ACTIONS[action] for action in state["legal"][seat, : state["legal_count"][seat]]}
    return len(view.legal_actions) == len(legal.intersection(view.legal_actions))


@kernel
def _ask(memory: Memory) -> int:
    """List the legal actions afresh. Returns a bit for each seat that has any."""
    state = memory.view(STATE)[0]
    if state["phase"] == Phase.CLAIMS:
        ask_claims(state)
    elif state["phase"] == Phase.TURN:
        ask_turn(state)
    else:
        return 0
    return int(state["waiting"])
