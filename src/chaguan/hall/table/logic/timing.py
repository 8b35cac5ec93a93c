"""How long a table waits for things, in seconds."""

import math
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Timing:
    bot_pause: float = 0.9  # at normal speed, so that people can follow
    deal_pause: float = 2.2  # more before a hand's first move, while the deal is shown
    bank: float = 30  # for each seat and hand, spent when the clock has run out
    allowance: float = 10  # more on the clock after a deal or a restart
    clock_second: float = 1  # the length of one second of a room's clock
    absence: float = 45  # out of the hall, until the table goes on without that person
    seat_held: float = 300  # the same at a circle's table that is filling: time to call the family
    idle: float = 60  # of waiting with no clock, until the others may vote to go on
    redeal: float = 10  # before each deal, after a run of hands that nobody played
    contribution: float = 2  # for a connected player's randomness
    quick_match: float = 10  # for people, until bots fill the table
    bill: float = 30  # for the others to get ready, once somebody is
    contest_start: float = 15  # for people to come to their tables, which then deal together
    contest_watch: float = 5  # between searches for contests' tables that no node runs
    review_watch: float = 30  # between searches for hands to review
    phrase: float = 2  # between two things that one seat says
    clip: float = 30  # in memory, for its listeners to fetch
    sleep: float = 60  # with nobody connected, until the table leaves memory
    abandonment: float = 24 * 3600  # asleep, until it is closed
    circle_abandonment: float = 12 * 3600  # the same for a circle's match, to clear it by evening
    sweep: float = 600  # between searches for abandoned tables
    offered_move: float = 5  # for a host's own bot, until the stand-in makes that move
    offered_hang: float = 60  # over one move, until its process is killed
    offered_restart: float = 10  # until a process that ended is started again
    retry: float = 1  # between attempts to reach failing storage


class Deadlines:
    """Tells which moments have come, and remembers the nearest one that has not."""

    __slots__ = ("next", "now")

    def __init__(self, now: float) -> None:
        self.now = now
        self.next = math.inf

    def has_passed(self, moment: float) -> bool:
        if moment <= self.now:
            return True
        self.next = min(self.next, moment)
        return False
