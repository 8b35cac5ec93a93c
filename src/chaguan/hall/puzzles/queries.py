"""People's answers. The first counts, and stands for a day; the puzzle may then be tried again."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection, Table, delete, insert, select

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles.models import MEMBERS
from chaguan.hall.common.errors import Refusal
from chaguan.hall.puzzles.models import Answer, OwnMistake
from chaguan.hall.puzzles.schedule import rescheduled
from chaguan.hall.store.schema import circle_members, daily_answers, puzzle_answers, users
from chaguan.hall.store.upserts import upsert_into
from chaguan.hall.store.users import lock_user
from chaguan.puzzles import Grade, Puzzle, daily

DAY = 24 * 3600


def answer(connection: Connection, user_id: str, puzzle_id: str) -> Answer | None:
    own = select(puzzle_answers.c.state).filter_by(user_id=user_id, puzzle=puzzle_id)
    stored = connection.scalar(own)
    return Answer.model_validate_json(stored) if stored else None


def answers(connection: Connection, user_id: str, game: str) -> dict[str, Answer]:
    """By puzzle, the latest last."""
    own = select(puzzle_answers.c.puzzle, puzzle_answers.c.state)
    rows = connection.execute(own.filter_by(user_id=user_id, game=game))
    found = [(puzzle_id, Answer.model_validate_json(stored)) for puzzle_id, stored in rows]
    return dict(sorted(found, key=lambda each: each[1].answered_at))


def standing_answer(
    connection: Connection, user_id: str, puzzle: Puzzle, now: float
) -> Answer | None:
    """None while the puzzle waits for one. The daily one waits even for those who have met it."""
    latest = answer(connection, user_id, puzzle.id)
    day = dailies_now(puzzle.game, now).get(puzzle.id)
    if day and daily_grade(connection, user_id, puzzle.game, day) is None:
        return None
    return latest if latest and now < latest.answered_at + DAY else None


def save(
    connection: Connection,
    user_id: str,
    puzzle: Puzzle,
    moves: Sequence[str],
    grade: Grade,
    now: float,
) -> None:
    """Unless an answer stands already, which may be another device's."""
    if not lock_user(connection, user_id):
        raise ChaguanError(Refusal.NO_SESSION)
    if standing_answer(connection, user_id, puzzle, now):
        return
    before, is_own = answer(connection, user_id, puzzle.id), puzzle.kind == "mistake"
    comes_back = is_own or grade == "wrong" or (before and before.schedule)
    verdict = OwnMistake(seat=puzzle.seat, habit=puzzle.habit, candidates=puzzle.candidates)
    latest = Answer(
        moves=tuple(moves),
        grade=grade,
        first_answered_at=before.first_answered_at if before else now,
        answered_at=now,
        schedule=rescheduled(before, grade, now) if comes_back else None,
        mistake=verdict if is_own else None,
    )
    own = {"user_id": user_id, "puzzle": puzzle.id}
    connection.execute(delete(puzzle_answers).filter_by(**own))
    row = own | {"game": puzzle.game, "state": latest.model_dump_json()}
    connection.execute(insert(puzzle_answers), row)
    if day := dailies_now(puzzle.game, now).get(puzzle.id):
        first = {"game": puzzle.game, "day": day, "grade": grade, "answered_at": now}
        _add_missing(connection, daily_answers, [first | {"user_id": user_id}])


def dailies_now(game: str, now: float) -> dict[str, date]:
    """The puzzles that may be the daily one in some time zone, each with its day."""
    days = (datetime.fromtimestamp(now, UTC).date() + timedelta(ahead) for ahead in (-1, 0, 1))
    return {daily(game, day).id: day for day in days}


def daily_grade(connection: Connection, user_id: str, game: str, day: date) -> Grade | None:
    own = select(daily_answers.c.grade).filter_by(user_id=user_id, game=game, day=day)
    grade: Grade | None = connection.scalar(own)
    return grade


def solvers(
    connection: Connection, circle_id: str, game: str, day: date
) -> list[tuple[str, str | None]]:
    """The name and face of each member who has it right, the first first. A miss stays private."""
    query = (
        select(users.c.nickname, users.c.face)
        .select_from(circle_members.join(users).join(daily_answers))
        .where(circle_members.c.circle_id == circle_id, circle_members.c.role.in_(MEMBERS))
        .where(daily_answers.c.game == game, daily_answers.c.day == day)
        .where(daily_answers.c.grade != "wrong")
        .order_by(daily_answers.c.answered_at)
    )
    return [(name, face) for name, face in connection.execute(query)]


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    """Where both have answered, the account's answer stands."""
    lock_user(connection, account_id)
    for table in puzzle_answers, daily_answers:
        rows = connection.execute(select(table).filter_by(user_id=guest_id)).mappings()
        if moved := [{**row, "user_id": account_id} for row in rows]:
            _add_missing(connection, table, moved)


def remove_all(connection: Connection, user_id: str) -> None:
    for table in puzzle_answers, daily_answers:
        connection.execute(delete(table).filter_by(user_id=user_id))


def _add_missing(connection: Connection, table: Table, rows: Sequence[dict[str, object]]) -> None:
    connection.execute(upsert_into(table, connection.dialect.name).on_conflict_do_nothing(), rows)
