"""A circle's settings as people type them, checked and tidied for storing."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import NOTICE_MOST
from chaguan.hall.common import names
from chaguan.hall.table.logic import seating
from chaguan.hall.table.messages.options import Options
from chaguan.hall.table.models import StoredOptions

_time_zones = cache(available_timezones)


def checked(given: dict[str, Any]) -> dict[str, Any]:
    return {field: _CHECKS[field](value) for field, value in given.items()}


def _name(typed: str) -> str:
    try:
        return names.nickname(typed)
    except ChaguanError as error:
        raise ChaguanError(CircleRefusal.NAME, **error.arguments) from None


def _notice(typed: str) -> str:
    lines = [" ".join(line.split()) for line in typed.strip().splitlines()]
    notice = "\n".join(lines)
    unprintable = any(unicodedata.category(c) in ("Cc", "Cs") for c in "".join(lines))
    if unprintable or len(notice) > NOTICE_MOST:
        raise ChaguanError(CircleRefusal.NOTICE, most=NOTICE_MOST)
    return notice


def _time_zone(name: str) -> str:
    if name not in _time_zones() or name == "localtime":  # which another machine may not have
        raise ChaguanError(CircleRefusal.TIME_ZONE)
    return name


def _games(games: Sequence[Options]) -> tuple[StoredOptions, ...]:
    """A circle's tables are never public, and one evening's end time means nothing on the next."""
    if len({options.game for options in games}) < len(games):
        raise ChaguanError(CircleRefusal.GAME_TWICE)
    lasting = {"public": False, "ends_at": None}
    return tuple(seating.checked(options.model_copy(update=lasting)) for options in games)


_CHECKS: dict[str, Callable[[Any], object]] = {
    "name": _name,
    "notice": _notice,
    "time_zone": _time_zone,
    "approval": bool,
    "games": _games,
}
