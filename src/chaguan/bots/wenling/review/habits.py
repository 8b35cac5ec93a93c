"""The named kinds of mistake in Wenling mahjong."""

from collections.abc import Sequence
from enum import Enum

from chaguan.bots.wenling.review.reasons import _Comparison
from chaguan.wenling.view import WenlingView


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


_BY_FACT = {
    "win_refused": Habit.REFUSED_WIN,
    "kong_given_up": Habit.MISSED_KONG,
    "ready_lost": Habit.STEP_BACK,
    "steps": Habit.STEP_BACK,
    "useful": Habit.NARROW_DISCARD,
    "wait_value": Habit.NARROW_DISCARD,
    "tai_given_up": Habit.THROWN_TAI,
    "pair_broken": Habit.BROKEN_PAIR,
    "flush_given_up": Habit.IGNORED_FLUSH,
    "liable": Habit.RISKY_DISCARD,
}
_MISSED = {
    "win": Habit.REFUSED_WIN,
    "kong": Habit.MISSED_KONG,
    "pung": Habit.MISSED_PUNG,
    "chow": Habit.MISSED_CHOW,
}
_IDLE = {"chow": Habit.IDLE_CHOW, "pung": Habit.IDLE_PUNG, "kong": Habit.IDLE_PUNG}


def habits_of(view: WenlingView, worse: Sequence[str], best: str) -> list[Habit | None]:
    comparison = _Comparison(view)

    def habit(played: str) -> Habit | None:
        ours, better = played.partition(" ")[0], best.partition(" ")[0]
        if ours != better:
            return _MISSED.get(better) or _IDLE.get(ours)
        first = next(comparison.facts(played, best), None)
        return first and _BY_FACT.get(first.code.rpartition(".")[2])

    return list(map(habit, worse))
