"""A person's grade, trend and habits. Every loss is in points at a stake of 1."""

from pydantic import Field

from chaguan.bots.grading import Change, Grade
from chaguan.hall.common.messages import Inbound, Outbound


class LevelMark(Outbound):
    """Where a level of bot stands on the scale."""

    level: str
    dan: int
    loss: float


class TrendPoint(Outbound):
    finished_at: float = Field(description="Of the last of its hands.")
    grade: Grade


class OwnMistake(Outbound):
    hand_id: str
    seat: int
    number: int = Field(description="Among the record's actions, from 1.")
    action: str
    best: str
    habit: str | None
    loss: float
    finished_at: float


class HabitReport(Outbound):
    habit: str
    chances: int = Field(description="Decisions at which this mistake could be made.")
    times: int
    cost: float = Field(description="Points a hand.")
    change: Change | None = Field(description="In `times` a chance; null from too few hands.")
    examples: tuple[OwnMistake, ...] = Field(description="The costliest.")


class Report(Outbound):
    """What some hands show. Ask again while any are `waiting`, unless the work has `paused`."""

    game: str
    judge: str = Field(description="Names the expert and the method behind every figure here.")
    levels: tuple[LevelMark, ...]
    grade: Grade | None = Field(description="Null until `fewest_hands` count.")
    fewest_hands: int
    hands: int = Field(description="Those that count, from which the habits come.")
    waiting: int = Field(description="Hands that are yet to be reviewed.")
    paused: bool = Field(description="No more of the caller's hands are reviewed today.")
    habits: tuple[HabitReport, ...] = Field(description="The one to work on first comes first.")


class Progress(Report):
    trend: tuple[TrendPoint, ...] = Field(description="The earliest first. No two share a hand.")
    change: Change | None = Field(description="In the loss; null from too few hands.")
    unnoted: int = Field(description="Recent hands with no note of who made each move.")
    outdated: int = Field(description="Recent hands that only an earlier judge has reviewed.")


class MatchHand(Outbound):
    id: str
    seat: int
    points: int = Field(description="As scored, the stake included.")
    decisions: int | None = Field(description="Those that count; null if it has no review.")
    loss: float
    mistakes: int


class MatchReview(Report):
    played: tuple[MatchHand, ...] = Field(description="The earliest first.")
    loss: float | None = Field(description="A decision, even where it is too early for a grade.")
    costliest: tuple[OwnMistake, ...]


class ShownGrades(Outbound):
    user_id: str
    grades: dict[str, Grade] = Field(description="By game, for each in which they have one.")


class GradeShowing(Inbound):
    shown: bool
