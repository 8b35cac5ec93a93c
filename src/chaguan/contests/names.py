"""Reads the names in a list pasted from a spreadsheet or a chat."""

import csv
import re
from collections.abc import Iterator

from chaguan.core.errors import ChaguanError, Reason, quoted

MAX_CHARACTERS = 50_000


class ListFault(Reason, area="name_list"):
    TOO_LONG = "the list is longer than {limit} characters"
    NO_NAMES = "there is no name in the list"
    WHICH_COLUMN = (
        "{first} and {second} are in one row; paste only the column of names, or head it Name"
    )


_HAN = r"[\u3400-\u9fff\U00020000-\U000323af]"
_INVISIBLE = re.compile(r"[\0\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_SEPARATORS = re.compile("[\t,，、;；|｜/／]")
_HEADING = re.compile(
    r"""
    (?: [参參][赛賽] )? (?: [选選]手 | 人[员員] | 者 | 您的 )?
    (?: 姓\ ?名 | 名字 | 名[单單] | 昵称 | 暱稱 | [选選]手 | 人[员員]
      | (?:full\ |player\ )?names? | players? )
    (?: \ ?[(（] [^)）]* [)）] )? [:：*]?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TITLE_LINES = 4  # at most, above a heading
_LABEL = re.compile(r"^.*[:：](?! ?1[\d -]{10})")  # as in 报名：张三, but no name before a phone
_NUMBER = re.compile(r"[\d ()+.:/、-]*")  # of a row or a phone, or a date
_PHONE = re.compile(r"[(（]?\+?\d[\d -]{5,18}\d[)）]?$")
_NUMERAL = "[一二三四五六七八九十]{1,3}"
_NUMBERING = re.compile(
    rf"""
      [①-⑳㉑-㉟㊱-㊿]
    | (?<!\d) \d{{1,4}} [.．] (?!\d)
    | (?<![^\s,，;；]) (?: [(（\[【] (?:\d{{1,4}}|{_NUMERAL}) [)）\]】]
                       | \d{{1,4}} [、)）:：] (?!\d) )
    | ^ (?: [-*•·] | {_NUMERAL} [、.．] | \d{{1,4}} (?: [号號] | (?= \ \D | {_HAN} ) ) )
    """,
    re.VERBOSE,
)


def read_names(text: str) -> list[str]:
    """The names in order, equal ones included, however they are separated or numbered."""
    if len(text) > MAX_CHARACTERS:
        raise ChaguanError(ListFault.TOO_LONG, limit=MAX_CHARACTERS)
    plain = (re.sub(r"[^\S\t]+", " ", line) for line in _INVISIBLE.sub("", text).splitlines())
    lines = [line.strip(" ") for line in plain if line.strip()]
    entries = _column(lines) or _list(lines)
    names = [name for entry in entries if (name := _tidy(entry))]
    if not names:
        raise ChaguanError(ListFault.NO_NAMES)
    return names


def _column(lines: list[str]) -> list[str]:
    """The cells under a spreadsheet's heading for names, if it has one."""
    delimiter = next((mark for mark in "\t,;，" if any(mark in line for line in lines)), ",")
    rows = [
        [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))] for line in lines
    ]
    headings = [
        (number, cell)
        for number, row in enumerate(rows)
        for cell in row
        if len(row) > 1 and _HEADING.fullmatch(cell)
    ]
    if headings:
        # 姓名 beats a title or a column of nicknames. A long list may repeat it side by side.
        number, heading = min(headings, key=lambda found: "姓" not in found[1])
        columns: dict[int, list[str]] = {
            at: [] for at, cell in enumerate(rows[number]) if cell == heading
        }
        for row in rows[number + 1 :]:
            for at, cell in enumerate(row):
                columns.get(at, []).append(cell)
        return [cell for column in columns.values() for cell in column]
    if len(rows) > 1 and (delimiter == "\t" or all(row[0].isdigit() for row in rows)):
        for row in rows:
            words = [quoted(cell) for cell in row if not _NUMBER.fullmatch(cell)]
            if len(words) > 1:
                raise ChaguanError(ListFault.WHICH_COLUMN, first=words[0], second=words[1])
    return []


def _list(lines: list[str]) -> Iterator[str]:
    # A chat's sign-up (接龙) has a title and an example above its number one.
    start = next((at for at, line in enumerate(lines) if _NUMBERING.match(line)), 0)
    if start and (lines[0].startswith("#") or re.match(r"\W?[1１①一](?!\d)", lines[start])):
        lines = lines[start:]
    top = enumerate(lines[: _TITLE_LINES + 1])
    for line in lines[next((at for at, line in top if _HEADING.fullmatch(line)), 0) :]:
        unnumbered, *items = _NUMBERING.split(line)
        for part in _SEPARATORS.split(_LABEL.sub("", unnumbered)):
            yield from _split_at_spaces(part)
        for item in items:
            for part in _SEPARATORS.split(item):
                yield from re.split(rf" \d{{1,4}} (?={_HAN})", part)


def _split_at_spaces(text: str) -> list[str]:
    """张三 李四 are two people, but Mary Ann is one, and so is 张 三."""
    words = [word for word in text.split() if not _NUMBER.fullmatch(word)]
    if len(words) > 1 and all(re.search(_HAN, word) for word in words):
        return re.findall(r"(?<!\S)\S \S(?!\S)|\S+", " ".join(words))
    return [text]


def _tidy(entry: str) -> str:
    name = _PHONE.sub("", entry.strip()).strip(' \t。:：-@"')
    if _NUMBER.fullmatch(name) or _HEADING.fullmatch(name):
        return ""
    # Spreadsheets pad a name of two characters to the width of three.
    return name.replace(" ", "") if re.fullmatch(f"{_HAN} {_HAN}", name) else name
