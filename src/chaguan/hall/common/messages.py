"""The base classes and field types of every feature's messages."""

import math
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from chaguan.core.errors import Argument, ChaguanError
from chaguan.core.game import SEATS
from chaguan.hall.common.keys import KEY_PATTERN

SeatNumber = Annotated[int, Field(ge=0, lt=SEATS)]
Word = Annotated[str, Field(pattern=r"^[a-z_]{1,32}$")]
"""The name of a game, a bot level or a house rule."""
Key = Annotated[str, Field(pattern=KEY_PATTERN)]
"""The id of a table or a hand. Nobody can guess one, so knowing it is the invitation."""

Typed = Annotated[str, Field(max_length=512)]
"""A name or a password before it is tidied. Its own limit is lower, and has its own refusal."""
Rules = Annotated[
    dict[Word, bool | int | Annotated[str, Field(max_length=32)]], Field(max_length=32)
]
"""House rules by name. ``preset`` names a set of them, which the others override."""
Face = Annotated[
    str | None,
    Field(description="A portrait's name, or the 24-digit key of /api/photos/{key}, if any."),
]
Voice = Annotated[
    str | None, Field(description="The key of /api/voices/{key}, if they have recorded anything.")
]

SOUND_RATE = 8000  # samples a second, and so bytes


def base64_of(most_bytes: int, description: str | None = None) -> Any:
    """The constraints on a string that holds a file."""
    pattern = r"^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$"
    most = 4 * math.ceil(most_bytes / 3)
    return Field(min_length=4, max_length=most, pattern=pattern, description=description)


def sound_of(most_seconds: int) -> Any:
    """Any bytes are sound in this format, and their number is its length: nothing is parsed."""
    description = f"G.711 μ-law, mono, {SOUND_RATE} Hz, no header, up to {most_seconds} s."
    return base64_of(SOUND_RATE * most_seconds, description)


class Message(BaseModel):
    """Never stored: each feature's `models` say what its rows mean."""

    @classmethod
    def from_stored(cls, stored: object) -> Self:
        """Takes the attributes that this message names, and no others."""
        return cls.model_validate(stored, from_attributes=True)


class Inbound(Message):
    """What a client sends. An unknown field is a mistake, and is refused."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Outbound(Message):
    """What the hall sends. Every field is always present."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Problem(Outbound):
    """Why something was refused. The code is a key of the client's catalogues."""

    code: str
    arguments: dict[str, Argument]
    message: str = Field(description="The English wording.")

    @classmethod
    def of(cls, error: ChaguanError) -> Self:
        return cls(code=error.reason.code, arguments=error.arguments, message=str(error))


class Player(Outbound):
    name: str = Field(description="Empty for one of the hall's bots, and for a deleted account.")
    bot: bool = Field(description="One of the hall's bots, or somebody's program.")
    level: str | None = Field(description="Set only for the hall's own bots.")
    face: Face = Field(None, exclude_if=lambda face: face is None)  # an old record stays as it is
