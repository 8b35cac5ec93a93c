"""The bodies of the talk routes."""

from typing import Annotated

from chaguan.hall.common.messages import Inbound, Outbound, Typed, sound_of

MAX_CLIP_SECONDS = 15


class NewPhrase(Inbound):
    text: Typed


class OwnPhrase(Outbound):
    id: str
    text: str


class NewClip(Inbound):
    audio: Annotated[str, sound_of(MAX_CLIP_SECONDS)]
