"""Grounds for refusing something in a contest."""

from chaguan.core.errors import Reason


class ContestRefusal(Reason, area="contest"):
    NO_SUCH_CONTEST = "there is no such contest"
    NO_SUCH_LINK = "this link has been replaced, or never existed; ask the director for the new one"
    NO_SUCH_ENTRANT = "this contest has no entrant {number}"
    NO_SUCH_ROUND = "this contest has no round {number}"
    NO_SUCH_RESULT = "this round has no such table or hand"
    NOT_DIRECTOR = "only the contest's director can do that"
    CHANGED = "this has just been changed on another device; look, and try again"

    NAME = "a contest's name has 1 to {most} visible characters"
    NO_LENGTH = "a round needs a number of hands, or of minutes"
    NO_CAP = "capped points need a cap"
    PLACES = "no place can score more than the one above it"
    ONLINE_ONLY = "duplicate deals and bots are only for contests played online"
    FIXED = "the game, its rules and the scoring are fixed once a round is drawn"
    ROUNDS_DRAWN = "{count} rounds have been drawn already"
    TOO_MANY_CONTESTS = "you already direct {most} unfinished contests"

    ENTRY_CLOSED = "this contest takes no more entries; ask the director"
    FINISHED = "this contest is over"
    FULL = "a contest has at most {most} entrants"
    BAD_NAME = "{name} cannot be entered: a name has 1 to {most} visible characters"
    NAME_LISTED = "{name} is already on the list; say whether that is you"
    CLAIMED = "that name is no longer free; ask the director"
    ALREADY_ENTERED = "you are already in this contest, as {name}"
    HAS_PLAYED = "{name} has already been drawn in a round"
    REPLACED = "a substitute has taken the place of {name}"
    NOT_CLAIMED = "{name} has yet to open the entry link"

    TOO_FEW = "this round needs at least {least} players who are ready to be seated"
    STILL_PLAYING = "{count} tables have not finished"
    STALE_DRAW = "{name} can no longer be seated; draw this round again"
    STARTED = "play has already begun"
    NOT_STARTED = "this round has not started"
    TOO_EARLY = "an online result can be corrected once its round has ended"
    WHICH_HAND = "correct one hand in a duplicate round; for a penalty, or otherwise, the totals"
    NOT_ZERO = "these scores add up to {total}; they must add up to zero, unless this is a penalty"
    REASON = "a reason has 1 to {most} visible characters"
    TOO_MANY_CORRECTIONS = "a contest has at most {most} corrections"
