"""A pad as a spreadsheet."""

import csv
import io
import re
import unicodedata

from chaguan.hall.pads.messages import Pad

_FORMULA = re.compile(r"[=+\-@].*|true|false|#(n/a|div/0!|name\?|(null|num|ref|value)!)")
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
# Digits, with nothing around them but what a number, an amount, a date or a time is written with.
_VALUE = re.compile(
    rf"(?=.*\d)([\d\s.,:/%()$¥€£+\-年月日时時分秒]|[上下]午|{_MONTH}"
    r"|(?<=\d)e(?=[+-]?\d)|(?<=[\d\s])[ap]m|(?<=\d\s)[ap])+"
)
_NUMERAL = "[〇一二三四五六七八九十]+"
_CHINESE_DATE = re.compile(f"({_NUMERAL}年)?{_NUMERAL}月{_NUMERAL}日|{_NUMERAL}年{_NUMERAL}月")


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
    """An apostrophe keeps a name from being run as a formula, or read as a number or a date."""
    plain = unicodedata.normalize("NFKC", name).lower()
    misread = any(kind.fullmatch(plain) for kind in (_FORMULA, _VALUE, _CHINESE_DATE))
    return f"'{name}" if misread else name
