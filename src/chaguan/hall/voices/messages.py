"""The bodies of the voice routes."""

from typing import Annotated

from pydantic import Field

from chaguan.hall.common.messages import Inbound, Key, Outbound, Voice, sound_of
from chaguan.hall.table.models import Phrase
from chaguan.hall.voices.models import Call

MAX_CALL_SECONDS = 2  # the next move may come within one
MAX_PHRASE_SECONDS = 4

Cue = Call | Phrase | Key
"""What a recording is of: a call, a ready phrase, or the id of one of its maker's own."""


class NewRecording(Inbound):
    audio: Annotated[str, sound_of(MAX_PHRASE_SECONDS)]


class Recordings(Outbound):
    voice: Voice
    cues: tuple[str, ...] = Field(description="What has been recorded.")
