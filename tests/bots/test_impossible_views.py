"""A view that no hand could give is refused, before a kernel can spin or crash on it."""

from dataclasses import replace

import pytest

from chaguan import ChaguanError
from chaguan.bots import roster
from tests.doudizhu.arranging import TWO_SETS, after
from tests.wenling.arranging import position


def with_seat(view, seat, **changes):
    seats = [replace(each, **changes) if n == seat else each for n, each in enumerate(view.seats)]
    return replace(view, seats=tuple(seats))


def damaged_doudizhu():
    view = after("bid 3, pass, pass, play 3", TWO_SETS).view(1)
    for hand in (), ("R",) * 30, ("R",) * 25, view.hand[1:], ("X",) * 25, None:
        yield replace(view, hand=hand)
    for history in (), view.history * 2, view.history + view.history[-1:] * 500, view.history[::-1]:
        yield replace(view, history=history)
    yield replace(view, hand=(), legal_actions=("pass",))
    yield replace(view, legal_actions=("pass", "play BBRR"))
    yield replace(view, legal_actions=("pass", "bid 3"))
    yield replace(view, marked=replace(view.marked, seat=9))
    yield replace(view, marked=replace(view.marked, seat=2, card="R"), hand=("R",) * 25)
    yield replace(view, landlord=2)
    yield replace(view, phase="bidding")
    yield with_seat(view, 2, cards_left=99)
    yield with_seat(view, 0, open_hand=("R",) * 32)
    yield from damaged_alike(view)


def damaged_wenling():
    view = position("123456789m123p11s56s3z").view(0)
    hand = view.seats[0].hand
    for tiles in (), ("9s",) * 16, ("1m",) * 16, ("1m",) * 300, ("1f", *hand[1:]), ("x",), None:
        yield with_seat(view, 0, hand=tiles)
    for actions in ("win", "pass"), ("discard 1m", "kong 1m"), view.legal_actions * 9:
        yield replace(view, legal_actions=actions)
    yield replace(view, live=-1)
    yield replace(view, dealer=7)
    yield replace(view, indicator="1m")
    yield replace(view, turn=None)
    yield with_seat(view, 1, discards=("1m",) * 9)
    yield with_seat(view, 1, discards=("8f",))
    yield with_seat(view, 1, melds=(None,))
    claim = position("7z", "77z", moves="0 discard 7z").view(1)
    yield replace(claim, offer=replace(claim.offer, tile="8f"))
    yield replace(claim, offer=replace(claim.offer, seat=50))
    yield from damaged_alike(view)


def damaged_alike(view):
    yield replace(view, seat=4)
    yield replace(view, seat=-1)
    yield replace(view, seats=view.seats[:3])
    yield replace(view, rules=None)
    yield replace(view, legal_actions=("fly", "pass"))


@pytest.mark.parametrize("damaged", [damaged_doudizhu, damaged_wenling])
def test_every_level_and_aid_refuses_an_impossible_view(damaged):
    for view in damaged():
        bots = roster(view.game)
        asks = [make(0).choose for make in (*bots.levels.values(), bots.autopilot)]
        asks += [bots.levels["expert"](0).appraise, lambda view, bots=bots: bots.aids(view, None)]
        for ask in asks:
            with pytest.raises(ChaguanError, match="no hand could give this view"):
                ask(view)
