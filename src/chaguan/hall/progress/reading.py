"""A person's progress, a match's review, and the grades that a circle is shown."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Subquery, case, select

from chaguan.bots import grading
from chaguan.bots.grading import Sample
from chaguan.bots.review import judge_name, rank_habits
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
from chaguan.hall.progress.models import load_habits
from chaguan.hall.progress.queries import (
    REVIEWED_HANDS,
    is_loss_of,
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
    rows = _hands(connection, latest_entries(user_id, game, TREND_HANDS))
    recent = rows[-REVIEWED_HANDS:]
    counted = _counted(rows, judge)
    made = _mistakes(connection, latest_entries(user_id, game, REVIEWED_HANDS), game)
    return Progress(
        **_report(game, pending, recent, made),
        grade=grading.grade(game, _samples(_counted(rows[-GRADED_HANDS:], judge))),
        trend=_trend(game, counted),
        change=grading.change(_samples(counted)),
        unnoted=sum(not row.noted for row in recent),
        outdated=sum(row.judge not in (None, judge) for row in recent),
    )


def match_review(connection: Connection, user_id: str, match: str) -> MatchReview:
    """Of the user's own seats in the match that this hand was part of."""
    played = history.past_hands(connection, user_id, NAMES, None, MATCH_HANDS, match)[::-1]
    if not played:
        raise ChaguanError(Refusal.NO_SUCH_HAND)
    game, judge = played[0].game, judge_name(played[0].game)
    pending = _pending(connection, (user_id, game))
    in_match = entries.c.hand_id.in_([hand.id for hand in played]), entries.c.user_id == user_id
    own = select(entries).where(*in_match).subquery()
    rows, made = _hands(connection, own), _mistakes(connection, own, game)
    reviewed = {(row.hand_id, row.seat): row for row in rows if row.judge == judge}
    samples = _samples(_counted(rows, judge))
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
                mistakes=sum((m.hand_id, m.seat) == (hand.id, hand.seat) for m in made),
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
    latest = latest_entries(user_id, game, GRADED_HANDS)
    query = select(losses.c.loss, losses.c.decisions).join(latest, is_loss_of(latest, game))
    return grading.grade(game, _samples(connection.execute(query)))


def _pending(connection: Connection, player: Player) -> _Pending:
    """Read before the losses, so that a review which ends meanwhile is not missing from both."""
    paused = backlog.is_paused(connection, player)
    return _Pending([hand.hand_id for hand in backlog.waiting_hands(connection, player)], paused)


def _hands(connection: Connection, own: Subquery) -> Sequence[Row[Any]]:
    """The earliest first, with whatever losses they have."""
    noted = case((own.c.own_moves.is_(None), False), else_=True).label("noted")
    query = (
        select(own.c.hand_id, own.c.seat, own.c.finished_at, noted)
        .add_columns(losses.c.judge, losses.c.decisions, losses.c.loss, losses.c.habits)
        .outerjoin(losses, same_seat(losses, own))
        .order_by(own.c.finished_at)
    )
    return connection.execute(query).all()


def _mistakes(connection: Connection, own: Subquery, game: str) -> Sequence[Row[Any]]:
    """The costliest first."""
    query = mistakes_in(own, game).order_by(mistakes.c.loss.desc(), own.c.finished_at.desc())
    return connection.execute(query).all()


def _counted(rows: Iterable[Row[Any]], judge: str) -> list[Row[Any]]:
    return [row for row in rows if row.judge == judge and row.decisions]


def _samples(rows: Iterable[Row[Any]]) -> list[Sample]:
    return [Sample(row.loss, row.decisions) for row in rows]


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
    by_hand = [{tally.habit: tally for tally in load_habits(row.habits)} for row in counted]
    examples: dict[str, list[Row[Any]]] = defaultdict(list)
    for mistake in made:
        examples[mistake.habit].append(mistake)
    reports = []
    for total in rank_habits(tally for hand in by_hand for tally in hand.values()):
        tallies = [hand[total.habit] for hand in by_hand if total.habit in hand]
        reports.append(
            HabitReport(
                habit=total.habit,
                chances=total.chances,
                times=total.times,
                cost=total.cost / len(counted),
                change=grading.change([Sample(each.times, each.chances) for each in tallies]),
                examples=tuple(map(OwnMistake.from_stored, examples[total.habit][:_EXAMPLES])),
            )
        )
    return reports


def _trend(game: str, counted: Sequence[Row[Any]]) -> tuple[TrendPoint, ...]:
    """In runs of hands that are as near to equal as can be."""
    count = min(_TREND_POINTS, len(counted) // _FEWEST_A_POINT)
    runs = (
        counted[len(counted) * n // count : len(counted) * (n + 1) // count] for n in range(count)
    )
    return tuple(
        TrendPoint(finished_at=run[-1].finished_at, grade=grade)
        for run in runs
        if (grade := grading.grade(game, _samples(run)))
    )
