"""What a person is shown of a puzzle, and of the day's."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection

from chaguan.core.registry import NAMES
from chaguan.hall.circles import queries as circles
from chaguan.hall.circles.models import MEMBERS, Membership
from chaguan.hall.points.periods import day_of
from chaguan.hall.puzzles import queries
from chaguan.hall.puzzles.messages import (
    CirclePuzzle,
    DailyPuzzle,
    GamePuzzles,
    PuzzleResult,
    PuzzleSolver,
    PuzzleState,
)
from chaguan.hall.puzzles.mistakes import hand_of
from chaguan.hall.puzzles.models import Answer
from chaguan.hall.puzzles.selection import Selection
from chaguan.hall.study.explanations import ExplainedOption
from chaguan.hall.study.replays import changes_through, views_of
from chaguan.puzzles import Attempt, Puzzle, attempt, bank, daily, explain_attempt
from chaguan.puzzles.puzzle import Line


def state_of(puzzle: Puzzle, tried: Attempt, answer: Answer | None) -> PuzzleState:
    """The result is told only of an answer that has been stored."""

    def changes(line: Line) -> Sequence[object]:
        return changes_through(puzzle.position(), line) if puzzle.open_hands else ()

    result = None
    if answer and tried.grade:
        result = PuzzleResult(
            grade=tried.grade,
            judged=tried.judged,
            played=tried.line[tried.judged][1],
            candidates=tried.candidates,
            solution=changes(tried.solution),
            habit=puzzle.habit,
            hand=hand_of(puzzle.id),
            due=answer.schedule.due if answer.schedule else None,
        )
    game = puzzle.position()
    return PuzzleState(
        id=puzzle.id,
        game=puzzle.game,
        kind=puzzle.kind,
        difficulty=puzzle.difficulty,
        seat=puzzle.seat,
        views=views_of(game) if puzzle.open_hands else (game.view(puzzle.seat),),
        changes=changes(tried.line),
        result=result,
    )


def explanations(puzzle: Puzzle, answer: Answer, actions: Sequence[str]) -> list[ExplainedOption]:
    explained = explain_attempt(puzzle, attempt(puzzle, answer.moves), actions)
    return [ExplainedOption.from_stored(each) for each in explained]


def overview(connection: Connection, user_id: str, time_zone: str, now: float) -> list[GamePuzzles]:
    """A member's day is that of the circle that they joined first."""
    own = (each.circle for each in circles.of_user(connection, user_id) if each.role in MEMBERS)
    day = day_of(now, next((circle.time_zone for circle in own), time_zone))
    selections = {game: Selection(connection, user_id, game, now) for game in NAMES}
    return [
        GamePuzzles(
            daily=_daily(connection, user_id, game, day),
            kinds=sorted({puzzle.kind for puzzle in bank(game).values()}, reverse=True),
            due=len(selection.due()),
            next_due_at=selection.next_due_at(),
        )
        for game, selection in selections.items()
    ]


def of_circle(connection: Connection, member: Membership, now: float) -> list[CirclePuzzle]:
    day = day_of(now, member.circle.time_zone)
    return [
        CirclePuzzle(
            daily=_daily(connection, member.user_id, options.game, day),
            solvers=[
                PuzzleSolver(name=name, face=face)
                for name, face in queries.solvers(connection, member.circle.id, options.game, day)
            ],
        )
        for options in member.circle.games
    ]


def _daily(connection: Connection, user_id: str, game: str, day: date) -> DailyPuzzle:
    puzzle, grade = daily(game, day), queries.daily_grade(connection, user_id, game, day)
    return DailyPuzzle(
        id=puzzle.id,
        game=game,
        kind=puzzle.kind,
        difficulty=puzzle.difficulty,
        day=day,
        grade=grade,
    )
