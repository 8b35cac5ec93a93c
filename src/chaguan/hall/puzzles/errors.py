"""Grounds for refusing a request about a puzzle."""

from chaguan.core.errors import Reason


class PuzzleRefusal(Reason, area="puzzles"):
    NO_SUCH_PUZZLE = "there is no such puzzle, or it is from somebody else's hand"
    UNANSWERED = "answer the puzzle first"
