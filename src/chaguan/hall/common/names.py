"""Nicknames, user names, passwords, room codes and lines of talk, as people type them.

Normalising takes quadratic time, so the protocol limits each one's length before it comes here.
"""

import re
import secrets
import unicodedata

from chaguan.core.errors import ChaguanError, Reason
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import key_from

NICKNAME_MOST = 16
LINE_MOST = 60
USERNAME_LEAST, USERNAME_MOST = 2, 32
PASSWORD_LEAST, PASSWORD_MOST = 8, 128

_JOINER = "\u200d"  # invisible, but part of many emoji
_UNPRINTABLE = ("Cc", "Cf", "Cs")  # controls, marks that turn the text around, and half characters
_NO_SHAPE = ("Zs", "Cf", "Mn", "Mc", "Me")  # spaces, and marks that need a character to sit on
# Filed as letters, symbols or unassigned, and drawn as nothing.
_BLANK = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)


def guest_nickname() -> str:
    return f"茶客{secrets.randbelow(9000) + 1000}"


def nickname(typed: str) -> str:
    return visible(typed, NICKNAME_MOST, Refusal.NICKNAME)


def line(typed: str) -> str:
    """Of talk."""
    return visible(typed, LINE_MOST, Refusal.LINE)


def line_key(text: str) -> str:
    """The id of a line, for whoever keeps it as a phrase."""
    return key_from(text.encode())


def visible(typed: str, most: int, refusal: Reason) -> str:
    """Any visible text. It is kept as it is, and every page shows it as text."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    printable = all(c == _JOINER or unicodedata.category(c) not in _UNPRINTABLE for c in text)
    is_seen = any(unicodedata.category(c) not in _NO_SHAPE for c in _BLANK.sub("", text))
    if not printable or not is_seen or len(text) > most:
        raise ChaguanError(refusal, most=most)
    return text


def username(typed: str) -> str:
    """The same whatever the case or width of its letters."""
    name = unicodedata.normalize("NFKC", typed).strip().casefold()
    if not re.fullmatch(rf"[\w.@-]{{{USERNAME_LEAST},{USERNAME_MOST}}}", name):
        raise ChaguanError(Refusal.USERNAME, least=USERNAME_LEAST, most=USERNAME_MOST)
    return name


def password(typed: str) -> bytes:
    """The same whichever keyboard typed it."""
    return unicodedata.normalize("NFKC", typed).encode(errors="replace")


def new_password(typed: str) -> bytes:
    if not PASSWORD_LEAST <= len(typed) <= PASSWORD_MOST:
        raise ChaguanError(Refusal.PASSWORD, least=PASSWORD_LEAST, most=PASSWORD_MOST)
    return password(typed)


def room_code(typed: str) -> str:
    return "".join(re.findall("[0-9]", unicodedata.normalize("NFKC", typed)))


def folded(name: str) -> str:
    """Equal for two names that differ only in case or in the width of their letters."""
    return unicodedata.normalize("NFKC", name).casefold()
