"""A person's progress, a match's review, and the grades that a circle is shown."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, Subquery, bindparam, func, select

from chaguan.bots import grading
from chaguan.bots.grading import Sample
from chaguan.bots.review import HabitTally, judge_name, rank_habits
from chaguan.core.errors import ChaguanError
from chaguan.core.registry import NAMES
from chaguan.hall.circles import members
from chaguan.hall.common.errors import Refusal
from chaguan.hall.points import history
from chaguan.hall.progress import backlog
from chaguan.hall.progress.backlog import Player
from chaguan.hall.progress.messages import (
    HabitReport,
    LevelMark,
    MatchHand,
    MatchReview,
    OwnMistake,
    Progress,
    ShownGrades,
    TrendPoint,
)
from chaguan.hall.progress.models import StoredTally, load_habits
from chaguan.hall.progress.queries import (
    REVIEWED_HANDS,
    latest_entries,
    mistakes_in,
    same_seat,
)
from chaguan.hall.store.schema import entries, losses, mistakes

GRADED_HANDS = 100  # a person's latest, as are the next
TREND_HANDS = 1000
MATCH_HANDS = 200

_TREND_POINTS = 12
_FEWEST_A_POINT = 10  # hands
_EXAMPLES = 3
_COSTLIEST = 5


class _Pending(NamedTuple):
    hand_ids: list[str]
    paused: bool


def progress(connection: Connection, user_id: str, game: str) -> Progress:
    judge, pending = judge_name(game), _pending(connection, (user_id, game))
    recent = latest_entries(user_id, game, REVIEWED_HANDS)
    rows = _hands(connection, recent)
    moments, samples = _losses(connection, user_id, game, TREND_HANDS)
    return Progress(
        **_report(game, pending, rows, _examples(connection, recent, game)),
        grade=grading.grade(game, _samples(rows[-GRADED_HANDS:], judge)),
        trend=tuple(_trend(game, moments, samples)),
        change=grading.change(samples),
        unnoted=sum(row.own_moves is None for row in rows),
        outdated=sum(row.judge not in (None, judge) for row in rows),
    )


def match_review(connection: Connection, user_id: str, match: str) -> MatchReview:
    """Of the user's own seats in the match that this hand was part of."""
    played = history.past_hands(connection, user_id, NAMES, None, MATCH_HANDS, match)[::-1]
    if not played:
        raise ChaguanError(Refusal.NO_SUCH_HAND)
    game, judge = played[0].game, judge_name(played[0].game)
    pending = _pending(connection, (user_id, game))
    in_match = entries.c.hand_id.in_([hand.id for hand in played])
    own = select(entries).where(in_match, history.is_own(entries)).params(user=user_id).subquery()
    rows = _hands(connection, own)
    made = connection.execute(mistakes_in(own, game).order_by(mistakes.c.loss.desc())).all()
    counts = Counter((mistake.hand_id, mistake.seat) for mistake in made)
    reviewed = {(row.hand_id, row.seat): row for row in rows if row.judge == judge}
    samples = _samples(rows, judge)
    return MatchReview(
        **_report(game, pending, rows, made),
        grade=grading.grade(game, samples),
        loss=grading.ratio(samples) if samples else None,
        played=tuple(
            MatchHand(
                id=hand.id,
                seat=hand.seat,
                points=hand.scores[hand.seat],
                decisions=row.decisions if (row := reviewed.get((hand.id, hand.seat))) else None,
                loss=row.loss if row else 0,
                mistakes=counts[hand.id, hand.seat],
            )
            for hand in played
        ),
        costliest=tuple(map(OwnMistake.from_stored, made[:_COSTLIEST])),
    )


def shown_grades(connection: Connection, circle_id: str) -> list[ShownGrades]:
    return [
        ShownGrades(
            user_id=user_id,
            grades={game: found for game in NAMES if (found := _grade(connection, user_id, game))},
        )
        for user_id in members.showing_grades(connection, circle_id)
    ]


def _grade(connection: Connection, user_id: str, game: str) -> grading.Grade | None:
    _, samples = _losses(connection, user_id, game, GRADED_HANDS)
    return grading.grade(game, samples)


def _pending(connection: Connection, player: Player) -> _Pending:
    """Read before the losses, so that a review which ends meanwhile is not missing from both."""
    paused = backlog.is_paused(connection, player)
    return _Pending([hand.hand_id for hand in backlog.waiting_hands(connection, player)], paused)


