"""Pricing one decision.

Of many noisy estimates, the highest is too high. So a first pass only picks the best other move,
and the verdict comes from fresh samples spent on that and the move played.
"""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from chaguan.bots import Adviser, Appraisal, new_bot
from chaguan.bots.review.positions import Decision
from chaguan.bots.review.reasons import Fact, Why
from chaguan.core.registry import game_spec

_LEVEL = "expert"
_SECOND_PASS_EFFORT = 4.0  # times the expert's usual effort
_STANDARD_ERRORS = 1.65  # 95% confidence that the gap is above zero
_MOST_REASONS = 2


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

    @property
    def doubtful(self) -> bool:
        """Neither the expert's choice nor proved worse, so it earns neither praise nor blame."""
        return self.preferred != self.action and not self.mistake


def judge(decision: Decision) -> ReviewedMove:
    """The same decision always gets the same verdict."""
    view, action, stake = decision.view, decision.action, decision.stake
    verdict = ReviewedMove(
        decision.number, decision.seat, action, action, 0.0, False, None, (), action
    )
    if len(view.legal_actions) == 1:
        return verdict
    best, played = _appraise(view, action, seed=0, effort=1)
    verdict = replace(verdict, expected=round(played.expected * stake, 2))
    if best.expected <= played.expected:
        return verdict

    duel = view.restricted_to((action, best.action))
    best, played = _appraise(duel, action, seed=1, effort=_SECOND_PASS_EFFORT)
    spec, loss = game_spec(view.game).review, best.expected - played.expected
    if loss <= 0:
        return verdict
    verdict = replace(verdict, preferred=best.action)
    clear = loss > max(_STANDARD_ERRORS * played.noise, spec.slight)
    if not clear and not spec.plainly_worse(view, action, best.action):
        return verdict
    facts = tuple(islice(spec.facts(view, action, best.action, stake), _MOST_REASONS))
    reasons = facts or (Why.ON_AVERAGE.fact(),)
    return replace(
        verdict, best=best.action, cost=round(loss * stake, 2), mistake=True, reasons=reasons
    )


def _appraise(view: Any, action: str, seed: int, effort: float) -> tuple[Appraisal, Appraisal]:
    """The appraisals of the best action and of this one."""
    expert = new_bot(view.game, _LEVEL, seed)
    assert isinstance(expert, Adviser)
    expert.effort *= effort
    ranked = expert.appraise(view)
    return ranked[0], next(each for each in ranked if each.action == action)
