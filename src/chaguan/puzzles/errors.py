"""What can be wrong with an answer, or with a request for puzzles."""

from chaguan.core.errors import Reason


class PuzzleFault(Reason, area="puzzles"):
    OVER = "the puzzle is decided before move {number}"
    UNKNOWN_KIND = "this game has no puzzles of the kind {name}; choose from {choices}"