def _hands(connection: Connection, own: Subquery) -> Sequence[Row[Any]]:
    """The earliest first, with whatever losses they have, by any judge."""
    query = (
        select(own.c.hand_id, own.c.seat, own.c.own_moves)
        .add_columns(losses.c.judge, losses.c.decisions, losses.c.loss, losses.c.habits)
        .outerjoin(losses, same_seat(losses, own))
        .order_by(own.c.finished_at)
    )
    return connection.execute(query).all()


def _losses(
    connection: Connection, user_id: str, game: str, count: int
) -> tuple[list[float], list[Sample]]:
    """When each of the latest hands that counts was finished, and what it lost. Earliest first."""
    rows = connection.execute(_losses_query(game, judge_name(game), count), {"user": user_id}).all()
    return [row.finished_at for row in rows], [(row.loss, row.decisions) for row in rows]


@cache
def _losses_query(game: str, judge: str, count: int) -> Select[Any]:
    """Building it takes longer than running it, and a circle runs it for every member."""
    own = latest_entries(bindparam("user"), game, count)
    return (
        select(own.c.finished_at, losses.c.loss, losses.c.decisions)
        .join(losses, same_seat(losses, own))
        .where(losses.c.judge == judge, losses.c.decisions > 0)
        .order_by(own.c.finished_at)
    )


def _examples(connection: Connection, own: Subquery, game: str) -> Sequence[Row[Any]]:
    """The costliest mistakes of each habit, in order."""
    place = func.row_number().over(partition_by=mistakes.c.habit, order_by=mistakes.c.loss.desc())
    ranked = mistakes_in(own, game).add_columns(place.label("place")).subquery()
    query = select(ranked).where(ranked.c.place <= _EXAMPLES).order_by(ranked.c.place)
    return connection.execute(query).all()


def _counted(rows: Iterable[Row[Any]], judge: str) -> list[Row[Any]]:
    return [row for row in rows if row.judge == judge and row.decisions]


def _samples(rows: Iterable[Row[Any]], judge: str) -> list[Sample]:
    return [(row.loss, row.decisions) for row in _counted(rows, judge)]


def _report(
    game: str, pending: _Pending, rows: Sequence[Row[Any]], made: Iterable[Row[Any]]
) -> dict[str, Any]:
    """The fields of a `Report`, but for the grade."""
    counted, measured = _counted(rows, judge_name(game)), grading.anchors(game).losses
    ids = {row.hand_id for row in rows}
    waiting = sum(hand_id in ids for hand_id in pending.hand_ids)
    return {
        "game": game,
        "judge": judge_name(game),
        "levels": [
            LevelMark(level=level, dan=dan, loss=measured[level])
            for level, dan in grading.LEVEL_DANS.items()
        ],
        "fewest_hands": grading.FEWEST_HANDS,
        "hands": len(counted),
        "waiting": waiting,
        "paused": bool(waiting) and pending.paused,
        "habits": _habits(counted, made),
    }


def _habits(counted: Collection[Row[Any]], made: Iterable[Row[Any]]) -> list[HabitReport]:
    by_habit: dict[str, list[StoredTally]] = defaultdict(list)
    for row in counted:
        for habit, tally in load_habits(row.habits).items():
            by_habit[habit].append(tally)
    examples: dict[str, list[Row[Any]]] = defaultdict(list)
    for mistake in made:
        examples[mistake.habit].append(mistake)
    return [
        HabitReport(
            habit=(habit := total.habit),
            chances=total.chances,
            times=total.times,
            cost=total.cost / len(counted),
            change=grading.change([(times, chances) for chances, times, _ in by_habit[habit]]),
            examples=tuple(map(OwnMistake.from_stored, examples[habit][:_EXAMPLES])),
        )
        for total in rank_habits(_total(*each) for each in by_habit.items())
    ]


def _total(habit: str, tallies: Iterable[StoredTally]) -> HabitTally:
    chances, times, costs = zip(*tallies, strict=True)
    return HabitTally(habit, sum(chances), sum(times), sum(costs))


def _trend(game: str, moments: Sequence[float], samples: Sequence[Sample]) -> list[TrendPoint]:
    """In runs of hands that are as near to equal as can be."""
    runs = max(1, min(_TREND_POINTS, len(samples) // _FEWEST_A_POINT))
    return [
        TrendPoint(finished_at=moments[end - 1], grade=grade)
        for start, end in pairwise(len(samples) * run // runs for run in range(runs + 1))
        if (grade := grading.grade(game, samples[start:end]))
    ]
