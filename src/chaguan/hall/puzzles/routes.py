"""Finding a puzzle, answering it, and asking why."""

import time
from asyncio import to_thread
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, Query

from chaguan.core.errors import ChaguanError
from chaguan.core.registry import NAMES
from chaguan.hall.api.dependencies import Caller, TheHall
from chaguan.hall.api.membership import AsMember
from chaguan.hall.circles.settings import checked
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Word
from chaguan.hall.puzzles import mistakes, queries, views
from chaguan.hall.puzzles.errors import PuzzleRefusal
from chaguan.hall.puzzles.messages import (
    CirclePuzzle,
    GamePuzzles,
    NextPuzzle,
    PuzzleId,
    PuzzleMoves,
    PuzzleState,
)
from chaguan.hall.puzzles.selection import Selection
from chaguan.hall.study.explanations import MOST_OPTIONS, Action, ExplainedOption
from chaguan.puzzles import Attempt, Puzzle, attempt, bank

router = APIRouter(prefix="/api", tags=["puzzles"])

PUZZLES = Limit("puzzles", 600, 10)  # a user


async def _puzzle(id: PuzzleId, hall: TheHall, session: Caller) -> Puzzle:
    await hall.limits.spend(PUZZLES, session.user.id)
    if mistakes.hand_of(id):
        source = await hall.database.read(mistakes.source, session.user.id, id)
        if source.verdict:
            return await to_thread(source.puzzle)
        return await hall.bot_pool.run_in_background(source.puzzle)
    for game in NAMES:
        if found := (await to_thread(bank, game)).get(id):
            return found
    raise ChaguanError(PuzzleRefusal.NO_SUCH_PUZZLE)


ThePuzzle = Annotated[Puzzle, Depends(_puzzle)]


async def _attempt(hall: TheHall, puzzle: Puzzle, moves: Sequence[str]) -> Attempt:
    """Only an endgame's search is long enough to wait behind the tables and the reviews."""
    if puzzle.open_hands and moves:
        return await hall.bot_pool.run_in_background(attempt, puzzle, moves)
    return await to_thread(attempt, puzzle, moves)


@router.get("/puzzles")
async def list_puzzles(
    hall: TheHall,
    session: Caller,
    time_zone: Annotated[str, Query(max_length=64)] = "Asia/Shanghai",
) -> list[GamePuzzles]:
    """For each game. The time zone is for a caller who has no circle."""
    await hall.limits.spend(PUZZLES, session.user.id)
    await to_thread(checked, {"time_zone": time_zone})
    return await hall.database.read(views.overview, session.user.id, time_zone, time.time())


@router.get("/circles/{circle_id}/puzzles")
async def list_circle_puzzles(member: AsMember, hall: TheHall) -> list[CirclePuzzle]:
    """The daily puzzle of each game that the circle plays."""
    return await hall.database.read(views.of_circle, member, time.time())


@router.get("/puzzles/next")
async def find_next_puzzle(
    game: Word,
    hall: TheHall,
    session: Caller,
    due: bool = False,
    kind: Word | None = None,
    habit: Word | None = None,
) -> NextPuzzle:
    """With `due`, the first that waits. Else one to practise on, of this kind or habit."""
    await hall.limits.spend(PUZZLES, session.user.id)
    selection = await hall.database.read(Selection, session.user.id, game, time.time())
    return NextPuzzle(
        id=next(iter(selection.due()), None) if due else selection.to_practise(kind, habit)
    )


@router.get("/puzzles/{id}")
async def read_puzzle(puzzle: ThePuzzle, hall: TheHall, session: Caller) -> PuzzleState:
    """It has a result for a day after the caller has answered it."""
    answer = await hall.database.read(queries.standing_answer, session.user.id, puzzle, time.time())
    tried = await _attempt(hall, puzzle, answer.moves if answer else ())
    return await to_thread(views.state_of, puzzle, tried, answer)


@router.put("/puzzles/{id}/answer")
async def answer_puzzle(
    puzzle: ThePuzzle, made: PuzzleMoves, hall: TheHall, session: Caller
) -> PuzzleState:
    """The first answer that decides the puzzle stands, and is the reply to any other for a day."""
    user_id, now = session.user.id, time.time()
    tried = await _attempt(hall, puzzle, made.moves)
    if tried.grade:
        await hall.database.write(queries.save, user_id, puzzle, made.moves, tried.grade, now)
    answer = await hall.database.read(queries.standing_answer, user_id, puzzle, now)
    if answer and answer.moves != made.moves:
        tried = await _attempt(hall, puzzle, answer.moves)
    return await to_thread(views.state_of, puzzle, tried, answer)


@router.get("/puzzles/{id}/explanation")
async def explain_puzzle(
    puzzle: ThePuzzle,
    action: Annotated[list[Action], Query(min_length=1, max_length=MOST_OPTIONS)],
    hall: TheHall,
    session: Caller,
) -> list[ExplainedOption]:
    """Each of these actions, at the decision that the caller's result is about."""
    answer = await hall.database.read(queries.standing_answer, session.user.id, puzzle, time.time())
    if answer is None:
        raise ChaguanError(PuzzleRefusal.UNANSWERED)
    return await hall.bot_pool.run_in_background(views.explanations, puzzle, answer, action)
