"""Checks that a reported table agrees with how its hand is said to have ended."""

from chaguan.core.errors import ChaguanError
from chaguan.core.jit import Struct
from chaguan.wenling.engine.table import FULL_HAND, KONGS, NOBODY, How, Shape
from chaguan.wenling.notation.hands import Meld
from chaguan.wenling.scorer.errors import Impossible
from chaguan.wenling.scorer.parse import Report
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.scoring.payments import has_tuitu, has_tuitu_in_hand
from chaguan.wenling.scoring.tally import is_valued
from chaguan.wenling.tiles import NAMES, NO_TILE, seat_wind

_WAITING_HAND = FULL_HAND - 1
_CLAIMED = (How.DISCARD, How.ROBBED_KONG)
_EARLY = (How.TIANHU, How.DIHU)
_ITEM_OF_WAY = {How.TIANHU: Item.TIANHU, How.DIHU: Item.DIHU, How.TUITU: Item.TUITU}


def check_how(report: Report) -> None:
    win, winner = report.win, report.seats[report.win.seat]
    how, claimed, counted = win.how, win.giver != NOBODY, winner.total is None
    has_kong = any(meld.shape in KONGS for meld in winner.melds)
    contradictions = {
        Impossible.TUITU_TILE: how == How.TUITU and win.tile != NO_TILE,
        Impossible.TILE_MISSING: how != How.TUITU and win.tile == NO_TILE and counted,
        Impossible.GIVER_MISSING: how in _CLAIMED and not claimed,
        Impossible.GIVER_UNWANTED: how not in (*_CLAIMED, How.DIHU) and claimed,
        Impossible.OWN_TILE: win.giver == win.seat,
        Impossible.NO_KONG: how == How.AFTER_KONG and counted and not has_kong,
        Impossible.TIANHU_NOT_DEALER: how == How.TIANHU and win.seat != report.dealer,
        Impossible.DIHU_DEALER: how == How.DIHU and win.seat == report.dealer,
        Impossible.DIHU_LATE: how == How.DIHU and claimed and win.late,
    }
    for reason, found in contradictions.items():
        if found:
            raise ChaguanError(reason, seat=win.seat, how=how.word)
    least = _least_total(report)
    if winner.total is not None and winner.total < least:
        raise ChaguanError(Impossible.WINNER_TOTAL, seat=win.seat, how=how.word, least=least)
    if how in _EARLY:
        _check_early(report)
    if how == How.ROBBED_KONG and win.tile != NO_TILE:
        giver = report.seats[win.giver]
        if giver.total is None and Meld(Shape.PUNG, win.tile) not in giver.melds:
            raise ChaguanError(Impossible.NO_ROBBED_PUNG, seat=win.giver, tile=NAMES[win.tile])


def check_sizes(report: Report) -> None:
    for seat, holding in enumerate(report.seats):
        by_shape = seat == report.win.seat and report.win.how != How.TUITU
        if by_shape and holding.total is None and holding.size != _WAITING_HAND:
            raise _wrong_size(Impossible.WINNER_HAND_SIZE, report, seat, _WAITING_HAND)
        sizes = _sizes(report, seat)
        if holding.size not in sizes and not (holding.partial and holding.size < sizes[0]):
            raise _wrong_size(Impossible.HAND_SIZE, report, seat, sizes[0])


def check_tuitu(table: Struct, report: Report) -> None:
    """A 推土 is never passed over: whoever has one wins by it."""
    win, winner = report.win, report.seats[report.win.seat]
    if win.how == How.TUITU and winner.total is None:
        if not has_tuitu(table, win.seat):
            raise ChaguanError(Impossible.NO_TUITU, seat=win.seat)
        # After the deal, a hand is a tile short only if a bonus tile made the 推土.
        short = winner.size < FULL_HAND and not winner.partial
        if short and has_tuitu_in_hand(table, win.seat) and not _may_be_dealt(report):
            raise _wrong_size(Impossible.HAND_SIZE, report, win.seat, FULL_HAND)
    for seat, holding in enumerate(report.seats):
        if has_tuitu(table, seat) and not _may_have_tuitu(report, seat):
            raise ChaguanError(Impossible.UNCLAIMED_TUITU, seat=seat)
        for meld in holding.melds if report.rules.honour_kong_tuitu else ():
            if meld.shape == Shape.CONCEALED_KONG and is_valued(table, seat, meld.lowest):
                raise ChaguanError(Impossible.KONG_IS_TUITU, seat=seat, tile=NAMES[meld.lowest])


def _least_total(report: Report) -> int:
    way = _ITEM_OF_WAY.get(report.win.how, Item.WIN).worth(report.rules)
    return report.rules.limit if way.limit else Item.WIN.worth(report.rules).hu


def _check_early(report: Report) -> None:
    if report.win.giver not in (NOBODY, report.dealer):
        raise ChaguanError(Impossible.DIHU_GIVER, seat=report.win.giver)
    for seat, holding in enumerate(report.seats):
        if holding.melds:
            raise ChaguanError(Impossible.EARLY_MELD, seat=seat, how=report.win.how.word)


def _sizes(report: Report, seat: int) -> tuple[int, ...]:
    """How many tiles the seat may hold, the usual number first."""
    if report.win.how == How.TUITU and seat == report.win.seat:
        return FULL_HAND, _WAITING_HAND
    if seat == report.dealer and _may_be_dealt(report):
        return _WAITING_HAND, FULL_HAND
    return (_WAITING_HAND,)


def _may_be_dealt(report: Report) -> bool:
    """Whether the table may show a 推土 straight from the deal, before anyone played."""
    dealer, winner = report.seats[report.dealer], report.seats[report.win.seat]
    return (
        report.win.how == How.TUITU
        and not any(holding.melds for holding in report.seats)
        and (dealer.partial or dealer.size == FULL_HAND)
        and (report.win.seat == report.dealer or winner.size < FULL_HAND)
    )


def _may_have_tuitu(report: Report, seat: int) -> bool:
    """The deal can give one to several seats, and then the first from the dealer wins."""
    if seat == report.win.seat:
        return report.win.how == How.TUITU
    is_later = seat_wind(seat, report.dealer) > seat_wind(report.win.seat, report.dealer)
    return is_later and _may_be_dealt(report)


def _wrong_size(reason: Impossible, report: Report, seat: int, size: int) -> ChaguanError:
    holding = report.seats[seat]
    count = len(holding.hand)
    return ChaguanError(reason, seat=seat, count=count, expected=count + size - holding.size)
