"""A pad as a spreadsheet."""

from chaguan.hall.common.spreadsheets import as_text, csv_of
from chaguan.hall.pads.messages import Pad


def to_csv(pad: Pad) -> bytes:
    """A row for each hand that counts, and the totals."""
    standing = (hand for hand in pad.hands if not hand.undone)
    return csv_of(
        [
            ["局 Hand", "底分 Stake", *map(as_text, pad.terms.names)],
            *([number, hand.stake, *hand.scores] for number, hand in enumerate(standing, 1)),
            ["合计 Total", "", *pad.totals],
        ]
    )
