"""Pricing one decision.

Of many noisy estimates, the highest is too high. So a first pass only picks the best other move,
and the verdict comes from fresh samples spent on that and the move played.
"""

import hashlib
import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import Any

from chaguan.bots import Adviser, Appraisal, new_bot
from chaguan.bots.review.explanations import MOST_REASONS
from chaguan.bots.review.positions import Decision
from chaguan.bots.review.reasons import Fact, Why
from chaguan.core.registry import game_spec

_METHOD = 2  # raise it when the same weights would give other losses or habits
_LEVEL = "expert"
_SECOND_PASS_EFFORT = 4.0  # times the expert's usual effort
_STANDARD_ERRORS = 1.65  # 95% confidence that the gap is above zero


@dataclass(frozen=True, slots=True)
class Candidate:
    """A legal action, and the score that its seat may expect after it."""

    action: str
    expected: float
    close: bool  # it is the best, or neither it nor one priced above it is proved worse


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """Points include the record's stake."""

    number: int  # among the record's actions, from 1
    seat: int
    action: str
    best: str  # the action itself, unless another is better beyond the noise
    cost: float  # expected points lost against `best`
    mistake: bool
    expected: float | None  # the seat's score after this move; None if it had no choice
    reasons: tuple[Fact, ...]
    preferred: str  # the expert's own choice, even where it is not proved better
    loss: float  # estimated points lost against `preferred`, however few
    candidates: tuple[Candidate, ...]  # every legal action; `preferred` is the first
    habit: str | None  # the kind of mistake, if it has a name
    chances: tuple[str, ...]  # the habits that a mistake here could have shown

    @property
    def doubtful(self) -> bool:
        """Neither the expert's choice nor proved worse, so it earns neither praise nor blame."""
        return self.preferred != self.action and not self.mistake


@cache
def judge_name(game: str) -> str:
    """Names the expert's weights and the method. Verdicts under two names do not compare."""
    weights = game_spec(game).review.weights.read_bytes()
    return f"{hashlib.sha256(weights).hexdigest()[:8]}.{_METHOD}"


def judge(decision: Decision) -> ReviewedMove:
    """The same decision always gets the same verdict."""
    view, action, stake = decision.view, decision.action, decision.stake
    spec = game_spec(view.game).review
    position = spec.position(view)
    candidates = _candidates(decision, position)
    top, played = candidates[0], next(each for each in candidates if each.action == action)
    loss, mistake = round(top.expected - played.expected, 2), not played.close
    habits = {
        each.action: habit.name.lower()
        for each in candidates
        if not each.close and (habit := spec.habit(position, each.action, top.action))
    }
    facts = spec.facts(position, action, top.action, stake) if mistake else ()
    return ReviewedMove(
        decision.number,
        decision.seat,
        action,
        best=top.action if mistake else action,
        cost=loss * mistake,
        mistake=mistake,
        expected=played.expected if len(candidates) > 1 else None,
        reasons=tuple(islice(facts, MOST_REASONS)) or (Why.ON_AVERAGE.fact(),) * mistake,
        preferred=top.action,
        loss=loss,
        candidates=_close_only_above_the_worse(candidates, action),
        habit=habits.get(action),
        chances=tuple(sorted(set(habits.values()))),
    )


def _candidates(decision: Decision, position: Any) -> tuple[Candidate, ...]:
    view, spec = decision.view, game_spec(decision.view.game).review
    ranked = _ranked(view, decision.action)
    top = ranked[0]

    def priced(each: Appraisal) -> Candidate:
        gap = round((top.expected - each.expected) * decision.stake, 2)
        clear = top.expected - each.expected > max(_STANDARD_ERRORS * each.noise, spec.slight)
        worse = gap > 0 and (clear or spec.plainly_worse(position, each.action, top.action))
        expected = round(round(top.expected * decision.stake, 2) - gap, 2)
        return Candidate(each.action, expected, close=not worse)

    return tuple(map(priced, ranked))


def _close_only_above_the_worse(
    candidates: tuple[Candidate, ...], played: str
) -> tuple[Candidate, ...]:
    """The expert hardly tries its worst options, so their noise would excuse any gap.

    The move played has had a second pass, and keeps its own verdict.
    """
    bar = next((each.expected for each in candidates if not each.close), -math.inf)
    return tuple(
        replace(each, close=False) if each.expected < bar and each.action != played else each
        for each in candidates
    )


def _ranked(view: Any, action: str) -> list[Appraisal]:
    """The first pass, but the second sets the gap between its leader and the move played."""
    ranked = _appraise(view, seed=0, effort=float(len(view.legal_actions) > 1))
    leader = ranked[0]
    if leader.action == action:
        return ranked
    duel = view.restricted_to((action, leader.action))
    again = {each.action: each for each in _appraise(duel, seed=1, effort=_SECOND_PASS_EFFORT)}
    ours, theirs = again[action], again[leader.action]
    noise = max(ours.noise, theirs.noise)
    played = Appraisal(action, leader.expected + (ours.expected - theirs.expected), noise)
    others = [each for each in ranked[1:] if each.action != action]
    return sorted([played, replace(leader, noise=noise), *others], key=lambda each: -each.expected)


def _appraise(view: Any, seed: int, effort: float) -> list[Appraisal]:
    expert = new_bot(view.game, _LEVEL, seed)
    assert isinstance(expert, Adviser)
    expert.effort *= effort
    return expert.appraise(view)
