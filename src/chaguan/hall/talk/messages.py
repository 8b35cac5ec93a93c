"""The bodies of the talk routes."""

from typing import Annotated

from pydantic import Field

from chaguan.hall.common.messages import Inbound, Outbound, Typed, base64_of

CLIP_RATE = 8000  # samples a second, and so bytes
MAX_CLIP_SECONDS = 15


class NewPhrase(Inbound):
    text: Typed


class OwnPhrase(Outbound):
    id: str
    text: str


class NewClip(Inbound):
    # Any bytes are sound in this format, and their number is its length: there is nothing to parse.
    audio: Annotated[str, base64_of(CLIP_RATE * MAX_CLIP_SECONDS)] = Field(
        description=f"G.711 μ-law, mono, {CLIP_RATE} Hz, no header, up to {MAX_CLIP_SECONDS} s."
    )
