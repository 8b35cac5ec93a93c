"""What a contest needs besides the games: seating, standings, and a reader of lists of names."""

from chaguan.contests.names import read_names
from chaguan.contests.seating import draw, next_round
from chaguan.contests.standings import Hand, Round, Scoring, Standing, Table, standings

__all__ = [
    "Hand",
    "Round",
    "Scoring",
    "Standing",
    "Table",
    "draw",
    "next_round",
    "read_names",
    "standings",
]
