"""A contest's name and format, checked."""

from chaguan.core.errors import ChaguanError
from chaguan.core.registry import game_class
from chaguan.hall.common import names
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.contests.messages import ContestChange, ContestFormat
from chaguan.hall.contests.models import StoredContest, StoredFormat

NAME_MOST = 40

_FIXED = {"venue", "game", "rules", "stake", "scoring", "cap", "places", "tie_breaks", "duplicate"}


def checked_name(typed: str) -> str:
    return names.visible(typed, NAME_MOST, ContestRefusal.NAME)


def checked_format(given: ContestFormat) -> StoredFormat:
    """With every house rule spelled out."""
    if given.hands is None and given.minutes is None:
        raise ChaguanError(ContestRefusal.NO_LENGTH)
    if given.scoring == "capped" and given.cap is None:
        raise ChaguanError(ContestRefusal.NO_CAP)
    if given.places != sorted(given.places, reverse=True):
        raise ChaguanError(ContestRefusal.PLACES)
    if given.venue == "pads" and (given.duplicate or given.leftovers == "bots"):
        raise ChaguanError(ContestRefusal.ONLINE_ONLY)
    rules = game_class(given.game).house_rules.parse(given.rules).settings()
    tidy = {"rules": rules, "tie_breaks": tuple(dict.fromkeys(given.tie_breaks))}
    return StoredFormat.model_validate(given.model_dump() | tidy)


def change(contest: StoredContest, wanted: ContestChange) -> None:
    """A new format applies from the next round that is drawn."""
    name = contest.name if wanted.name is None else checked_name(wanted.name)
    format = contest.format if wanted.format is None else checked_format(wanted.format)
    entry_open = contest.entry_open if wanted.entry_open is None else wanted.entry_open
    if (name, format, entry_open) == (contest.name, contest.format, contest.entry_open):
        return  # asked again, as the reply was lost
    if wanted.version not in (None, contest.version):
        raise ChaguanError(ContestRefusal.CHANGED)
    if contest.rounds:
        _require_fit(contest, format)
    contest.name, contest.format, contest.entry_open = name, format, entry_open
    contest.version += 1


def _require_fit(contest: StoredContest, format: StoredFormat) -> None:
    if format.model_dump(include=_FIXED) != contest.format.model_dump(include=_FIXED):
        raise ChaguanError(ContestRefusal.FIXED)
    drawn = [each.final for each in contest.rounds]
    if drawn != ([False] * format.rounds + [True] * format.final)[: len(drawn)]:
        raise ChaguanError(ContestRefusal.ROUNDS_DRAWN, count=len(drawn))
