"""The ways to play one deal twice, with the two bots' places changed."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from chaguan.bots import roster
from chaguan.bots.arena.entrants import Entrant
from chaguan.bots.arena.errors import ArenaFault
from chaguan.core.errors import ChaguanError
from chaguan.core.game import Game, Scores, View

FindLandlord = Callable[[Any], int | None]


class Format(StrEnum):
    SIDES = "sides"
    """After common bidding, A is the landlord against three of B, and then the reverse."""
    SEAT = "seat"
    """A takes one seat among three of B, and is compared with B in that seat."""
    BIDDING = "bidding"
    """As ``seat``, but A only bids and declares; B plays the cards."""


def format_for(game: str, asked: Format | None) -> Format:
    """By default sides, where the game has them, and else seat."""
    if roster(game).landlord is not None:
        return Format(asked or Format.SIDES)
    if asked not in (None, Format.SEAT):
        raise ChaguanError(ArenaFault.NO_SIDES, game=game)
    return Format.SEAT


class Mirrored(NamedTuple):
    """What one deal showed."""

    a_wins: float  # the share of A's hands that it won
    b_wins: float
    points: float  # that A gained, a hand


def swap_sides(
    game: Game[View], a: Entrant, b: Entrant, bidder: Entrant, find_landlord: FindLandlord
) -> Mirrored:
    landlord = None
    while game.waiting and (landlord := find_landlord(game.view(game.waiting[0]))) is None:
        bidder(game, game.waiting[0])
    if landlord is None:  # the hand ended in the bidding, alike for both
        return Mirrored(0.5, 0.5, 0.0)
    twin = game.copy()
    a_made = _finish(game, landlord, a, b)[landlord]
    b_made = _finish(twin, landlord, b, a)[landlord]
    a_wins = ((landlord in game.winners) + (landlord not in twin.winners)) / 2
    return Mirrored(a_wins, 1 - a_wins, (a_made - b_made) / 2)


def swap_seat(game: Game[View], seat: int, a: Entrant, b: Entrant) -> Mirrored:
    twin = game.copy()
    a_made, b_made = _finish(game, seat, a, b)[seat], _finish(twin, seat, b, b)[seat]
    return Mirrored(seat in game.winners, seat in twin.winners, a_made - b_made)


def bidding_only(bidder: Entrant, player: Entrant, find_landlord: FindLandlord) -> Entrant:
    def move(game: Game[View], seat: int) -> None:
        (bidder if find_landlord(game.view(seat)) is None else player)(game, seat)

    return move


def _finish(game: Game[View], lone_seat: int, lone: Entrant, others: Entrant) -> Scores:
    while (scores := game.scores) is None:
        seat = game.waiting[0]
        (lone if seat == lone_seat else others)(game, seat)
    return scores
