"""Why a change to a score pad is refused."""

from chaguan.core.errors import Reason


class PadRefusal(Reason, area="pad"):
    NO_SUCH_PAD = "there is no such score pad"
    NO_SUCH_HAND = "the pad has no hand {number}"
    READ_ONLY = "this key can follow the pad, but not change it"
    CHANGED = "someone else has changed this since it was read"
    ALREADY_ENTERED = "someone else has entered the same as hand {number}"
    STARTED = "the game and the first dealer are fixed once a hand is entered"
    SAME_NAME = "two players are called {name}"
    CANNOT_RESCORE = "hand {number} could not have happened on these terms"
    FULL = "a pad holds {limit} hands; start a new one"
    IN_A_CONTEST = "the director sets the names, stake and rules of a contest's pad, and keeps it"
    ROUND_FULL = "this round has {limit} hands"
    ROUND_OVER = "this table's round is over; ask the director for a correction"
