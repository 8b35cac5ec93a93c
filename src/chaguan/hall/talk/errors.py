"""Grounds for refusing to keep a phrase."""

from chaguan.core.errors import Reason


class TalkRefusal(Reason, area="talk"):
    TOO_MANY_PHRASES = "you can keep {most} phrases; delete one first"
