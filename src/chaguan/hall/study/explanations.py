"""Why not this one? It takes no expert and little time, so it is worked out when asked."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field

from chaguan.bots.review import Fact, explain
from chaguan.bots.review.explanations import ReviewFault
from chaguan.core.errors import ChaguanError
from chaguan.core.game import View
from chaguan.core.registry import replay
from chaguan.hall.common.games import AnyOutlook
from chaguan.hall.common.messages import Inbound, Outbound
from chaguan.hall.study.replays import AnyRecord
from chaguan.verification import stake_of

MOST_OPTIONS = 20  # in one request

Action = Annotated[str, Field(max_length=40)]


class Question(Inbound):
    move: int = Field(ge=1, description="Its number among the record's actions.")
    best: Action = Field(description="The legal action with which the others are compared.")
    action: list[Action] = Field(min_length=1, max_length=MOST_OPTIONS)


class ExplainedOption(Outbound):
    action: str
    reasons: tuple[Fact, ...] = Field(description="They speak for the best action. May be empty.")
    outlook: AnyOutlook = Field(description="Where it leaves the hand.")

    @classmethod
    def all_of(cls, view: View, actions: Iterable[str], best: str, stake: int = 1) -> list[Self]:
        return [cls.from_stored(each) for each in explain(view, actions, best, stake)]


def answer(record: AnyRecord, question: Question) -> list[ExplainedOption]:
    if question.move > len(record.actions):
        raise ChaguanError(ReviewFault.NO_SUCH_MOVE, number=question.move)
    fields, (seat, _) = record.model_dump(), record.actions[question.move - 1]
    view = replay(fields, upto=question.move - 1).view(seat)
    return ExplainedOption.all_of(view, question.action, question.best, stake_of(fields))
