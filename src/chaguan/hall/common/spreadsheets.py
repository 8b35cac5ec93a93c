"""CSV files that open rightly in a spreadsheet, with people's names kept as text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from fastapi import Response

CSV_ROUTE: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {"text/csv": {}}}},
}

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


def csv_of(rows: Iterable[Iterable[object]]) -> bytes:
    """Excel needs the BOM to read Chinese."""
    sheet = io.StringIO()
    csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return sheet.getvalue().encode("utf-8-sig")


def download(sheet: bytes, name: str) -> Response:
    saving = {"Content-Disposition": f'attachment; filename="chaguan-{name}.csv"'}
    return Response(sheet, headers=saving, media_type="text/csv")


def as_text(name: str) -> str:
    """An apostrophe keeps a name from being run as a formula, or read as a number or a date."""
    plain = unicodedata.normalize("NFKC", name).lower()
    misread = any(kind.fullmatch(plain) for kind in (_FORMULA, _VALUE, _CHINESE_DATE))
    return f"'{name}" if misread else name
