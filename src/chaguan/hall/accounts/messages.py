"""The bodies of the account routes."""

from pydantic import Field

from chaguan.hall.common.messages import Face, Inbound, Outbound, Typed
from chaguan.hall.common.settings import Door
from chaguan.hall.door.models import Access


class GuestRequest(Inbound):
    """How a new guest wants to be known. A visitor who has a session keeps it."""

    nickname: Typed | None = None
    bot: bool = Field(False, description="A program, which is marked so at every table.")


class Me(Outbound):
    id: str
    nickname: str
    username: str | None = Field(description="Null for a guest.")
    bot: bool
    face: Face
    access: Access = Field(description="Only `inside` passes a shut door; `banned` passes none.")
    host: bool
    door: Door = Field(description="Whether this hall is for anyone, or only for the invited.")


class Renaming(Inbound):
    nickname: Typed


class Credentials(Inbound):
    username: Typed
    password: Typed


class PasswordChange(Inbound):
    old: Typed
    new: Typed


class AccountDeletion(Inbound):
    password: Typed | None = Field(None, description="Needed unless the account is a guest's.")
