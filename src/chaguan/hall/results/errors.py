"""Why a pad cannot be attached to a circle."""

from chaguan.core.errors import Reason


class ResultsRefusal(Reason, area="results"):
    IN_ANOTHER_CIRCLE = "this pad already counts in another circle"
    MEMBER_TWICE = "one member cannot be two of a pad's players"
