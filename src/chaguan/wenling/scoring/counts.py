"""What a family counts over an evening, besides points."""

from collections.abc import Iterator

from chaguan.wenling.scoring.bill import WenlingBill

_SELF_DRAWN = ("self-draw", "after kong", "tianhu")


def counted(bill: WenlingBill) -> Iterator[tuple[int, str]]:
    if (win := bill.win) is None:
        return
    yield win.seat, "wins"
    if win.how in _SELF_DRAWN:
        yield win.seat, "self_draws"  # 自摸
    if win.giver is not None:
        yield win.giver, "deal_ins"  # 放冲
        if win.liable:
            yield win.giver, "liabilities"  # 包三家
    for seat, own in enumerate(bill.seats):
        if own.limit:
            yield seat, "limit_hands"  # 辣子, which a loser can reach too
