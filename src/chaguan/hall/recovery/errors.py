"""Grounds for refusing a way back in."""

from chaguan.core.errors import Reason


class RecoveryRefusal(Reason, area="recovery"):
    DEAD_LINK = "this link has been used or has expired; ask for a new one"
    STILL_HERE = "that person is in the hall on another device; add this device from there"
    SOMEONE_ELSE = "this link is for someone else; open it on their phone"
