"""A pad as a spreadsheet."""

import csv
import io
import re

from chaguan.hall.protocol.pads import Pad

# Words that a spreadsheet would take for a truth value or a date.
_NO_WORD = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


def to_csv(pad: Pad) -> bytes:
    """A row for each hand that counts, and the totals. Excel needs the BOM to read Chinese."""
    sheet = io.StringIO()
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(["局 Hand", "底分 Stake", *map(_as_text, pad.terms.names)])
    standing = (hand for hand in pad.hands if not hand.undone)
    rows.writerows([number, hand.stake, *hand.scores] for number, hand in enumerate(standing, 1))
    rows.writerow(["合计 Total", "", *pad.totals])
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe keeps a name from being run as a formula, or read as a number."""
    return name if name[0].isalpha() and not _NO_WORD.match(name) else f"'{name}"
