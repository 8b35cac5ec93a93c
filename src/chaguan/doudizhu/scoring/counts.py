"""What a family counts over an evening, besides points."""

from collections.abc import Iterator

from chaguan.core.game import SEATS
from chaguan.doudizhu.scoring.bill import DoudizhuBill


def counted(bill: DoudizhuBill) -> Iterator[tuple[int, str]]:
    if bill.landlord is None:
        return
    yield bill.landlord, "landlord_hands"
    if bill.outcome == "landlord":
        yield bill.landlord, "wins"
        yield bill.landlord, "landlord_wins"
    else:
        yield from ((seat, "wins") for seat in range(SEATS) if seat != bill.landlord)
