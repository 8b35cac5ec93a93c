"""Grounds for refusing something in a circle."""

from chaguan.core.errors import Reason


class CircleRefusal(Reason, area="circle"):
    NOT_MEMBER = "this is only for the members of its circle; ask one of them for the link"
    PENDING = "the circle's owner or a helper has yet to let you in"
    REMOVED = "you were removed from this circle"
    NOT_MANAGER = "only the circle's owner or a helper can do that"
    NOT_OWNER = "only the circle's owner can do that"
    NO_SUCH_LINK = "this link has been replaced, or never existed; ask a member for the new one"
    NO_SUCH_MEMBER = "that person is not in this circle"
    NO_SUCH_GAME = "this circle does not play that game"
    NAME = "a circle's name has 1 to {most} visible characters"
    NOTICE = "a notice has at most {most} characters, all of them printable"
    TIME_ZONE = "that is not a time zone; give a name such as Asia/Shanghai"
    GAME_TWICE = "a circle has one set of options for each game"
    CHANGED = "somebody else has just changed the circle; look, and save again"
    OWN_ROLE = "you cannot change your own role; hand the circle over, or leave it"
    FULL = "this circle already has {most} members"
    TOO_MANY_PENDING = "{most} people are already waiting to be let in"
    TOO_MANY_CIRCLES = "you are already in {most} circles; leave one first"
    TOO_MANY_TABLES = "this circle already has {most} tables"
