"""A contest's pad keeps the terms and the length that its director set."""

from chaguan.core.errors import ChaguanError
from chaguan.hall.pads.errors import PadRefusal
from chaguan.hall.pads.models import StoredPad

_FIXED = {"game", "names", "stake", "rules"}
_MAX_HANDS = 64  # of a round that only the clock ends


def require_allowed(old: StoredPad, new: StoredPad) -> None:
    """The table may still say who sits where, and who deals first."""
    if old.contest is None:
        return
    if old.contest.closed:
        raise ChaguanError(PadRefusal.ROUND_OVER)
    if new.terms.model_dump(include=_FIXED) != old.terms.model_dump(include=_FIXED):
        raise ChaguanError(PadRefusal.IN_A_CONTEST)
    limit = old.contest.hands or _MAX_HANDS
    if sum(not hand.undone for hand in new.hands) > limit:
        raise ChaguanError(PadRefusal.ROUND_FULL, limit=limit)
