"""Grounds for keeping somebody out."""

from chaguan.core.errors import Reason


class DoorRefusal(Reason, area="door"):
    NOT_INVITED = "this hall is only for the invited; open an invitation link, or give a room code"
    REMOVED = "the host has removed you from this hall; an invitation lets you in again"
    BANNED = "the host has banned you from this hall"
    NOT_HOST = "only the host can do that; `chaguan host-link` prints the link for one"
    NO_SUCH_PERSON = "there is no such person in this hall"
    OWN_ACCESS = "you cannot remove or ban yourself"
