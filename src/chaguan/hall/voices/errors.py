"""Grounds for refusing a recording."""

from chaguan.core.errors import Reason


class VoiceRefusal(Reason, area="voice"):
    TOO_LONG = "this recording can last at most {seconds} s"
    NO_SUCH_PHRASE = "this is neither a call nor one of your phrases"
