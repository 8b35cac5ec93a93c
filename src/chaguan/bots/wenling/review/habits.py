"""The named kinds of mistake in Wenling mahjong."""

from enum import Enum

from chaguan.bots.wenling.review.position import Position, tile_of, verb_of
from chaguan.bots.wenling.review.reasons import NEAR_FLUSH


class Habit(Enum):
    REFUSED_WIN = "Letting a win go"
    IDLE_CHOW = "A chow that gains less than the draw that it costs"
    IDLE_PUNG = "A pung or a kong that does the hand harm"
    MISSED_CHOW = "Passing a chow that brings the hand nearer to ready"
    MISSED_PUNG = "Passing a pung, with its hu and its tai"
    MISSED_KONG = "Not declaring a kong"
    STEP_BACK = "A discard that leaves the hand further from ready"
    NARROW_DISCARD = "A discard that leaves fewer tiles that help, or a poorer wait"
    THROWN_TAI = "Throwing a dragon or the own wind while it could still earn a tai"
    BROKEN_PAIR = "Breaking up a pair or a pung that would earn hu"
    IGNORED_FLUSH = "Throwing the long suit when a flush is in sight"
    RISKY_DISCARD = "A dangerous discard late in the hand, when the giver pays for all three"


_MISSED = {
    "win": Habit.REFUSED_WIN,
    "kong": Habit.MISSED_KONG,
    "pung": Habit.MISSED_PUNG,
    "chow": Habit.MISSED_CHOW,
}
_IDLE = {"chow": Habit.IDLE_CHOW, "pung": Habit.IDLE_PUNG, "kong": Habit.IDLE_PUNG}


def habit(position: Position, played: str, best: str) -> Habit | None:
    """A move may fit several, and is given the one that most plainly describes it."""
    ours, better = verb_of(played), verb_of(best)
    if ours == better == "discard":
        return _of_discards(position, played, best)
    if ours in (better, "win"):
        return None
    return _MISSED.get(better) or _IDLE.get(ours)


def _of_discards(position: Position, played: str, best: str) -> Habit | None:
    tile, other = tile_of(played), tile_of(best)
    if position.view.late and position.ways_to_use(tile) > position.ways_to_use(other):
        return Habit.RISKY_DISCARD
    if position.is_fourth(tile) > position.is_fourth(other):
        return Habit.MISSED_KONG
    if position.could_be_pung(tile) and position.earns_tai(tile) > position.earns_tai(other):
        return Habit.THROWN_TAI
    strays, fewer = position.strays(tile), position.strays(other)
    if strays and fewer is not None and fewer < strays and fewer <= NEAR_FLUSH:
        return Habit.IGNORED_FLUSH
    if position.could_be_pung(tile) and position.held[tile] > 1 == position.held[other]:
        return Habit.BROKEN_PAIR
    ours, better = position.after(played), position.after(best)
    if ours.steps != better.steps:
        return Habit.STEP_BACK if ours.steps > better.steps else None
    poorer = ours.useful < better.useful or position.worth(played) < position.worth(best)
    return Habit.NARROW_DISCARD if poorer else None
