"""A pad as a spreadsheet."""

from chaguan.hall.common.spreadsheets import as_text, csv_of
from chaguan.hall.pads.models import StoredPad
from chaguan.hall.pads.totals import add_up


def to_csv(pad: StoredPad) -> bytes:
    """A row for each hand that counts, and the totals."""
    sums = add_up(pad)
    return csv_of(
        [
            ["局 Hand", "底分 Stake", *map(as_text, pad.terms.names)],
            *([number, line.stake, *line.scores] for number, line in enumerate(sums.counted, 1)),
            ["合计 Total", "", *sums.totals],
        ]
    )
