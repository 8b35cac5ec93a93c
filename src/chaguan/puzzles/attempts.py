"""Judging the moves that somebody makes in a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from chaguan.bots.review import Candidate, Explanation, Fact, as_listed, explain
from chaguan.core import checks
from chaguan.core.errors import ChaguanError
from chaguan.puzzles.doudizhu.solver import Solver
from chaguan.puzzles.errors import PuzzleFault
from chaguan.puzzles.puzzle import Line, Puzzle

Grade = Literal["best", "close", "wrong"]

# The coach reasons from the cards that are unseen, and in an endgame none is.
_LOSES = Fact("puzzles.facts.loses", {}, "After this the other side wins, whatever your side does.")


@dataclass(frozen=True, slots=True)
class Attempt:
    """Until there is a grade, it holds only the line so far."""

    line: Line  # the moves, with the other seats' replies and any forced pass
    grade: Grade | None = None
    judged: int = 0  # the place in the line of the wrong move, or else of the first
    candidates: tuple[Candidate, ...] = ()  # for that decision, the best first
    solution: Line = ()  # the line as far as that decision, and then the best play


def attempt(puzzle: Puzzle, moves: Sequence[str]) -> Attempt:
    """Judge the solver's own moves, from the first. Only an endgame takes more than one."""
    moves = checks.entries(moves, "the moves")
    if not moves:
        return Attempt(())
    if puzzle.open_hands:
        return _play_endgame(puzzle, moves)
    if len(moves) > 1:
        raise ChaguanError(PuzzleFault.OVER, number=2)
    action, best = as_listed(puzzle.position(), puzzle.seat, moves[0]), puzzle.candidates[0].action
    grade: Grade = "close" if _accepts(puzzle.candidates, action) else "wrong"
    return Attempt(
        ((puzzle.seat, action),),
        "best" if action == best else grade,
        candidates=puzzle.candidates,
        solution=((puzzle.seat, best),),
    )


def explain_attempt(puzzle: Puzzle, graded: Attempt, actions: Sequence[str]) -> list[Explanation]:
    """The coach's account of these actions, at the decision that was judged. It asks no expert."""
    view = puzzle.position(graded.line[: graded.judged]).view(puzzle.seat)
    explained = explain(view, actions, graded.candidates[0].action)
    if not puzzle.open_hands:
        return explained
    return [
        replace(each, reasons=() if _accepts(graded.candidates, each.action) else (_LOSES,))
        for each in explained
    ]


def _play_endgame(puzzle: Puzzle, moves: Sequence[str]) -> Attempt:
    """Any move that still wins is right. After one that does not, all play on to show why."""
    game, seat = puzzle.position(), puzzle.seat
    solver, line = Solver(game), Line()
    for number, move in enumerate(moves, 1):
        if not game.waiting:
            raise ChaguanError(PuzzleFault.OVER, number=number)
        action, candidates = as_listed(game, seat, move), solver.candidates(game)
        before = game.copy()
        game.play(seat, action)
        if not _accepts(candidates, action):
            if number < len(moves):
                raise ChaguanError(PuzzleFault.OVER, number=number + 1)
            refuted = (*line, (seat, action), *solver.play_on(game))
            return Attempt(refuted, "wrong", len(line), candidates, line + solver.play_on(before))
        line += ((seat, action), *solver.play_on(game, until=seat))
    return Attempt(line) if game.waiting else Attempt(line, "best", 0, puzzle.candidates, line)


def _accepts(candidates: Sequence[Candidate], action: str) -> bool:
    return any(each.close and each.action == action for each in candidates)
