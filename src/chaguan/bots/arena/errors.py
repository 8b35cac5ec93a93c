from chaguan.core.errors import Reason


class ArenaFault(Reason, area="arena"):
    BOT_FAILED = "{name} failed: {cause}"
    WORKER_LOST = "a worker's process ended abruptly while {a} played {b}"
    NO_SIDES = "{game} has no sides or bidding, so its only format is seat"
    FIELD_SIZE = "a round robin takes a list or a dict of 2 to {most} bots"
    ENTERED_TWICE = "{name} is entered twice"
