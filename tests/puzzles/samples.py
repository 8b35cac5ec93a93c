"""Puzzles of the shipped banks, and ways through them."""

from chaguan.core.registry import NAMES
from chaguan.puzzles import attempt, bank


def of_kind(kind):
    return [puzzle for game in NAMES for puzzle in bank(game).values() if puzzle.kind == kind]


def wrong_move(puzzle):
    return puzzle.candidates[-1].action


def winning_moves(puzzle):
    """The solver's own moves in the solution, but for passes that are forced."""
    game, moves = puzzle.position(), []
    for seat, action in attempt(puzzle, [wrong_move(puzzle)]).solution:
        if seat == puzzle.seat and game.legal_actions(seat) != ("pass",):
            moves.append(action)
        game.play(seat, action)
    return moves
