"""Puzzles: positions in which one answer is clearly best."""

from chaguan.puzzles.attempts import Attempt, Grade, attempt, explain_attempt
from chaguan.puzzles.bank import bank, daily
from chaguan.puzzles.mining import mine
from chaguan.puzzles.puzzle import Puzzle

__all__ = ["Attempt", "Grade", "Puzzle", "attempt", "bank", "daily", "explain_attempt", "mine"]
