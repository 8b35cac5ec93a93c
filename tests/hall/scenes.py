"""Ways to bring a table to the point that a test is about."""

from contextlib import contextmanager

import pytest

from chaguan.doudizhu.cards import RANKS
from tests.hall.visitor import Refusal
from tests.wenling.arranging import arrange


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code.endswith(f".errors.{reason}")


def gather(people, game="doudizhu", **options):
    """A room that the first person owns, with everyone seated in order."""
    table = people[0].post("/api/tables", game=game, **options)["id"]
    return [person.open(table) for person in people]


def start(people, game="doudizhu", **options):
    """A match at its first decision. Bots take the seats that are left."""
    tabs = gather(people, game, **options)
    tabs[0].ask("add_bot")
    go_on(tabs)
    return tabs


def go_on(tabs):
    """Get ready, and wait for the next deal."""
    last = tabs[0].catch_up().hand
    for tab in tabs:
        tab.ask("ready")
    for tab in tabs:
        tab.until(lambda tab=tab: tab.hand and (not last or tab.hand["serial"] > last["serial"]))


def on_turn(tabs):
    """A tab that owes a decision, as soon as one does; None if the hand ends first."""
    while True:
        for tab in tabs:
            if tab.catch_up().decision is not None:
                return tab
        if all(tab.phase != "playing" for tab in tabs):
            return None
        tabs[0].read()  # a bot is to move


def play(tabs, moves=None):
    """So many of these players' moves, or all until the hand is over."""
    while moves != 0 and (tab := on_turn(tabs)):
        tab.act_among_bots()
        moves = moves and moves - 1
    for tab in tabs:
        tab.catch_up()


def play_moves(tabs, moves):
    """Moves written as ``"0 bid 3; 0 pass"``."""
    for move in moves.split("; "):
        tabs[int(move[0])].catch_up().act(move[2:])
    for tab in tabs:
        tab.catch_up()


def cards(baodao):
    """Seat 0 speaks first. It has all eight threes and can declare 报到, or it has no set."""
    deck = [rank for rank in RANKS for _ in range(2 if rank in "BR" else 8)]
    rest = deck[8:] if baodao else deck
    hands = ["".join(rest[seat::4]) for seat in range(4)]
    if baodao:
        hands[0], kitty = "33333333" + hands[0][:17], hands[0][17:]
    else:
        kitty = "".join(hand[11] + hand[21] for hand in hands)
        hands = [hand[:11] + hand[12:21] + hand[22:] for hand in hands]
    return {"hands": hands, "kitty": kitty, "marked": {"seat": 0, "card": "3"}}


def tiles(claimer):
    """Seat 0 deals and holds 5m, which this seat alone could pung."""
    hands = ["5m", "", "", ""]
    hands[claimer] = "55m"
    return arrange(*hands)


def quick_hand(people, hall, **options):
    """A match whose first hand seat 0 has won by 报到: one stake from each farmer."""
    hall.deal_next(cards(baodao=True))
    hall.script(*((seat, "pass") for seat in range(len(people), 4)))
    tabs = start(people, **options)
    collect(tabs)
    return tabs


def ranked_hand(people, hall):
    """The same hand in a quick match, whose seats go in the order of asking."""
    hall.set_timing(quick_match=600)
    hall.deal_next(cards(baodao=True))
    tabs = [each.open(each.post("/api/tables/quick", game="doudizhu")["id"]) for each in people]
    collect([tab.until(lambda tab=tab: tab.hand) for tab in tabs])
    return tabs


def collect(tabs):
    tabs[0].catch_up().act("bid 1")
    while (tab := on_turn(tabs)) is not tabs[0]:
        tab.act("pass")
    play_moves(tabs, "0 baodao collect")
