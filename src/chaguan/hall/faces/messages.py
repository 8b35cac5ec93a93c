"""The bodies of the face routes."""

from typing import Annotated, Literal

from pydantic import Field

from chaguan.hall.common.messages import Face, Inbound, Outbound, base64_of

MAX_PHOTO_BYTES = 180_000

Portrait = Literal["panda", "tiger", "rabbit", "cat", "fox", "monkey", "dog", "pig"]


class PortraitChoice(Inbound):
    portrait: Portrait | None = Field(description="Null leaves the choice to each page.")


class PhotoUpload(Inbound):
    photo: Annotated[str, base64_of(MAX_PHOTO_BYTES)] = Field(description="JPEG, PNG or WebP.")


class OwnFace(Outbound):
    face: Face
