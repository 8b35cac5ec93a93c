"""Why an action is illegal. `chaguan.doudizhu.engine.legal` alone decides that it is."""

from collections import Counter
from collections.abc import Sequence

from chaguan.core.errors import IllegalAction
from chaguan.core.jit import Struct
from chaguan.doudizhu.cards import pack
from chaguan.doudizhu.engine.legal import keeps_sets_whole
from chaguan.doudizhu.engine.state import BIDDING, CHOOSING_BAODAO, CHOOSING_TANDA, PLAYING
from chaguan.doudizhu.plays import (
    BID_3,
    FIRST_BOMB,
    GROUP_END,
    NO_PLAY,
    PASS,
    PLAY_OF_CARDS,
    PLAYS,
    TANDA,
)
from chaguan.doudizhu.refusals import Refusal

_OWED = {
    BIDDING: Refusal.STILL_BIDDING,
    CHOOSING_TANDA: Refusal.TANDA_FIRST,
    CHOOSING_BAODAO: Refusal.BAODAO_FIRST,
}


def require_play_begun(state: Struct) -> None:
    if state["phase"] != PLAYING:
        raise IllegalAction(_OWED[state["phase"]])


def require_held(cards: Sequence[str], hand: Sequence[str]) -> None:
    for card, count in Counter(cards).items():
        if (held := hand.count(card)) < count:
            raise IllegalAction(Refusal.NOT_HELD, card=card, count=count, held=held)


def why_not_call(state: Struct, action: int) -> IllegalAction:
    """Why the seat to act may not take this action, which is not a play."""
    phase = state["phase"]
    if action == PASS:
        return IllegalAction(Refusal.MUST_LEAD)
    if action <= BID_3:
        if phase == BIDDING:
            return IllegalAction(Refusal.BID_TOO_LOW, bid=int(state["bid"]))
        return IllegalAction(Refusal.BIDDING_OVER)
    if action == TANDA and phase != BIDDING:
        return IllegalAction(Refusal.NO_TANDA)
    return IllegalAction(_OWED.get(phase, Refusal.NO_BAODAO))


def why_not_play(state: Struct, ranks: str) -> IllegalAction:
    """Why the seat to act may not play these cards, which it holds."""
    play = PLAY_OF_CARDS.get(pack(ranks))
    if play is None:
        return _why_no_play(ranks)
    seat, to_beat = state["turn"], state["to_beat"]
    if seat == state["landlord"] and not keeps_sets_whole(play, state["shown"]):
        return IllegalAction(Refusal.SET_IS_LOCKED)
    if play >= FIRST_BOMB and state["bombs_left"][seat] == 0:
        bid_two = state["bids"][seat] == 2
        return IllegalAction(Refusal.TWO_BOMBS_ONLY if bid_two else Refusal.ONE_BOMB_ONLY)
    assert to_beat != NO_PLAY, "any other play can be led"
    standing = PLAYS[to_beat].ranks
    if play >= FIRST_BOMB or GROUP_END[play] == GROUP_END[to_beat]:
        return IllegalAction(Refusal.TOO_LOW, cards=PLAYS[play].ranks, to_beat=standing)
    reason = Refusal.NEEDS_BOMB if to_beat >= FIRST_BOMB else Refusal.WRONG_SHAPE
    return IllegalAction(reason, to_beat=standing)


def _why_no_play(ranks: str) -> IllegalAction:
    """Name the habits that other kinds of Dou Dizhu teach."""
    counts = sorted(Counter(ranks).values())
    if not counts:
        return IllegalAction(Refusal.NO_CARDS)
    if sorted(ranks) == ["B", "R"]:
        return IllegalAction(Refusal.MIXED_JOKERS)
    if counts == [1, 3]:
        return IllegalAction(Refusal.TRIPLE_WITH_SINGLE)
    if counts[-1] >= 4 and len(counts) <= 3:
        return IllegalAction(Refusal.FOUR_WITH_MORE)
    return IllegalAction(Refusal.NOT_A_PLAY, cards=ranks)
