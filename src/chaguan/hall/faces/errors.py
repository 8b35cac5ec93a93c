"""Grounds for refusing a photo."""

from chaguan.core.errors import Reason


class FaceRefusal(Reason, area="face"):
    NOT_A_PICTURE = "this is not a whole JPEG, PNG or WebP picture"
    TOO_MANY_PIXELS = "a photo has at most {most} pixels a side"
